"""Reads the cells of an .xlsx workbook as text, with openpyxl.

Import this module only when there is a workbook to read: the static site then fetches openpyxl.
"""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, time
from itertools import product
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.formula import ArrayFormula

from referee.importers.refusals import excerpt
from referee.importers.unpacking import UnpackedWorkbook, too_large

# These count all the worksheets together. The area also counts the empty cells in a row.
MAX_WORKSHEETS = 1_000
MAX_FILLED_CELLS = 100_000
MAX_CHARACTERS = 2_000_000
MAX_AREA = 4_000_000
_AREA_OF_A_ROW = 10

# A formula such as =5+7, which the sheet reader can add up by itself.
_TYPED_SUM = re.compile(r"=([0-9]{1,6}(?:[+-][0-9]{1,6}){0,100})")

# openpyxl warns of what it would lose in saving the workbook again, which we never do.
warnings.filterwarnings("ignore", category=UserWarning, module=r"openpyxl\.")

# A cell's row and column, counted from 1.
Position = tuple[int, int]


@dataclass
class Worksheet:
    name: str
    texts: dict[Position, str]
    # The addresses, such as "B7", of formulas that are read as blanks, by the reason for that.
    formulas_without_value: list[str] = field(default_factory=list)
    formulas_at_zero: list[str] = field(default_factory=list)

    def rows(self) -> Iterator[list[str]]:
        widths = dict(sorted(self.texts))  # Each row's last filled column.
        for row in range(1, max(widths, default=0) + 1):
            columns = range(1, widths.get(row, 0) + 1)
            yield [self.texts.get((row, column), "") for column in columns]


@dataclass
class _Size:
    """How much has been read so far."""

    cells: int = 0
    characters: int = 0
    area: int = 0

    def add(self, *, cells: int = 0, characters: int = 0, area: int = 0) -> None:
        self.cells += cells
        self.characters += characters
        self.area += area
        if (
            self.cells > MAX_FILLED_CELLS
            or self.characters > MAX_CHARACTERS
            or self.area > MAX_AREA
        ):
            too_large()


def read_worksheets(file: UnpackedWorkbook) -> list[Worksheet]:
    """Return every worksheet, hidden ones too, in the order of their tabs."""
    size = _Size()
    sheets = [
        Worksheet(excerpt(tab.title), _texts(tab, size)) for tab in _tabs(file, formulas=False)
    ]
    # openpyxl shows either the values or the formulas, so it takes a second load to see both.
    if file.has_formulas:
        size = _Size()
        for sheet, tab in zip(sheets, _tabs(file, formulas=True), strict=True):
            _drop_uncalculated(sheet, _formulas(tab, size))
    for sheet in sheets:
        sheet.texts = {position: text for position, text in sheet.texts.items() if text}
    return sheets


def _tabs(file: UnpackedWorkbook, *, formulas: bool) -> list[Any]:
    book = load_workbook(file, read_only=True, data_only=not formulas, keep_links=False)
    if len(book.worksheets) > MAX_WORKSHEETS:
        too_large()
    return list(book.worksheets)


def _filled_cells(tab: Any, size: _Size) -> Iterator[tuple[Position, Any]]:
    tab.reset_dimensions()  # Some programs state too small a range, which would hide cells.
    for row_number, row in enumerate(tab.iter_rows(), 1):
        size.add(area=_AREA_OF_A_ROW + len(row))
        for cell in row:
            # A formula whose result is the empty text has a type, but no value.
            if cell.value is not None or cell.data_type == "str":
                yield (row_number, cell.column), cell.value


def _texts(tab: Any, size: _Size) -> dict[Position, str]:
    texts = {}
    for position, value in _filled_cells(tab, size):
        size.add(cells=1, characters=len(str(value)))
        texts[position] = _as_text(value)
    return texts


def _as_text(value: object) -> str:
    """Return what a person sees in the cell, on one line."""
    match value:
        case None:
            return ""
        case str():
            # Excel escapes a carriage return as _x000D_, and an emoji as two such halves.
            text = unescape(value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            return " ".join(text.splitlines())
        case float():
            return f"{value:.15g}"  # As many digits as a spreadsheet shows.
        case datetime() if value.time() == time():
            return str(value.date())
        case datetime():
            return f"{value:%Y-%m-%d %H:%M}"
        case _:
            return str(value)


def _formulas(tab: Any, size: _Size) -> dict[Position, str]:
    """Return the formula of each cell that has one. An array formula fills its whole range."""
    formulas = {}
    for position, value in _filled_cells(tab, size):
        if isinstance(value, ArrayFormula):
            left, top, right, bottom = range_boundaries(value.ref)
            rows, columns = range(top, bottom + 1), range(left, right + 1)
            size.add(cells=len(rows) * len(columns))
            formulas.update(dict.fromkeys(product(rows, columns), value.text))
        elif isinstance(value, str) and value.startswith("="):
            size.add(cells=1)
            formulas[position] = value
    return formulas


def _drop_uncalculated(sheet: Worksheet, formulas: dict[Position, str]) -> None:
    """Blank the formulas whose stored values cannot be trusted, and list them in the sheet.

    Programs that cannot calculate store no value for a formula, or else 0 for every one.
    """
    stored = {position: sheet.texts.get(position) for position in sorted(formulas)}
    # Text that only starts with "=", such as a ruled line, is the same in both loads.
    stored = {position: text for position, text in stored.items() if text != formulas[position]}
    was_calculated = any(text not in (None, "0") for text in stored.values())
    for (row, column), text in stored.items():
        if was_calculated and text is not None:
            continue
        typed_sum = _TYPED_SUM.fullmatch(formulas[row, column])
        sheet.texts[row, column] = typed_sum[1] if typed_sum else ""
        if not typed_sum:
            listed = sheet.formulas_without_value if text is None else sheet.formulas_at_zero
            listed.append(f"{get_column_letter(column)}{row}")
