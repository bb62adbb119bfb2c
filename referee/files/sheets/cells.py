"""From the bytes of a CSV file to its cells, each of which remembers where it stood."""

import codecs
import csv
import io
import re
from typing import NamedTuple, NoReturn

from referee.engine.faults import Fault, Refusal
from referee.files.sheets import vocabulary

MOST_CELLS = 5_000
MOST_LINES = 5_000
LONGEST_CELL = 2_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A line ruled above the totals, or the fence around a sheet pasted from a chat.
_RULE = re.compile(r"-{3,}|={3,}|_{3,}|```[a-z]*")
_SEPARATOR_LINE = re.compile(r'"?sep=([,;\t|])"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)


class Cell(NamedTuple):
    text: str
    line: int
    column: int


# Only the cells that hold something, line by line.
Lines = list[list[Cell]]


def unreadable(cell: Cell, cause: str) -> NoReturn:
    message = f"Line {cell.line}, column {cell.column}: {cause}"
    raise Refusal(Fault("unreadable_sheet", None, message))


def shown(cell: Cell) -> str:
    return repr(cell.text if len(cell.text) <= 40 else cell.text[:40] + "…")


def read_cells(data: bytes, charset: str | None) -> Lines:
    """Split by the declared separator, or else by the one that uncovers the most numbers."""
    text = decode(data, charset)
    if not text.strip():
        return []
    if declared := _SEPARATOR_LINE.match(text):
        return _split("\n" + text[declared.end() :], declared[1])
    readings, refusals = [], []
    for separator in sorted("\t;,", key=text.count, reverse=True):
        if separator in text:
            try:
                readings.append(_split(text, separator))
            except Refusal as refusal:
                if not readings:
                    refusals.append(refusal)
    best = max(readings, key=_merit, default=None)
    if refusals and (best is None or _merit(best)[0] <= 0):
        raise refusals[0]
    if best is None:
        unreadable(Cell("", 1, 1), "no comma, semicolon or tab separates the names and points.")
    return best


def _merit(lines: Lines) -> tuple[int, int]:
    """Numbers speak for a separator; semicolons and tabs left inside cells speak against it."""
    texts = [cell.text for line in lines for cell in line]
    numbers = sum(vocabulary.points(text) is not None for text in texts)
    return numbers - sum(";" in text or "\t" in text for text in texts), len(texts)


def decode(data: bytes, charset: str | None = None) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        unreadable(Cell("", 1, 1), "this is a workbook, not text; save it as CSV.")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), charset)
    if encoding is None:
        try:
            data.decode(encoding := "utf-8")
        except UnicodeDecodeError:
            encoding = "windows-1252"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        unreadable(_place_after(before), f"this is not {encoding} text; save it as UTF-8.")
    if "\0" in text:
        cause = "a zero byte is not text; save the sheet as UTF-8, or name its charset."
        unreadable(_place_after(text[: text.index("\0")]), cause)
    return text.lstrip("\ufeff").rstrip("\x1a")


def _place_after(text: str) -> Cell:
    lines = re.split(r"\r\n|\r|\n", text)
    return Cell("", len(lines), max(map(lines[-1].count, ",;\t")) + 1)


def _split(text: str, separator: str) -> Lines:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    lines, cell_count, number = [], 0, 1
    try:
        for fields in reader:
            if number > MOST_LINES:
                unreadable(Cell("", number, 1), f"a sheet has at most {MOST_LINES:,} lines.")
            line = []
            for column, field in enumerate(fields, 1):
                if field and (content := field.strip().strip("\u200b")):
                    line.append(Cell(content, number, column))
                    cell_count += 1
                    _check_size(line[-1], cell_count)
            if not all(_RULE.fullmatch(cell.text) for cell in line):
                lines.append(line)
            number = reader.line_num + 1
    except csv.Error as error:
        cause = f"the line is not CSV ({error}); look for a stray quotation mark."
        unreadable(Cell("", number, 1), cause)
    return lines


def _check_size(cell: Cell, cell_count: int) -> None:
    if cell_count > MOST_CELLS:
        unreadable(cell, f"a sheet has at most {MOST_CELLS:,} filled cells.")
    if len(cell.text) > LONGEST_CELL:
        unreadable(cell, f"a cell has at most {LONGEST_CELL:,} characters.")
