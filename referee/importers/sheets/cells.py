"""A sheet's cells, each of which remembers where it stood, and the limits on them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NoReturn

from referee.engine.faults import Fault, Refusal
from referee.importers.sheets.figures import DASHES
from referee.scoring.sheet import Cell
from referee.text.phrases import Phrase, say

MAX_CELLS = 10_000
MAX_LINES = 10_000
MAX_COLUMNS = 20_000
MAX_CELL_LENGTH = 2_000

_RULE = re.compile(r"[-=_:+─━═┌┐└┘├┤┬┴┼╭╮╰╯ ]{3,}")
_FENCE = re.compile("```[a-z]*")
_NEXT_TERM = re.compile("[0-9] ?[+-]")
_UNSEEN = "\u200b\u200e\u200f\ufeff"


class NoSheet(Refusal):
    """There is no table of names and points at all."""


@dataclass
class Line:
    """The filled cells of a line, by their place in the table, and what lies above it."""

    cells: dict[int, Cell]
    ruled: bool = False
    after_gap: bool = False

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells.values()]


def unreadable(cell: Cell, cause: Phrase, kind: type[Refusal] = Refusal) -> NoReturn:
    message = say(
        "Line {line}, column {column}: {cause}", line=cell.line, column=cell.column, cause=cause
    )
    raise kind(Fault("unreadable_sheet", None, message)) from None


def shown(text: str) -> Phrase:
    """Enough of what was written to know it again, on one line."""
    seen = "".join(sign if sign.isprintable() else " " for sign in text[:40])
    return say("“{text}”", text=seen + "…" * (len(text) > 40))


def lines_of(rows: Iterable[tuple[int, Iterable[str]]]) -> list[Line]:
    """From each line's number and texts. Ruled and empty lines only leave a mark on the next."""
    lines, room, ruled, gap = [], MAX_CELLS, False, False
    for number, texts in rows:
        cells = {}
        for cell in _filled(number, texts):
            cells[cell.column] = cell
            if (room := room - 1 - _terms_in(cell.text) // 2) < 0:
                cause = say("A sheet has at most {most} filled cells.", most=MAX_CELLS)
                unreadable(cell, cause)
        if all(_FENCE.fullmatch(cell.text) for cell in cells.values()):
            gap = True
        elif all(_RULE.fullmatch(cell.text) for cell in cells.values()):
            ruled = True
        else:
            lines.append(Line(cells, ruled, gap))
            ruled = gap = False
    return lines


def _terms_in(text: str) -> int:
    """A long chain of sums is as much work as the cells that it stands for."""
    return len(_NEXT_TERM.findall(text.translate(DASHES))) if len(text) > 30 else 0


def _filled(number: int, texts: Iterable[str]) -> Iterator[Cell]:
    if number > MAX_LINES:
        unreadable(Cell("", number, 1), say("A sheet has at most {most} lines.", most=MAX_LINES))
    for column, text in enumerate(texts, 1):
        if text and (content := text.strip().strip(_UNSEEN).strip()):
            cell = Cell(content, number, column)
            if len(content) > MAX_CELL_LENGTH:
                unreadable(cell, say("A cell has at most {most} characters.", most=MAX_CELL_LENGTH))
            yield cell
