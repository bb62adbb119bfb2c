"""A sheet as lines of cells, the limits on them, and refusals that point at a cell."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NoReturn

from referee.engine.faults import Fault, Refusal
from referee.importers.sheets.cells.cleanup import normalized
from referee.scoring.sheet import Cell
from referee.text.phrases import Phrase, say

MAX_CELLS = 10_000
MAX_LINES = 10_000
MAX_CELL_LENGTH = 2_000

_RULED_LINE = re.compile(r"[-=_:+─━═┌┐└┘├┤┬┴┼╭╮╰╯ ]{3,}")
_CODE_FENCE = re.compile("```[a-z]*")
_NEXT_TERM = re.compile("[0-9] ?[+-]")
_INVISIBLE = "\u200b\u200e\u200f\ufeff"

# A line's number and the texts of its cells. Typed text can give several for one number.
NumberedTexts = tuple[int, Iterable[str]]


class NoSheet(Refusal):
    """There is no table of names and points at all."""


@dataclass
class Line:
    """The filled cells of a line by their column, and whether a ruled or empty line is above it."""

    cells: dict[int, Cell]
    ruled: bool = False
    after_gap: bool = False

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells.values()]

    def text(self, column: int) -> str:
        return self.cells[column].text if column in self.cells else ""


def refuse(cell: Cell, cause: Phrase, kind: type[Refusal] = Refusal) -> NoReturn:
    message = say(
        "Line {line}, column {column}: {cause}", line=cell.line, column=cell.column, cause=cause
    )
    raise kind(Fault("unreadable_sheet", None, message)) from None


def quoted(text: str) -> Phrase:
    """Return the start of a text in quotation marks, for a message."""
    start = "".join(char if char.isprintable() else " " for char in text[:40])
    return say("“{text}”", text=start + "…" * (len(text) > 40))


def position(cell: Cell) -> tuple[int, int]:
    return cell.line, cell.column


def make_lines(rows: Iterable[NumberedTexts]) -> list[Line]:
    """Turn texts into lines. A ruled or empty line only sets a flag on the line after it."""
    lines: list[Line] = []
    cell_count, ruled, after_gap = 0, False, False
    for number, texts in rows:
        if number > MAX_LINES:
            refuse(Cell("", number, 1), say("A sheet has at most {most} lines.", most=MAX_LINES))
        is_continued = lines and lines[-1].first.line == number
        offset = max(cell.column for cell in lines[-1].cells.values()) if is_continued else 0
        cells = {}
        for column, text in enumerate(texts, 1):
            if text and (content := text.strip().strip(_INVISIBLE).strip()):
                cells[column] = cell = Cell(content, number, offset + column)
                cell_count += _size(cell)
                if cell_count > MAX_CELLS:
                    refuse(cell, say("A sheet has at most {most} filled cells.", most=MAX_CELLS))
        if all(_CODE_FENCE.fullmatch(cell.text) for cell in cells.values()):
            after_gap = True
        elif all(_RULED_LINE.fullmatch(cell.text) for cell in cells.values()):
            ruled = True
        else:
            lines.append(Line(cells, ruled, after_gap))
            ruled = after_gap = False
    return lines


def _size(cell: Cell) -> int:
    """Return how many cells this one counts as. A long sum is as much work as many cells."""
    if len(cell.text) > MAX_CELL_LENGTH:
        refuse(cell, say("A cell has at most {most} characters.", most=MAX_CELL_LENGTH))
    terms = _NEXT_TERM.findall(normalized(cell.text)) if len(cell.text) > 30 else []
    return 1 + len(terms) // 2
