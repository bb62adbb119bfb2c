"""Deciding what each column is, in a table with the players along the top."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from referee.importers.sheets.cells.figures import value
from referee.importers.sheets.cells.lines import Line, quoted, refuse
from referee.importers.sheets.cells.meanings import (
    KEYS,
    RANKS,
    SCORES,
    Kind,
    kind_of,
    meaning,
    means,
)
from referee.importers.sheets.cells.names import player_name, split_heading
from referee.scoring.sheet import Cell
from referee.text.phrases import say

MAX_PLAYERS = 200

_NOT_ROUNDS = {*SCORES, *RANKS, Kind.START}


@dataclass
class Columns:
    players: dict[int, Cell] = field(default_factory=dict)
    # A player's extra columns, such as a running total: the player's own column, and the kind.
    extras: dict[int, tuple[int, Kind]] = field(default_factory=dict)
    keys: dict[Kind, int] = field(default_factory=dict)
    # The sum of all players' points.
    across: int | None = None
    winner: int | None = None


def classify_columns(header: Mapping[int, Cell], body: Sequence[Line]) -> Columns:
    below: dict[int, list[Cell]] = defaultdict(list)
    for line in body:
        for column, cell in line.cells.items():
            below[column].append(cell)
    order = sorted({*header, *below})
    if len(order) > MAX_PLAYERS:
        cause = say("A table has room for at most {most} players.", most=MAX_PLAYERS)
        refuse(next(iter(header.values())), cause)
    kinds = {at: kind_of(header[at].text) if at in header else Kind.BLANK for at in order}
    columns, first = Columns(), order[0]
    for at in reversed(order):
        if kinds[at] in KEYS and meaning(header[at].text).is_heading:
            _refuse_points_as_dates(header[at], below[at])
            columns.keys[kinds[at]] = at
    if first not in columns.keys.values() and _holds_labels(header.get(first), below[first]):
        is_numbered = columns.keys.keys() & {Kind.ROUND, Kind.GAME, Kind.NUMBER}
        columns.keys.setdefault(Kind.DATE if is_numbered else Kind.NUMBER, first)
    order = [at for at in order if at not in columns.keys.values()]
    _find_players(columns, {at: header[at] for at in order if kinds[at] is Kind.NAME}, below)
    # If the same kind of column follows every player, as in "Ann, Total, Bob, Total", it is theirs.
    kind, *other_kinds = {kinds.get(at + 1) for at in columns.players} or {None}
    if len(columns.players) > 1 and not other_kinds and kind in (*SCORES, *RANKS, Kind.BLANK):
        columns.extras.update({at + 1: (at, kind) for at in columns.players})
    for at in order:
        if at not in columns.players and at not in columns.extras:
            _classify_other(columns, at, header.get(at), below[at])
    if len(columns.players) > 2 and columns.across is None and _ends_with_sums(columns, body):
        columns.across, _ = columns.players.popitem()
    return columns


def _refuse_points_as_dates(heading: Cell, cells: Sequence[Cell]) -> None:
    values = [value(cell.text) for cell in cells]
    are_points = values and all(points is not None and points < 200 for points in values)
    if kind_of(heading.text) is Kind.DATE and heading.column > 1 and are_points:
        cause = say(
            "There are numbers under {text}. If it is a player's name, put ' in front of it.",
            text=quoted(heading.text),
        )
        refuse(heading, cause)


def _holds_labels(corner: Cell | None, cells: Sequence[Cell]) -> bool:
    """Return whether the first column labels the rows, rather than being a player's."""
    kind = kind_of(corner.text) if corner else Kind.BLANK
    if corner is None or kind not in (Kind.NAME, Kind.REMARK, *SCORES, *RANKS):
        return True
    numbers = [number for cell in cells if (number := value(cell.text)) is not None]
    has_labels = any(kind_of(cell.text) in (*KEYS, *_NOT_ROUNDS) for cell in cells)
    if numbers != list(range(1, len(numbers) + 1)) or not (has_labels or numbers):
        return False
    if kind is Kind.NAME and not has_labels and len(numbers) == 2:
        cause = say(
            "{text} is followed by 1 and 2, so it could be a player or a heading for the rounds. "
            "Put the round numbers under the heading Round.",
            text=quoted(corner.text),
        )
        refuse(corner, cause)
    return kind is not Kind.NAME or has_labels or len(numbers) > 2


def _find_players(
    columns: Columns, named: Mapping[int, Cell], below: Mapping[int, Sequence[Cell]]
) -> None:
    """Find the players and their extra columns. Of "Ann" and "Ann total", only Ann is a player."""
    split = {at: parts for at, cell in named.items() if (parts := split_heading(cell.text))}
    owners = {cell.text: at for at, cell in named.items() if at not in split}
    has_plain_owner = any(name in owners for name, _ in split.values())
    if len(split) == 1 and not has_plain_owner:
        split = {}
    for at, (name, kind) in sorted(split.items(), key=lambda item: item[1][1].value):
        if owners.setdefault(name, at) != at:
            columns.extras[at] = owners[name], kind
    # Columns such as "Ann phase" and "Bob phase" describe the players.
    endings = {at: _word_after_name(cell.text, owners) for at, cell in named.items()}
    ending_counts = Counter(endings.values())
    for at, cell in named.items():
        is_description = endings[at] and ending_counts[endings[at]] > 1
        is_plain = at not in split and (has_plain_owner or not split)
        if at in split and at not in columns.extras:
            columns.players[at] = replace(cell, text=split[at][0])
        elif is_plain and not is_description and not _holds_words(below[at]):
            columns.players[at] = cell


def _word_after_name(text: str, names: Mapping[str, int]) -> str:
    start, _, ending = text.replace("_", " ").rpartition(" ")
    return ending if start in names and len(ending.strip(".")) > 2 else ""


def _holds_words(cells: Sequence[Cell]) -> bool:
    are_words = (cell.text[:2].isalpha() and not means("absent", cell.text) for cell in cells)
    return len(cells) > 1 and all(are_words)


def _classify_other(columns: Columns, at: int, heading: Cell | None, cells: Sequence[Cell]) -> None:
    if heading is None:
        for cell in cells:
            if value(cell.text) is not None:
                text = quoted(cell.text)
                refuse(cell, say("{text} belongs to no player. Is a name missing?", text=text))
    elif kind_of(heading.text) in SCORES and columns.across is None:
        columns.across = at
    elif kind_of(heading.text) is Kind.WINNER and columns.winner is None:
        columns.winner = at
    elif cells and meaning(heading.text).number is not None:
        player_name(heading)  # Refuses a number as a name.


def _ends_with_sums(columns: Columns, body: Sequence[Line]) -> bool:
    """Return whether the last player's column is really the sum of the others, but for one slip."""
    *others, last = columns.players
    rounds = [
        {at: value(cell.text) or 0 for at, cell in line.cells.items()}
        for line in body
        if last in line.cells and _NOT_ROUNDS.isdisjoint(map(kind_of, line.texts))
    ]
    sums = sum(0 != line[last] == sum(line.get(at, 0) for at in others) for line in rounds)
    return sums >= max(3, len(rounds) - 1)
