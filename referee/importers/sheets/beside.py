"""Tables that stand side by side."""

from bisect import bisect_right
from collections.abc import Sequence

from referee.importers.sheets.cells import Line
from referee.importers.sheets.vocabulary import Kind, meaning


def side_by_side(lines: Sequence[Line]) -> list[list[Line]]:
    """The lines of each stretch of columns, as if it stood alone at the left."""
    starts = [1, *_later_corners(lines)]
    if len(starts) == 1:
        return [list(lines)]
    parts: list[list[Line]] = [[] for _ in starts]
    latest = [-1] * len(starts)
    for index, line in enumerate(lines):
        for column, cell in line.cells.items():
            at = bisect_right(starts, column) - 1
            if latest[at] != index:
                parts[at].append(Line({}, line.ruled, line.after_gap or latest[at] < index - 1))
                latest[at] = index
            parts[at][-1].cells[column - starts[at] + 1] = cell
    return parts


def _later_corners(lines: Sequence[Line]) -> list[int]:
    """Where another table's headings begin, after an empty column."""
    filled = {column for line in lines for column in line.cells}
    for line in lines:
        starts = [at for at in line.cells if at - 1 not in filled and _is_corner(line, at)]
        if len(starts) > 1:
            return starts[1:]
    return []


def _is_corner(line: Line, at: int) -> bool:
    """Such as "Round, Ann" or "Place, Name, Points"."""
    first, second, third = (
        meaning(line.cells[column].text if column in line.cells else "")
        for column in range(at, at + 3)
    )
    if first.kind is Kind.PLACE:
        first, second = second, third
    if first.kind is Kind.ROUND:
        return first.is_heading and second.kind is Kind.NAME
    return first.kind is Kind.PLAYER and second.kind is not Kind.BLANK
