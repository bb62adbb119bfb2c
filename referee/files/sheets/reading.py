"""Reading the names, rounds and totals out of a sheet's table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from referee.engine.state import HIGHEST_COUNT, LONGEST_NAME, NAME_PATTERN
from referee.files.sheets import vocabulary
from referee.files.sheets.cells import Cell, shown, unreadable
from referee.files.sheets.layout import Grid
from referee.files.sheets.vocabulary import is_name, is_place, is_remark, is_total
from referee.scoring.claims import known
from referee.scoring.report import MOST_ROUNDS, Points


@dataclass
class Written:
    """A sheet's numbers, before anyone decides what they count."""

    players: list[str]
    rounds: list[Points] = field(default_factory=list)
    totals: Points = field(default_factory=dict)
    # The label of the first of `rounds`, if it calls that line the start.
    opening: Cell | None = None
    # A cell of the last of `rounds`, if no label says that it is one.
    bare_ending: Cell | None = None


def read_table(grid: Grid) -> Written:
    grid = _without_remarks(grid)
    labelled = _has_labels(grid)
    headings = list(enumerate(grid[0]))[1 if labelled else 0 :]
    columns = [at for at, cell in headings if cell.text and not is_total(cell.text)]
    if not columns:
        unreadable(grid[0][0], "no player is named.")
    written = Written([_name(grid[0][column]) for column in columns])
    for row in grid[1:]:
        label = row[0] if labelled else row[0]._replace(text="")
        if not labelled and is_total(row[0].text) and not grid[0][-1].text:
            label, row = row[0], row[1:]  # Typed with its word in front, one cell too wide.
        _check_other_cells(grid[0], row, columns, labelled)
        line = {name: _points(row[at]) for name, at in zip(written.players, columns, strict=True)}
        _add_line(written, label, line)
    if len(grid) == 1 and not labelled:  # Any line of prose would pass for names.
        unreadable(grid[0][0], "there are no points; write a line of them under the names.")
    if (
        written.bare_ending
        and any(row[0].text for row in grid[1:] if labelled)
        and not written.totals
    ):
        _take_ending_as_totals(written, written.bare_ending)
    return written


def sums(rounds: Sequence[Points], players: Sequence[str]) -> Points:
    return {player: sum(line[player] or 0 for line in rounds) for player in players}


def _take_ending_as_totals(written: Written, place: Cell) -> None:
    """Points without a label under labelled rounds are the totals only if they look like them."""
    *above, last = (line for line in written.rounds if known(line))
    if not above or last not in (above[-1], sums(above, written.players)):
        unreadable(place, "these points have no label; write their round, or Total.")
    written.rounds, written.totals, written.bare_ending = above, last, None


def _without_remarks(grid: Grid) -> Grid:
    """Lines and columns of notes, dates or places hold no points."""
    kept = [at for at, column in enumerate(zip(*grid, strict=True)) if not _is_remarks(column)]
    if not kept:
        unreadable(grid[0][0], "no player is named.")
    rows = [grid[0], *(row for row in grid[1:] if not _is_remarks(row))]
    return [[row[at] for at in kept] for row in rows]


def _is_remarks(cells: Sequence[Cell]) -> bool:
    heading, *rest = cells
    if not is_remark(heading.text):
        return False
    values = [vocabulary.points(cell.text) for cell in rest if cell.text]
    are_places = is_place(heading.text) and all(value in range(1, 11) for value in values)
    if any(values) and None not in values and not are_places:
        cause = f"{shown(heading)} heads numbers; if it is a player's name, put ' in front of it."
        unreadable(heading, cause)
    return True


def _has_labels(grid: Grid) -> bool:
    corner, side = grid[0][0], [row[0] for row in grid[1:] if row[0].text]
    if not is_name(corner.text):
        return True
    words = [cell for cell in side if vocabulary.points(cell.text) is None]
    if any(vocabulary.round_number(cell.text) is not None for cell in words):
        return True
    numbers = [vocabulary.points(cell.text) for cell in side if cell not in words]
    if len(numbers) < 2 or numbers != list(range(1, len(numbers) + 1)):
        return False
    if not any(is_total(cell.text) for cell in words):
        cause = (
            f"{shown(corner)} is followed by 1, 2, … and could be a player or the rounds' heading; "
            "label the rounds under the heading Round."
        )
        unreadable(corner, cause)
    return True


def _name(cell: Cell) -> str:
    if not is_name(cell.text):
        cause = f"expected a player's name, not {shown(cell)}; if it is one, put ' in front of it."
        unreadable(cell, cause)
    name = vocabulary.unguarded(cell.text)
    if len(name) > LONGEST_NAME or not re.fullmatch(NAME_PATTERN, name):
        cause = f"a name has at most {LONGEST_NAME} characters, and no control characters."
        unreadable(cell, cause)
    return name


def _points(cell: Cell) -> int | None:
    if not cell.text:
        return None
    value = vocabulary.points(cell.text)
    if value is None or abs(value) > HIGHEST_COUNT:
        cause = f"{shown(cell)} is not a whole number, a sum such as 5+7, or a dash for 0."
        unreadable(cell, cause)
    return value


def _check_other_cells(
    names: list[Cell], row: list[Cell], columns: list[int], labelled: bool
) -> None:
    """Nothing that might be somebody's points is passed over."""
    for column, (name, cell) in enumerate(zip(names, row, strict=False)):
        if column in columns or (column == 0 and labelled) or not cell.text:
            continue
        if not name.text:
            unreadable(cell, f"{shown(cell)} belongs to no player; is a name missing?")
        if is_total(name.text):
            across = sum(_points(row[player]) or 0 for player in columns)
            if _points(cell) != across:
                cause = f"{shown(name)} is {cell.text} here, but the players' points make {across}."
                unreadable(cell, cause)


def _add_line(written: Written, label: Cell, line: Points) -> None:
    number = vocabulary.round_number(label.text)
    blank = all(value is None for value in line.values())
    if blank and (number is None or written.totals):
        return
    if written.totals:
        unreadable(label, "nothing can be scored after the totals; move them to the end.")
    if is_total(label.text):
        written.totals = line
        return
    if number == 0 and not written.rounds:
        written.opening = label
    elif number == 1 and len(written.rounds) == 1 and written.bare_ending:
        written.opening = written.bare_ending
    due = len(written.rounds) + (written.opening is None)
    if label.text and number != due:
        unreadable(label, f"expected round {due} or the totals, not {shown(label)}.")
    # An unlabelled opening line cannot be told from a round yet, so it gets one line of grace.
    if not blank and due > MOST_ROUNDS + (not label.text):
        unreadable(label, f"a sheet has at most {MOST_ROUNDS} rounds.")
    written.rounds.append(line)
    if not blank:
        written.bare_ending = None if label.text else label
