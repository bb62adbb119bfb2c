"""Reading scores that each stand beside a name: one to a line, or several pairs in a line."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from referee.importers.sheets.cells.lines import Line
from referee.importers.sheets.cells.meanings import (
    KEYS,
    RANKS,
    SCORES,
    Kind,
    is_figure,
    is_name,
    is_place,
    kind_of,
    meaning,
)
from referee.importers.sheets.cells.names import name_key, player_name
from referee.importers.sheets.cells.statements import winners_in
from referee.importers.sheets.layouts import keys
from referee.importers.sheets.layouts.blocks import Block, has_figures, is_section
from referee.importers.sheets.layouts.rows import ParsedGame, Row
from referee.scoring.sheet import Cell


class Group(NamedTuple):
    """The lines of one round or one game, with a player in each."""

    keys: keys.Keys
    lines: list[Line]


class _Roster:
    """The players of a list, each under the name as it was first written."""

    def __init__(self) -> None:
        self.players: list[str] = []
        self.names: dict[str, Cell] = {}
        self._by_key: dict[str, str] = {}

    def enter(self, row: Row, name: Cell, points: Cell) -> str:
        """Put a player's points into the row, and return the player."""
        player = self._by_key.setdefault(name_key(name.text), player_name(name))
        if player not in self.names or player in row.cells:
            self.players.append(player)
        self.names.setdefault(player, name)
        row.cells[player] = points
        row.other_cells.append(name)
        return player


def group_lines(body: Sequence[Line], side: int, keyed: Mapping[Kind, int]) -> list[Group]:
    """Put the lines with the same keys together. A name that comes again starts another group."""
    lines, line_keys, section = [], [], {}
    for line in body:
        if is_section(line):
            section = {Kind.ROUND: line.first}
        else:
            lines.append(line)
            line_keys.append(section | keys.keys_in(line.cells, keyed))
    names = [name_key(line.text(side) or line.first.text) for line in lines]
    is_sorted_by_player = len(set(Counter(names).values())) == 1 and len(set(names[:2])) == 1
    gaps_part_groups = not any(line_keys) and sum(line.after_gap for line in lines) < len(lines) / 2
    groups: dict[tuple[object, int], Group] = {}
    # By keys, and by keys and name: the number of the latest group that has them.
    latest: Counter[object] = Counter()
    for line, own, name in zip(lines, keys.filled_down(line_keys), names, strict=True):
        key = frozenset((kind, cell.text.casefold()) for kind, cell in own.items())
        current = 0 if is_sorted_by_player else latest[key] + (gaps_part_groups and line.after_gap)
        latest[key] = latest[key, name] = max(current, latest[key, name] + 1)
        groups.setdefault((key, latest[key]), Group(own, [])).lines.append(line)
    return list(groups.values())


def read_list(
    header: Mapping[int, Cell],
    groups: Sequence[Group],
    side: int,
    keyed: Mapping[Kind, int],
    scores: Sequence[int],
) -> ParsedGame:
    """Read a row from each group. Beside rounds, a second of the `scores` is a running total."""
    kinds = {at: kind_of(cell.text) for at, cell in header.items()}
    by_kind = {kind: at for at, kind in reversed(kinds.items())}
    likeliest = (Kind.TAKEN, Kind.POINTS) if Kind.ROUND in keyed else (Kind.TAKEN, Kind.TOTAL)
    points, *more = sorted(scores, key=lambda at: [kinds.get(at) is not it for it in likeliest])
    running = more[0] if more and Kind.ROUND in keyed else -1
    roster = _Roster()
    rows = [Row(keys=group.keys, counts=kinds.get(points, Kind.POINTS)) for group in groups]
    keys.label(rows, keys.keys_in(header, keyed), keys.main_key(rows))
    for row, group in zip(rows, groups, strict=True):
        players = {}
        for line in group.lines:
            name = line.cells.get(side, line.first)
            row.other_cells += keys.keys_in(line.cells, keyed).values()
            if kind_of(name.text) in SCORES:
                row.across = line.cells.get(points)
            else:
                blank = Cell("", name.line, name.column + points - side)
                players[roster.enter(row, name, line.cells.get(points, blank))] = line.cells
        for player, cells in players.items():
            if cell := cells.get(running):
                row.running[player] = cell
            if cell := cells.get(by_kind.get(Kind.PLACE, -1)):
                row.ranks.places[player] = cell
            if cell := cells.get(by_kind.get(Kind.WINNER, -1)):
                row.ranks.winners |= winners_in(cell, players, player)
    return ParsedGame(roster.players, roster.names, rows)


def _pair_columns(line: Line) -> list[int]:
    """Return the columns of the names that a figure follows."""
    return [at for at in line.cells if is_figure(line.text(at + 1)) and is_name(line.text(at))]


def has_pairs(block: Block) -> bool:
    """Return whether the points are mostly in lines like "Friday: Ann 41, Bob 28"."""
    paired = unpaired = 0
    for line in filter(has_figures, block.body):
        pairs = _pair_columns(line)
        after = [cell.text for at, cell in line.cells.items() if pairs and at > pairs[0]]
        if len(pairs) > 1 and sum(map(is_figure, after)) == len(pairs):
            # A word in lower case, as in "Ann 26 plus 14", is less likely to be a name.
            paired += max(1, sum(not line.cells[at].text.islower() for at in pairs))
        else:
            unpaired += 1
    return paired > unpaired


def read_pairs(block: Block) -> ParsedGame:
    """Read a row from each line of pairs."""
    header = block.header.cells if block.header else {}
    roster, rows = _Roster(), list[Row]()
    for above, line in zip([None, *block.body], block.body, strict=False):
        cells, pairs, row = line.cells, _pair_columns(line), Row()
        # Below labelled lines, one that starts with a word such as "Average" is left unread.
        start = above if above and above.first.line == line.first.line else line
        first = meaning(start.first.text)
        is_remark = first.kind is Kind.REMARK and first.is_heading and rows and rows[-1].keys
        if len(pairs) < 2 or is_remark:
            continue
        row.keys = {Kind.NUMBER: above.first} if above and is_section(above) else {}
        # In "1. Ann 19, 2. Bob 71" the ordinals belong to the players. One alone labels the line.
        ordinals = [at - 1 for at in pairs if kind_of(line.text(at - 1)) is Kind.NUMBER]
        ordinals = ordinals if len(ordinals) > 1 else []
        for at in pairs:
            player = roster.enter(row, cells[at], cells[at + 1])
            if at - 1 in ordinals and is_place(line.text(at - 1)):
                row.ranks.places[player] = cells[at - 1]
        for at in sorted(cells.keys() - {*pairs, *ordinals, *(at + 1 for at in pairs)}):
            kind = kind_of(header.get(at, cells[at]).text)
            if Kind.WINNER in (kind, kind_of(line.text(at - 1))) and is_name(line.text(at)):
                row.ranks.winners |= winners_in(cells[at], row.cells)
            elif kind is Kind.LEFT:
                row.counts = kind
            elif at < pairs[0] and kind not in (Kind.REMARK, *RANKS):
                row.keys.setdefault(kind if kind in KEYS else Kind.NUMBER, cells[at])
        rows.append(row)
    headings = {kind_of(cell.text): cell for cell in header.values()}
    keys.label(rows, headings, keys.main_key(rows))
    return ParsedGame(roster.players, roster.names, rows)
