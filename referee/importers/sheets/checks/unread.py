"""Finding the text that no game has used, and whether it could hold somebody's points."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from referee.importers.sheets.cells.figures import is_blank, is_dash, value
from referee.importers.sheets.cells.lines import Line, position
from referee.importers.sheets.cells.meanings import (
    SCORES,
    Kind,
    is_figure,
    is_name,
    kind_of,
    meaning,
)
from referee.importers.sheets.cells.names import is_plain_name
from referee.importers.sheets.cells.statements import stands_for_score
from referee.importers.sheets.cells.tokenizer import possible_points
from referee.importers.sheets.layouts.blocks import MAX_TITLE_NUMBER, Block
from referee.importers.sheets.layouts.rows import ParsedGame, Row
from referee.scoring.sheet import Cell


class Unread(NamedTuple):
    """Text that was not read: one cell, a whole line, or a column under its heading."""

    cell: Cell
    may_be_points: bool


def unread_text(
    block: Block, rows: Sequence[Row], games: Sequence[ParsedGame], is_labelled: bool
) -> Iterator[Unread]:
    """Yield all text of the block that is in none of its games."""
    read = {position(cell) for game in games for cell in (*game.cells(), *game.names.values())}
    read |= {position(cell) for row in rows if row.is_numbered for cell in row.labels}
    remarks = [row for row in rows if row.kind is Kind.REMARK]
    explained = {position(cell) for row in remarks for cell in row.cells.values()}
    sums = {sum(row.figures.values()) for row in rows}
    yield from _unread_titles(block, is_labelled)
    columns: dict[int, list[Cell]] = defaultdict(list)
    for line in [*block.body, *block.winner_lines]:
        cells = {at: cell for at, cell in line.cells.items() if position(cell) not in read}
        if len(cells) < len(line.cells):
            # Without headings, the words after the last cell that was read are one remark.
            last_read = max(line.cells.keys() - cells.keys())
            ending = {at: cells.pop(at) for at in list(cells) if at > last_read and not is_labelled}
            cells |= {last_read + 1: _as_one_cell(Line(ending))} if ending else {}
            for at, cell in cells.items():
                columns[at] += [] if is_blank(cell.text) or is_dash(cell.text) else [cell]
        elif any(kind_of(text) in (Kind.NAME, Kind.FIGURE, Kind.REMARK) for text in line.texts):
            # In a bare list, "Best 10" may be a player's line although we know the word.
            kind, whole = kind_of(line.first.text), _as_one_cell(line)
            is_no_sum = kind in SCORES and value(line.texts[-1]) not in sums
            may_be_name = not is_labelled and (kind in (Kind.REMARK, Kind.DATE) or is_no_sum)
            points = possible_points(whole.text) if may_be_name else _points_in(line, explained)
            yield Unread(whole, bool(points))
    players = tuple(f"{name} " for game in games[:1] for name in game.names)
    for at, cells_below in columns.items():
        heading = block.header.cells.get(at) if block.header else None
        yield from _unread_column(heading, cells_below, players)


def _unread_titles(block: Block, is_labelled: bool) -> Iterator[Unread]:
    """Yield the titles that may be something else. Above a header, one number is just a title's."""
    for title, below in pairwise([*block.titles, *block.body[:1]]):
        numbers = [] if title.first is block.target else _points_in(title, set())
        stands_apart = below.after_gap and max(numbers, default=0) <= MAX_TITLE_NUMBER
        is_numbered_title = len(numbers) == 1 and (is_labelled or stands_apart)
        if numbers and not is_numbered_title:
            yield Unread(_as_one_cell(title), True)
        elif not is_labelled and (len(title.cells) > 1 or title.first.line == below.first.line):
            yield Unread(_as_one_cell(title), False)


def _unread_column(
    heading: Cell | None, cells: Sequence[Cell], players: tuple[str, ...]
) -> Iterator[Unread]:
    numbers = [meaning(cell.text).number for cell in cells]
    is_numbering = len(cells) > 1 and numbers == list(range(1, len(cells) + 1))
    if heading is None:
        for cell in cells:
            if not meaning(cell.text).is_heading:
                yield Unread(cell, not is_numbering and bool(_cell_points(cell)))
    elif cells and kind_of(heading.text) not in (Kind.WINNER, Kind.PLAYER):
        # A column such as "Ann phase" describes a player whose points are read elsewhere.
        describes_player = heading.text.replace("_", " ").startswith(players)
        is_unknown = is_name(heading.text) and not describes_player
        has_points = any(any(_cell_points(cell)) for cell in cells if is_figure(cell.text))
        # The same number for everybody, such as a fee, changes no place.
        is_same = len(players) > 2 and numbers == numbers[:1] * len(players)
        yield Unread(heading, is_unknown and has_points and not (is_numbering or is_same))


def _as_one_cell(line: Line) -> Cell:
    return replace(line.first, text=" ".join(line.texts))


def _points_in(line: Line, explained: set[tuple[int, int]]) -> list[int]:
    """Return the numbers in a line that could be points. A known label explains its figures."""
    cells = [cell for cell in line.cells.values() if position(cell) not in explained]
    if meaning(line.first.text).is_heading and not any(map(is_name, line.texts)):
        cells = [line.first]
    return [number for cell in cells for number in _cell_points(cell)]


def _cell_points(cell: Cell) -> list[int]:
    name, _, last_word = cell.text.rstrip(".!").rpartition(" ")
    if is_plain_name(name) and stands_for_score(last_word):
        return [0]
    is_label = kind_of(cell.text) not in (Kind.FIGURE, Kind.NAME, Kind.REMARK)
    return [] if is_label else possible_points(cell.text)
