"""What each column of a table is, when the players run along its top."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from referee.importers.sheets.cells import Line, shown, unreadable
from referee.importers.sheets.figures import value
from referee.importers.sheets.names import player_name
from referee.importers.sheets.vocabulary import (
    KEYS,
    RANKS,
    SCORES,
    Kind,
    kind_of,
    meaning,
    qualified,
)
from referee.scoring.report import Finding
from referee.scoring.sheet import Cell
from referee.text.phrases import say

MAX_PLAYERS = 200

_LABELS = (*KEYS, *SCORES, *RANKS, Kind.START)


@dataclass
class Columns:
    players: dict[int, Cell] = field(default_factory=dict)
    # A player's further columns, such as their running total: whose, and of what kind.
    further: dict[int, tuple[int, Kind]] = field(default_factory=dict)
    keys: dict[Kind, int] = field(default_factory=dict)
    across: int | None = None
    winner: int | None = None
    skipped: list[Cell] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)


def sort_columns(header: Mapping[int, Cell], body: Sequence[Line]) -> Columns:
    below: dict[int, list[Cell]] = defaultdict(list)
    for line in body:
        for column, cell in line.cells.items():
            below[column].append(cell)
    order = sorted({*header, *below})
    if len(order) > MAX_PLAYERS:
        cause = say("A table has room for at most {most} players.", most=MAX_PLAYERS)
        unreadable(next(iter(header.values())), cause)
    kinds = {at: kind_of(header[at].text) if at in header else Kind.BLANK for at in order}
    columns = Columns()
    for at in reversed(order):
        if kinds[at] in KEYS and meaning(header[at].text).is_heading:
            _check_no_player(header[at], below[at])
            columns.keys[kinds[at]] = at
    if order[0] not in columns.keys.values() and _holds_labels(
        header.get(order[0]), below[order[0]]
    ):
        taken = columns.keys.keys() & {Kind.ROUND, Kind.GAME, Kind.NUMBER}
        columns.keys.setdefault(Kind.DATE if taken else Kind.NUMBER, order[0])
    order = [at for at in order if at not in columns.keys.values()]
    _find_players(columns, {at: header[at] for at in order if kinds[at] is Kind.NAME}, below)
    _find_further(columns, kinds)
    for at in order:
        if at not in columns.players and at not in columns.further:
            _sort_other(columns, at, header.get(at), below[at])
    _find_sum(columns, body)
    return columns


def _check_no_player(heading: Cell, cells: Sequence[Cell]) -> None:
    """Dato is a date in Norway, and a name in Georgia."""
    values = [value(cell.text) for cell in cells]
    are_points = values and all(points is not None and points < 200 for points in values)
    if kind_of(heading.text) is Kind.DATE and heading.column > 1 and are_points:
        cause = say(
            "{text} heads numbers. If it is a player's name, put ' in front of it.",
            text=shown(heading.text),
        )
        unreadable(heading, cause)


def _holds_labels(corner: Cell | None, cells: Sequence[Cell]) -> bool:
    kind = kind_of(corner.text) if corner else Kind.BLANK
    if corner is None or kind not in (Kind.NAME, Kind.REMARK, *SCORES, *RANKS):
        return True
    numbers = [n for cell in cells if (n := value(cell.text)) is not None]
    labels = [cell for cell in cells if kind_of(cell.text) in _LABELS]
    counts = numbers == list(range(1, len(numbers) + 1))
    if not counts or not (labels or numbers):
        return False
    if kind is Kind.NAME and not labels and len(numbers) == 2:
        cause = say(
            "{text} is followed by 1 and 2, and could be a player or the rounds' heading. "
            "Label the rounds under the heading Round.",
            text=shown(corner.text),
        )
        unreadable(corner, cause)
    return kind is not Kind.NAME or bool(labels) or len(numbers) > 2


def _find_players(
    columns: Columns, named: Mapping[int, Cell], below: Mapping[int, Sequence[Cell]]
) -> None:
    """Of "Ann", "Ann total" and "Ann phase", only the first is a player."""
    split = {at: parts for at, cell in named.items() if (parts := qualified(cell.text))}
    plain = {cell.text: at for at, cell in named.items() if at not in split}
    if len(split) == 1 and not any(name in plain for name, _ in split.values()):
        split = {}
    owners = dict(plain)
    for at, (name, kind) in sorted(split.items(), key=lambda item: item[1][1].value):
        if owners.setdefault(name, at) != at:
            columns.further[at] = owners[name], kind
    all_qualified = bool(split) and not any(name in plain for name, _ in split.values())
    endings = {at: _ending(cell.text, owners) for at, cell in named.items() if at not in split}
    shared = Counter(endings.values())
    described = {at for at, ending in endings.items() if ending and shared[ending] > 1}
    for at, cell in named.items():
        if at in split and at not in columns.further:
            columns.players[at] = replace(cell, text=split[at][0])
        elif not (at in split or all_qualified or at in described or _holds_words(below[at])):
            columns.players[at] = cell


def _ending(text: str, names: Mapping[str, int]) -> str:
    """What follows another column's whole heading in this one."""
    start, _, ending = text.replace("_", " ").rpartition(" ")
    return ending if start in names and len(ending.strip(".")) > 2 else ""


