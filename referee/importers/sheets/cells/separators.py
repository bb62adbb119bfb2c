"""Finding what separates the cells of a text, and splitting the text by it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from referee.importers.sheets.cells.cleanup import normalized, without_emphasis
from referee.importers.sheets.cells.figures import figure
from referee.importers.sheets.cells.free_text import split_free_text
from referee.importers.sheets.cells.lines import MAX_LINES, Line, NumberedTexts, make_lines, refuse
from referee.importers.sheets.cells.meanings import DAY, is_figure
from referee.importers.sheets.cells.tokenizer import tokenize
from referee.scoring.sheet import Cell
from referee.text.phrases import say

MAX_COLUMNS = 20_000

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=([,;\t|])"?[,;\t]*(?=\r|\n)', re.IGNORECASE)
_BARS = str.maketrans("│┃║", "|||")
_SAMPLE_LINES, _SAMPLE_WIDTH = 60, 300
_CLOCK = r"[0-9]{1,2}[:.][0-9]{2}(?:[:.][0-9]{2})?(?:\s?[ap]m)?"
_DAY = rf"(?:{DAY}|[0-9]{{1,2}}/[0-9]{{1,2}})"
# The time of a chat message, and its sender unless the message is only the sender's points.
_CHAT_PREFIX = re.compile(
    rf"^\W?(?:\[(?:{_DAY},? )?{_CLOCK}(?:, {_DAY})?\]|{_DAY},? {_CLOCK} -) "
    r"(?:(?:[^:0-9]{1,40}|\W?\+[0-9\W]{6,20}): (?!\W{0,3}[0-9][\W0-9]{0,60}\D{0,200}$))?",
    re.IGNORECASE,
)


def split_text(text: str) -> tuple[list[Line], bool]:
    """Return the lines of a text, and whether it was free text with no one separator."""
    declared = _DECLARED.match(text)
    text = text[declared.end() if declared else 0 :].rstrip(_SEPARATORS + " \r\n")
    first_lines = islice(io.StringIO(text, newline=""), MAX_LINES + 1)
    lines = [_CHAT_PREFIX.sub("", line) for line in first_lines] or [""]
    separator = declared[1] if declared else _find_separator(lines)
    if separator is None:
        return make_lines(split_free_text(lines)), True
    rows = _split_at_bars(lines) if separator == "|" else _split_csv(lines, separator)
    return make_lines(rows), False


def _find_separator(lines: Sequence[str]) -> str | None:
    """Return the separator that uncovers the most figures, or None for free text."""
    filled = (line for line in lines if line.strip(_SEPARATORS + " \r\n"))
    sample = [line[:_SAMPLE_WIDTH].rstrip("\r\n") for line in islice(filled, _SAMPLE_LINES)]
    text = "".join(sample).translate(_BARS)
    tables = {sign: _split_sample(sample, sign) for sign in _SEPARATORS if sign in text}
    best = max(tables, key=lambda sign: _merit(tables[sign]), default=None)
    return None if best is None or _is_free_text(tables[best]) else best


def _split_sample(sample: Sequence[str], separator: str) -> list[list[str]]:
    if separator == "|":
        rows = [texts for _, texts in _split_at_bars(sample)]
    else:
        rows = [next(csv.reader([n], delimiter=separator, skipinitialspace=True)) for n in sample]
    return [[text.strip() for text in row if text.strip()] for row in rows]


def _merit(rows: Sequence[Sequence[str]]) -> tuple[int, int]:
    """Rate a split: figures speak for it, and other separators left in its cells against it."""
    texts = [text for row in rows for text in row]
    unsplit = sum(any(sign in text for sign in ";\t|") for text in texts)
    return sum(figure(text) is not None for text in texts) - unsplit, len(texts)


def _is_free_text(rows: Sequence[Sequence[str]]) -> bool:
    """Return whether most lines with points still have them in one cell with other text."""
    mixed = separate = 0
    widest = max(map(len, rows))
    for row in rows:
        stuck, figures = list(map(_is_mixed, row)), sum(map(is_figure, row))
        if any(stuck) and (stuck[0] or sum(stuck) >= figures):
            mixed += 1
        elif figures:
            separate += 1
    has_figures = any(is_figure(text) for row in rows for text in row)
    is_even = all(len(row) == widest > 1 and ":" not in row[0] for row in rows)
    is_table = is_even and has_figures and not any(map(_is_mixed, rows[0]))
    return mixed > separate and not is_table


def _is_mixed(text: str) -> bool:
    """Return whether a cell holds a figure and more, such as "Ann: 12" or "12 7"."""
    if not re.search(r"\d", text) or is_figure(text):
        return False
    tokens = tokenize(normalized(text))
    return len(tokens) > 1 and any(token.kind == "figure" for token in tokens)


def _split_csv(lines: Sequence[str], separator: str) -> Iterator[NumberedTexts]:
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
        refuse(Cell("", number, 1), cause)


def _split_at_bars(lines: Sequence[str]) -> Iterator[NumberedTexts]:
    """Split a Markdown table, or one that is drawn with box characters."""
    for number, line in enumerate(lines, 1):
        line = _trimmed(line.translate(_BARS), number, "|").strip().removeprefix("|")
        texts = re.split(r"(?<!\\)\|", line)
        yield number, [without_emphasis(text).replace("\\|", "|").strip(" *") for text in texts]


def _trimmed(line: str, number: int, separator: str) -> str:
    """Remove the empty cells at the end of a line, of which a spreadsheet may save thousands."""
    line = line.rstrip(separator + " \r\n")
    if line.count(separator) > MAX_COLUMNS:
        refuse(Cell("", number, 1), say("This line is too long for a score sheet."))
    return line + "\n"
