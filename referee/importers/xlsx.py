"""The cells of an .xlsx file as text.

A library such as openpyxl holds a whole row or list in memory, however long, and gives either a
cell's formula or its value, where we need to see both.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from io import StringIO
from string import ascii_uppercase
from typing import NamedTuple

from referee.importers import formats
from referee.importers.archive import Archive, too_large
from referee.importers.detect import other_spreadsheet
from referee.importers.refusals import excerpt, unreadable
from referee.importers.tags import Tag, tags

MAX_WORKSHEETS = 200
# In all worksheets together: filled cells, their characters, and the cells up to the last of them.
MAX_CELLS = 40_000
MAX_CHARACTERS = 1_000_000
MAX_AREA = 2_000_000
# The bytes of all else that is held, such as formulas; each piece counts for some more.
_MAX_HELD, _PIECE = 4_000_000, 20
# Three times what a cell of Excel's holds.
_MAX_TEXT_LENGTH = 100_000

_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]+)")
# Typed into a cell as a sum, which a sheet may hold as text too.
_SUM = re.compile(r"[0-9]{1,6}(?:[+-][0-9]{1,6}){0,100}")


class Worksheet(NamedTuple):
    name: str
    # By row and column.
    texts: dict[int, dict[int, str]]
    # Such as "B7": the formulas that have no stored value, and are blank in `rows`.
    not_calculated: list[str]

    def rows(self) -> Iterator[list[str]]:
        for row in range(1, max(self.texts, default=0) + 1):
            texts = self.texts.get(row, {})
            yield [texts.get(column, "") for column in range(1, max(texts, default=0) + 1)]


class _Cell(NamedTuple):
    row: int
    column: int
    text: str | None
    formula: str | None


class _Size:
    def __init__(self) -> None:
        self.cells = self.characters = self.area = self._held = 0

    def add(self, *, cells: int = 0, characters: int = 0, area: int = 0) -> None:
        self.cells += cells
        self.characters += characters
        self.area += area
        if self.cells > MAX_CELLS or self.characters > MAX_CHARACTERS or self.area > MAX_AREA:
            too_large()

    def held(self, text: str) -> str:
        self._held += len(text) * (1 if text.isascii() else 4) + _PIECE
        if self._held > _MAX_HELD:
            too_large()
        return text


def worksheets(archive: Archive) -> list[Worksheet]:
    size = _Size()
    book = _Book(archive, size)
    if not book.sheets:
        unreadable(other_spreadsheet())
    return [_worksheet(name, list(book.filled(part)), size) for name, part in book.sheets]


class _Book:
    """What the worksheets share."""

    def __init__(self, archive: Archive, size: _Size) -> None:
        self._archive, self._size = archive, size
        self.sheets: list[tuple[str, str]] = []
        self._strings: list[str] = []
        self._shows_date = bytearray()  # By style.
        self._epoch = formats.USUAL_EPOCH
        mains = (part for _, kind, part in self._links("") if kind == "officeDocument")
        main = next(mains, "") or "xl/workbook.xml"
        parts = {}
        for id, kind, part in self._links(main):
            if kind == "worksheet":
                parts[size.held(id)] = size.held(part)
            elif kind == "sharedStrings":
                self._read_strings(part)
            elif kind == "styles":
                self._read_styles(part)
        self._read_sheets(main, parts)

    def _tags(self, part: str) -> Iterator[Tag]:
        """None of a part that is missing."""
        return tags(self._archive, part) if part in self._archive.namelist() else iter(())

    def _links(self, source: str) -> Iterator[tuple[str, str, str]]:
        """The id, kind and part of each."""
        folder, name = posixpath.split(source)
        for tag in self._tags(posixpath.join(folder, "_rels", f"{name}.rels")):
            if tag.name == "Relationship":
                link = tag.attributes
                part = posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
                yield link["Id"], link["Type"].rpartition("/")[2], part

    def _read_sheets(self, main: str, parts: dict[str, str]) -> None:
        for tag in tags(self._archive, main):
            if tag.name == "workbookPr" and tag.attributes.get("date1904") in ("1", "true"):
                self._epoch = formats.MAC_EPOCH
            elif tag.name == "sheet":
                ids = (id for key, id in tag.attributes.items() if key.endswith(":id"))
                if part := parts.get(next(ids, "")):
                    self.sheets.append((excerpt(tag.attributes["name"]), part))
                if len(self.sheets) > MAX_WORKSHEETS:
                    too_large()

    def _read_strings(self, part: str) -> None:
        text = _Text()
        for tag in self._tags(part):
            if _is_shown(tag):
                text.add(tag.text)
            elif tag.name == "si":
                self._strings.append(self._size.held(text.take().replace("x005F_", "")))

    def _read_styles(self, part: str) -> None:
        """A date is a number in a style that shows it as one."""
        is_date = dict.fromkeys(formats.DATE_FORMATS, True)
        for tag in self._tags(part):
            id = tag.attributes.get("numFmtId", "")
            if tag.is_in("numFmts"):
                code = tag.attributes.get("formatCode", "")[:100]
                is_date[self._size.held(id)] = formats.shows_date(code)
            elif tag.is_in("cellXfs"):
                self._shows_date.append(is_date.get(id, False))

    def filled(self, part: str) -> Iterator[_Cell]:
        row = column = 0
        value, inline, formula = "", _Text(), None
        for tag in tags(self._archive, part):
            if tag.name == "v" and tag.is_in("c"):
                value = tag.text
            elif tag.name == "f" and tag.is_in("c"):
                formula = self._size.held(tag.text)
            elif _is_shown(tag):
                inline.add(tag.text)
            elif tag.name == "c" and tag.parent and tag.is_in("row"):
                place = _row_number(tag.parent, row), column + 1
                if address := tag.attributes.get("r"):
                    place = _place(address)
                cell = _Cell(*place, self._shown(tag, value + inline.take()), formula)
                if cell.text or (cell.text is None and formula is not None):
                    self._size.add(cells=1, characters=len(cell.text or ""))
                    yield cell
                column, value, formula = cell.column, "", None
            elif tag.name == "row":
                row, column = _row_number(tag, row), 0

    def _shown(self, cell: Tag, value: str) -> str | None:
        """None if it has no value. A formula that gives the empty text has only its type."""
        kind = cell.attributes.get("t", "n")
        if not value:
            return "" if kind == "str" else None
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return str(bool(int(value)))
        if kind == "d" and "-" in value:
            return formats.written(datetime.fromisoformat(value))
        if kind != "n":
            return value
        style = int(cell.attributes.get("s") or 0)
        if 0 <= style < len(self._shows_date) and self._shows_date[style]:
            return formats.as_date(float(value), self._epoch)
        return formats.as_number(float(value))


class _Text:
    """One that comes in pieces."""

    def __init__(self) -> None:
        self._pieces = StringIO()

    def add(self, piece: str) -> None:
        self._pieces.write(piece)
        if self._pieces.tell() > _MAX_TEXT_LENGTH:
            too_large()

    def take(self) -> str:
        text, self._pieces = self._pieces.getvalue(), StringIO()
        return text


def _is_shown(tag: Tag) -> bool:
    """Text comes in pieces, and some only say how it is pronounced."""
    return tag.name == "t" and (tag.is_in("si") or tag.is_in("is") or tag.is_in("r"))


def _row_number(row: Tag, before: int) -> int:
    return int(float(row.attributes.get("r", before + 1)))


def _place(address: str) -> tuple[int, int]:
    """The row and column of a cell such as "B7"."""
    if not (found := _ADDRESS.fullmatch(address.upper())):
        raise ValueError(address)
    column = 0
    for letter in found[1]:
        column = 26 * column + ascii_uppercase.index(letter) + 1
    return int(found[2]), column


def _letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (_letters(before) if before else "") + ascii_uppercase[last]


def _worksheet(name: str, cells: list[_Cell], size: _Size) -> Worksheet:
    # Programs that cannot calculate store no value for a formula, or else 0 for every one.
    calculated = any(cell.formula is not None and cell.text not in (None, "0") for cell in cells)
    sheet = Worksheet(name, {}, [])
    last_row, widths = 0, Counter[int]()
    for row, column, text, formula in cells:
        if row < 1:
            raise ValueError(row)
        if formula is not None and (text is None or not calculated):
            text = formula if _SUM.fullmatch(formula) else ""
            if not text:
                sheet.not_calculated.append(f"{_letters(column)}{row}")
        size.add(area=10 * max(0, row - last_row) + max(0, column - widths[row]))
        last_row, widths[row] = max(row, last_row), max(column, widths[row])
        sheet.texts.setdefault(row, {})[column] = text or ""
    return sheet
