"""Finding the table among a sheet's cells, and turning it so that the players are its columns."""

from referee.scoring.spreadsheet import vocabulary
from referee.scoring.spreadsheet.cells import Cell, Lines, shown, unreadable
from referee.scoring.spreadsheet.vocabulary import is_heading, is_name, is_remark, is_total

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
    return is_name(line[0].text) and _numbers(line) > 0


def _line_of_names(lines: Lines) -> int | None:
    """The last line of names above the points, unless the names run down the side instead."""
    found = None
    for index, line in enumerate(lines):
        if found is not None and _numbers(line) >= min(2, len(lines[found]) - 1):
            break
        names = sum(is_name(cell.text) for cell in line)
        if not _numbers(line) and (names >= 2 or (names and is_heading(line[0].text))):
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


def _check_titles(titles: Lines, names: list[Cell]) -> None:
    """A title as wide as the table might be its real first line, which we must not skip."""
    for line in titles:
        prose = any(c.text.endswith(":") or "nimmt" in c.text.casefold() for c in line)
        if len(line) >= len(names) and not prose and not is_remark(line[0].text):
            cause = (
                f"either this line or line {names[0].line} could hold the players' names; "
                "keep one line of names, with only points below it."
            )
            unreadable(line[0], cause)


def _is_round_header(line: list[Cell]) -> bool:
    labels = line[1:] if is_name(line[0].text) or is_heading(line[0].text) else line
    if is_name(line[0].text) and _numbers(labels) == len(labels):
        return False
    rounds = [vocabulary.round_number(cell.text) for cell in labels]
    others = [cell.text for cell, number in zip(labels, rounds, strict=True) if number is None]
    return rounds[:1] in ([0], [1]) and all(is_total(text) or is_remark(text) for text in others)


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
