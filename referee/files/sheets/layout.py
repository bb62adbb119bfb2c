"""Finding the table among a sheet's cells, and turning it so that the players are its columns."""

import re

from referee.files.sheets import vocabulary
from referee.files.sheets.cells import Cell, Lines, shown, unreadable
from referee.files.sheets.vocabulary import is_heading, is_name, is_remark

# A full rectangle, blanks included, with the players' names in its first row.
Grid = list[list[Cell]]

_MOST_COLUMNS = 120
_MOST_ROWS = 400


def find_table(lines: Lines) -> Grid:
    if not lines:
        unreadable(Cell("", 1, 1), "the sheet is empty.")
    side = _heading_column(lines)
    lines = [sorted(line, key=lambda cell: cell.column != side) for line in lines]
    names_at = _line_of_names(lines)
    if names_at is not None:
        _check_titles(lines[:names_at], lines[names_at])
        return _rectangle(lines[names_at:], side)
    start = _first_line_of_player_rows(lines)
    _check_titles(lines[:start], lines[start], blank_corner=len(lines[start]) > 3)
    return [list(column) for column in zip(*_rectangle(lines[start:], side), strict=True)]


def _heading_column(lines: Lines) -> int | None:
    """The column headed `Round` or `Player` belongs at the side, wherever it was put."""
    width = max(map(len, lines))
    first = next(line for line in lines if len(line) >= width - 1)
    headings = [cell.column for cell in first if is_heading(cell.text)]
    return headings[0] if len(headings) == 1 and len(first) > 2 else None


def _numbers(line: list[Cell]) -> int:
    return sum(vocabulary.points(cell.text) is not None for cell in line)


def _is_player_row(line: list[Cell]) -> bool:
    return is_name(line[0].text) and _numbers(line) > 0 and not _is_dated(line)


def _is_dated(line: list[Cell]) -> bool:
    """Such as "Christmas Eve, 2026"."""
    return len(line) == 2 and bool(re.fullmatch("(19|20)[0-9]{2}", line[1].text))


def _line_of_names(lines: Lines) -> int | None:
    """The last line of names above the points, unless the names run down the side instead."""
    found = None
    for index, line in enumerate(lines):
        if found is not None and _numbers(line) >= min(2, len(lines[found]) - 1):
            break
        names = sum(is_name(cell.text) for cell in line)
        has_names = names >= 2 or (names and is_heading(line[0].text))
        if has_names and not _numbers(line) and not _is_round_header(line):
            found = index
    if found is None:
        return None
    # "Christmas Eve, at Ann's" above one row per player is a title, not two players.
    below = [line for line in lines[found + 1 :] if _numbers(line)]
    down_the_side = sum(map(_is_player_row, below))
    if down_the_side >= 2 and down_the_side >= len(below) - 2:
        widest = max(map(len, below))
        if len(lines[found]) < widest - 1 or any(map(_is_round_header, lines[found + 1 :][:3])):
            return None
    return found


def _check_titles(titles: Lines, first: list[Cell], *, blank_corner: bool = False) -> None:
    """A title as wide as the table might be its real first line, which we must not skip."""
    for line in titles:
        if len(line) + blank_corner >= len(first) and len(line) > 1 and not _is_prose(line):
            cause = (
                f"the table could start here or in line {first[0].line}; "
                "keep one line of names or round numbers, with only points below it."
            )
            unreadable(line[0], cause)


def _is_prose(line: list[Cell]) -> bool:
    texts = [cell.text for cell in line]
    return (
        _is_dated(line)
        or is_remark(texts[0])
        or any(text.endswith(":") or "nimmt" in text.casefold() for text in texts)
        or (len(texts) == 2 and all(" " in text for text in texts))
    )


def _is_round_header(line: list[Cell]) -> bool:
    """Whether it starts counting rounds. What follows is checked when the table is read."""
    labels = line[1:] if is_name(line[0].text) or is_heading(line[0].text) else line
    if len(line) < 2 or (is_name(line[0].text) and _numbers(labels) == len(labels)):
        return False
    return vocabulary.round_number(labels[0].text) in (0, 1)


def _first_line_of_player_rows(lines: Lines) -> int:
    """The rounds' labels if there are any, else the first player. One title may hold a number."""
    players = [index for index, line in enumerate(lines) if _is_player_row(line)]
    for index, line in enumerate(lines[: players[1] if len(players) > 1 else None]):
        if _is_round_header(line) or (is_heading(line[0].text) and len(line) > 1):
            return index
    if not players:
        first = lines[0][0]
        unreadable(first, f"expected names along the top or down the side, not {shown(first)}.")
    return players[0]


def _rectangle(lines: Lines, side: int | None) -> Grid:
    columns = sorted({cell.column for line in lines for cell in line})
    columns.sort(key=lambda column: column != side)
    if len(columns) > _MOST_COLUMNS or len(lines) > _MOST_ROWS:
        cause = f"a table has at most {_MOST_ROWS} lines and {_MOST_COLUMNS} columns."
        unreadable(lines[-1][-1], cause)
    grid = []
    for line in lines:
        filled = {cell.column: cell for cell in line}
        grid.append([filled.get(column, Cell("", line[0].line, column)) for column in columns])
    return grid