def _holds_words(cells: Sequence[Cell]) -> bool:
    return len(cells) > 1 and all(cell.text[:2].isalpha() for cell in cells)


def _find_further(columns: Columns, kinds: Mapping[int, Kind]) -> None:
    """A column of one kind after every player is theirs, as in Ann, Total, Bob, Total."""
    after = {kinds.get(at + 1) for at in columns.players}
    kind = after.pop() if len(columns.players) > 1 and len(after) == 1 else None
    if kind is not None and kind in (*SCORES, *RANKS, Kind.BLANK):
        columns.further.update({at + 1: (at, kind) for at in columns.players})


def _sort_other(columns: Columns, at: int, heading: Cell | None, cells: Sequence[Cell]) -> None:
    """Nothing that might be somebody's points is passed over."""
    if heading is None:
        for cell in cells:
            if value(cell.text) is not None:
                cause = say(
                    "{text} belongs to no player. Is a name missing?", text=shown(cell.text)
                )
                unreadable(cell, cause)
        columns.skipped += [cell for cell in cells if kind_of(cell.text) not in SCORES]
        return
    label = meaning(heading.text)
    if label.kind in SCORES and columns.across is None:
        columns.across = at
    elif label.kind is Kind.WINNER and columns.winner is None:
        columns.winner = at
    elif cells and label.number is not None:
        player_name(heading)
    elif cells:
        columns.skipped.append(heading)


def _find_sum(columns: Columns, body: Sequence[Line]) -> None:
    """A last column that keeps adding up the others is their sum, whatever it is called."""
    if len(columns.players) < 3 or columns.across is not None:
        return
    *others, last = columns.players
    lines = [line.cells for line in body if last in line.cells]
    not_rounds = {*SCORES, *RANKS, Kind.START}
    lines = [cells for cells in lines if not not_rounds & {kind_of(c.text) for c in cells.values()}]
    matches = sum(
        value(cells[last].text)
        == sum(value(c.text) or 0 for at, c in cells.items() if at in others)
        for cells in lines
    )
    if matches < max(2, len(lines) - 1):
        return
    heading = columns.players[last]
    if matches > 2:
        columns.across = last
        del columns.players[last]
        return
    message = say(
        "{text} is read as a player, but could also be the sum of the others. "
        "If it is the sum, call it Total.",
        text=shown(heading.text),
    )
    columns.warnings.append(
        Finding(
            code="notation_uncertain",
            severity="warning",
            pointer=None,
            message=message,
            line=heading.line,
            column=heading.column,
        )
    )
