"""Separating tables that stand side by side."""

from bisect import bisect_right
from collections.abc import Sequence

from referee.importers.sheets.cells.lines import Line
from referee.importers.sheets.cells.meanings import Kind, meaning


def split_side_by_side(lines: Sequence[Line]) -> list[list[Line]]:
    """Return the lines of each table, with its columns counted as if it stood alone."""
    starts = [1, *_later_starts(lines)]
    parts: list[list[Line]] = [[] for _ in starts]
    latest = [-1] * len(starts)  # The index of the last line that each part had a cell in.
    for index, line in enumerate(lines):
        for column, cell in line.cells.items():
            at = bisect_right(starts, column) - 1
            if latest[at] != index:
                parts[at].append(Line({}, line.ruled, line.after_gap or latest[at] < index - 1))
                latest[at] = index
            parts[at][-1].cells[column - starts[at] + 1] = cell
    return parts


def _later_starts(lines: Sequence[Line]) -> list[int]:
    """Return the columns where another table's header begins, after an empty column."""
    filled = {column for line in lines for column in line.cells}
    for line in lines:
        starts = [at for at in line.cells if at - 1 not in filled and _starts_header(line, at)]
        if len(starts) > 1:
            return starts[1:]
    return []


def _starts_header(line: Line, at: int) -> bool:
    """Return whether the cells from here are like "Round, Ann" or "Place, Name, Points"."""
    first, second, third = (meaning(line.text(column)) for column in range(at, at + 3))
    if first.kind is Kind.PLACE:
        first, second = second, third
    if first.kind is Kind.ROUND:
        return first.is_heading and second.kind is Kind.NAME
    return first.kind is Kind.PLAYER and second.kind is not Kind.BLANK
