"""The cells of an .xlsx file as text.

openpyxl is driven part by part. `load_workbook` would unpack without a bound, load charts and
styles, and give either a cell's formula or its value, where we need to see both.
"""

import re
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from io import BytesIO
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE

from referee.files.archive import Archive, too_large
from referee.files.kinds import other_spreadsheet
from referee.files.refusals import unreadable

MOST_WORKSHEETS = 200
# In all worksheets together: filled cells, their characters, and the cells up to the last of them.
MOST_CELLS = 40_000
MOST_CHARACTERS = 1_000_000
LARGEST_AREA = 2_000_000

# It warns of every feature that it would lose on saving.
warnings.filterwarnings("ignore", module="openpyxl")

# Typed into a cell as a sum, which a sheet may hold as text too.
_SUM = re.compile(r"[0-9]{1,6}(?:[+-][0-9]{1,6}){0,100}")


class Worksheet(NamedTuple):
    name: str
    rows: list[list[str]]
    # Such as "B7": the formulas that have no stored value, and are blank in `rows`.
    not_calculated: list[str]


class _Cell(NamedTuple):
    row: int
    column: int
    text: str | None
    formula: str | None


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        # A formula whose value is the empty text has only its type to show for it.
        has_value = cell["value"] is not None or element.get("t") == "str"
        text = _text(cell["value"]) if has_value else None
        return _Cell(cell["row"], cell["column"], text, element.findtext(FORMULA_TAG))


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows.
    if isinstance(value, datetime):
        return str(value.date()) if value.time() == time() else f"{value:%Y-%m-%d %H:%M}"
    return "" if value is None else str(value)


def worksheets(archive: Archive) -> list[Worksheet]:
    reader: Any = ExcelReader(_empty_zip(), read_only=True, keep_links=False)
    reader.archive, reader.valid_files = archive, archive.namelist()
    reader.read_manifest()
    reader.read_workbook()
    found = [(s, part) for s, part in reader.parser.find_sheets() if "chartsheet" not in part.Type]
    if not found:  # As in "Strict Open XML", whose tags openpyxl does not know.
        unreadable(other_spreadsheet())
    if len(found) > MOST_WORKSHEETS:
        too_large()
    reader.read_strings()
    dates, size, sheets = _date_styles(archive), _Size(), []
    for sheet, part in found:
        source: Any
        with archive.open(part.target) as source:
            parser = _Parser(source, reader.shared_strings, True, reader.wb.epoch, dates)
            sheets.append(_worksheet(sheet.name, list(_filled(parser, size)), size))
    return sheets


def _empty_zip() -> BytesIO:
    ZipFile(file := BytesIO(), "w").close()
    return file


def _date_styles(archive: Archive) -> set[int]:
    """A date is a number in a style that shows it as one."""
    if ARC_STYLE not in archive.namelist():
        return set()
    styles: Element = fromstring(archive.read(ARC_STYLE))
    formats = {str(number): code for number, code in BUILTIN_FORMATS.items()}
    for own in styles.iterfind("{*}numFmts/{*}numFmt"):
        formats[own.get("numFmtId", "")] = own.get("formatCode", "")[:100]
    dates = {number for number, code in formats.items() if is_date_format(code)}
    used = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {index for index, style in used if style.get("numFmtId") in dates}


class _Size:
    def __init__(self) -> None:
        self.cells = self.characters = self.area = 0

    def add(self, *, cells: int = 0, characters: int = 0, area: int = 0) -> None:
        self.cells += cells
        self.characters += characters
        self.area += area
        if self.cells > MOST_CELLS or self.characters > MOST_CHARACTERS or self.area > LARGEST_AREA:
            too_large()


def _filled(parser: Any, size: _Size) -> Iterator[_Cell]:
    for _, cells in parser.parse():
        for cell in cells:
            if cell.text or (cell.text is None and cell.formula is not None):
                size.add(cells=1, characters=len(cell.text or ""))
                yield cell


def _worksheet(name: str, cells: list[_Cell], size: _Size) -> Worksheet:
    # Programs that cannot calculate store no value for a formula, or else 0 for every one.
    calculated = any(cell.formula is not None and cell.text not in (None, "0") for cell in cells)
    sheet = Worksheet(name, [], [])
    for row, column, text, formula in cells:
        if row < 1:
            raise ValueError(row)
        if formula is not None and (text is None or not calculated):
            text = formula if _SUM.fullmatch(formula) else ""
            if not text:
                sheet.not_calculated.append(f"{get_column_letter(column)}{row}")
        size.add(area=10 * max(0, row - len(sheet.rows)))
        sheet.rows.extend([] for _ in range(len(sheet.rows), row))
        line = sheet.rows[row - 1]
        size.add(area=max(0, column - len(line)))
        line += [""] * (column - len(line))
        line[column - 1] = text or ""
    return sheet
