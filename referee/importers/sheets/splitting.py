"""From a sheet's text to its cells, by whatever keeps them apart."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from referee.importers.sheets import typewriting
from referee.importers.sheets.cells import MAX_COLUMNS, MAX_LINES, Line, lines_of, unreadable
from referee.importers.sheets.figures import figure
from referee.importers.sheets.ornaments import unstamped
from referee.importers.sheets.vocabulary import is_figure, is_name
from referee.scoring.sheet import Cell
from referee.text.phrases import say

MAX_TEXT_LENGTH = 2 * 1024 * 1024

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=([,;\t|])"?[,;\t]*(?=\r|\n)', re.IGNORECASE)
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_BARS = str.maketrans("│┃║", "|||")
# Such as "Ann: 12" or "12 7", which one cell would not hold.
_GLUED = re.compile(
    r"\S(?: ?[:=] ?| +)\(?[-+\u2212\u2013]?[0-9]{1,3}(?:[-+=][0-9]+)*\)?(?:$| +[0-9])"
)
_SAMPLE_LINES, _SAMPLE_WIDTH = 60, 300

Rows = Iterator[tuple[int, Sequence[str]]]


class Split(NamedTuple):
    lines: list[Line]
    is_typed: bool


def split(text: str) -> Split:
    """By the declared separator, else by the one that uncovers most numbers, else as typed."""
    if len(text) > MAX_TEXT_LENGTH:
        cause = say("A sheet has at most {most} characters.", most=MAX_TEXT_LENGTH)
        unreadable(Cell("", 1, 1), cause)
    declared = _DECLARED.match(text)
    text = text[declared.end() if declared else 0 :].rstrip(_SEPARATORS + " \r\n")
    lines = [unstamped(match[0]) for match in islice(_LINE.finditer(text), MAX_LINES + 1)]
    separator = declared[1] if declared else _separator(lines)
    if separator is None:
        return Split(lines_of(enumerate(typewriting.cells(lines), 1)), is_typed=True)
    rows = _barred(lines) if separator == "|" else _delimited(lines, separator)
    return Split(lines_of(rows), is_typed=False)


def _separator(lines: Sequence[str]) -> str | None:
    filled = (line for line in lines if line.strip(_SEPARATORS + " \r\n"))
    sample = [line[:_SAMPLE_WIDTH].rstrip("\r\n") for line in islice(filled, _SAMPLE_LINES)]
    text = "".join(sample).translate(_BARS)
    tables = {sign: _roughly(sample, sign) for sign in _SEPARATORS if sign in text}
    best = max(tables, key=lambda sign: _merit(tables[sign]), default=None)
    return None if best is None or _is_typed(tables[best]) else best


def _roughly(sample: Sequence[str], separator: str) -> list[list[str]]:
    if separator == "|":
        rows = [texts for _, texts in _barred(sample)]
    else:
        rows = [next(csv.reader([n], delimiter=separator, skipinitialspace=True)) for n in sample]
    return [[text.strip() for text in row if text.strip()] for row in rows]


def _merit(rows: Sequence[Sequence[str]]) -> tuple[int, int]:
    """Numbers speak for a separator; the rarer ones left inside cells speak against it."""
    texts = [text for row in rows for text in row]
    left_in = sum(any(sign in text for sign in ";\t|") for text in texts)
    return sum(figure(text) is not None for text in texts) - left_in, len(texts)


def _is_typed(rows: Sequence[Sequence[str]]) -> bool:
    """Whether most lines with points still have some of them stuck to a name or to each other."""
    glued = apart = 0
    widest = max(map(len, rows))
    for row in rows:
        stuck = [text for text in row if _GLUED.search(text) and not typewriting.is_label(text)]
        if stuck and not (len(row) == 1 < widest and is_name(row[0]) and row is rows[0]):
            glued += 1
        elif any(map(is_figure, row)):
            apart += 1
    is_headed = widest > 1 and len(rows[0]) == widest and not any(map(_GLUED.search, rows[0]))
    is_even = all(len(row) == widest > 0 and ":" not in row[0] for row in rows)
    return glued > apart and not (is_headed and is_even)


def _delimited(lines: Sequence[str], separator: str) -> Rows:
    trimmed = (_trimmed(line, number, separator) for number, line in enumerate(lines, 1))
    reader = csv.reader(trimmed, delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for fields in reader:
            yield number, fields
            number = reader.line_num + 1
    except csv.Error:
        cause = say("A quotation mark here is not closed where its cell ends.")
        if len(lines[number - 1]) > csv.field_size_limit():
            cause = say("This line is too long for a score sheet.")
        unreadable(Cell("", number, 1), cause)


def _trimmed(line: str, number: int, separator: str) -> str:
    """Without the empty cells at its end, of which a spreadsheet may save thousands."""
    line = line.rstrip(separator + " \r\n")
    if line.count(separator) > MAX_COLUMNS:
        unreadable(Cell("", number, 1), say("This line is too long for a score sheet."))
    return line + "\n"


def _barred(lines: Sequence[str]) -> Rows:
    """A Markdown table, or one drawn with lines."""
    for number, line in enumerate(lines, 1):
        line = _trimmed(line.translate(_BARS), number, "|").strip().removeprefix("|")
        texts = re.split(r"(?<!\\)\|", line)
        yield number, [_unbarred(text) if text.strip() else "" for text in texts]


def _unbarred(text: str) -> str:
    return typewriting.plain(text).replace("\\|", "|").strip(" *")
