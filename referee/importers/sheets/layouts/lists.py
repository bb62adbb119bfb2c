"""Reading scores that each stand beside a name: one to a line, or several pairs in a line."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.importers.sheets.cells.lines import Line
from referee.importers.sheets.cells.meanings import (
    KEYS,
    SCORES,
    Kind,
    is_figure,
    is_name,
    is_place,
    kind_of,
)
from referee.importers.sheets.cells.names import name_key, player_name
from referee.importers.sheets.layouts import keys
from referee.importers.sheets.layouts.blocks import Block, has_figures, is_section
from referee.importers.sheets.layouts.rows import Label, ParsedGame, Row
from referee.importers.sheets.layouts.winners import winners_in
from referee.scoring.sheet import Cell


class _Roster:
    """The players of a list, each under the name as it was first written."""

    def __init__(self) -> None:
        self.names: dict[str, Cell] = {}
        self._by_key: dict[str, str] = {}

    def enter(self, row: Row, name: Cell, points: Cell) -> str:
        """Put a player's points into the row, and return the player."""
        player = self._by_key.setdefault(name_key(name.text), player_name(name))
        self.names.setdefault(player, name)
        row.cells[player] = points
        row.other_cells.append(name)
        return player


def read_list(
    header: Mapping[int, Cell],
    body: Sequence[Line],
    side: int,
    keyed: Mapping[Kind, int],
    scores: Sequence[int],
) -> ParsedGame:
    """Read one score from each line. Beside rounds, a second of the `scores` is a running total."""
    kinds = {at: kind_of(cell.text) for at, cell in header.items()}
    by_kind = {kind: at for at, kind in reversed(kinds.items())}
    likeliest = (Kind.TAKEN, Kind.POINTS) if Kind.ROUND in keyed else (Kind.TAKEN, Kind.TOTAL)
    points, *more = sorted(scores, key=lambda at: [kinds.get(at) is not it for it in likeliest])
    running = more[0] if more and Kind.ROUND in keyed else -1
    roster, winners = _Roster(), []
    rows = _rows_of_lines(header, body, side, keyed)
    for line, row in rows:
        cells, name = line.cells, line.cells.get(side, line.first)
        row.counts = kinds.get(points, Kind.POINTS)
        row.other_cells += keys.keys_in(cells, keyed).values()
        if kind_of(name.text) in SCORES:
            row.across = cells.get(points)
            continue
        blank = Cell("", name.line, name.column + points - side)
        player = roster.enter(row, name, cells.get(points, blank))
        if cell := cells.get(running):
            row.running[player] = cell
        if cell := cells.get(by_kind.get(Kind.PLACE, -1)):
            row.ranks.places[player] = cell
        if cell := cells.get(by_kind.get(Kind.WINNER, -1)):
            winners.append((row, cell, player))
    for row, cell, player in winners:  # Only now are all of the row's players known.
        row.ranks.winners |= winners_in(cell, row.cells, player)
    distinct_rows = {id(row): row for _, row in rows}
    return ParsedGame(list(roster.names), roster.names, list(distinct_rows.values()))


def _rows_of_lines(
    header: Mapping[int, Cell], body: Sequence[Line], side: int, keyed: Mapping[Kind, int]
) -> list[tuple[Line, Row]]:
    """Pair each line with its row. Under one label, a name that comes again starts another row."""
    lines, line_keys, section = [], [], {}
    for line in body:
        if is_section(line):
            section = {Kind.ROUND: line.first}
        else:
            lines.append(line)
            line_keys.append(section | keys.keys_in(line.cells, keyed))
    filled = keys.filled_down(line_keys)
    labels = keys.labels(keys.keys_in(header, keyed), filled, keys.main_key(filled))
    names = [name_key(line.cells.get(side, line.first).text) for line in lines]
    is_sorted_by_player = len(set(Counter(names).values())) == 1 and len(set(names[:2])) == 1
    gaps_part_rows = not any(line_keys) and sum(line.after_gap for line in lines) < len(lines) / 2
    rows: dict[object, list[Row]] = defaultdict(list)
    rows_used: Counter[object] = Counter()
    found = []
    for line, label, name in zip(lines, labels, names, strict=True):
        key = label.group, label.kind, label.number, label.title.casefold()
        index = rows_used[key, name]
        if not is_sorted_by_player:
            starts_row = gaps_part_rows and line.after_gap
            index = max(index, len(rows[key]) - (0 if starts_row else 1))
        if index == len(rows[key]):
            rows[key].append(Row(_with_own_kind(label)))
        rows_used[key, name] = index + 1
        found.append((line, rows[key][index]))
    return found


def _with_own_kind(label: Label) -> Label:
    """Recognise a word such as "Total" that stands where the number of a round would."""
    kinds = [kind_of(cell.text) for cell in label.cells[:1]]
    return replace(label, kind=kinds[0]) if {*kinds} & {*SCORES, Kind.START} else label


def _pair_columns(line: Line) -> list[int]:
    """Return the columns of the names that a figure follows."""
    figures = {at for at, cell in line.cells.items() if is_figure(cell.text)}
    return [at for at, cell in line.cells.items() if at + 1 in figures and is_name(cell.text)]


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
    roster, rows, row_keys, twice = _Roster(), [], [], []
    headings: dict[Kind, Cell] = {}
    section: dict[Kind, Cell] = {}
    for line in block.body:
        cells, pairs, row = line.cells, _pair_columns(line), Row(Label())
        if len(pairs) < 2:
            section = {Kind.NUMBER: line.first} if is_section(line) else {}
            continue
        # In "1. Ann 19, 2. Bob 71" the ordinals belong to the players. One alone labels the line.
        ordinals = [at - 1 for at in pairs if at - 1 in cells]
        ordinals = [at for at in ordinals if kind_of(cells[at].text) is Kind.NUMBER]
        ordinals = ordinals if len(ordinals) > 1 else []
        for at in pairs:
            known = len(row.cells)
            player = roster.enter(row, cells[at], cells[at + 1])
            twice += [player] if len(row.cells) == known else []
            if at - 1 in ordinals and is_place(cells[at - 1].text):
                row.ranks.places[player] = cells[at - 1]
        for at in sorted(cells.keys() - {*pairs, *ordinals, *(at + 1 for at in pairs)}):
            kind = kind_of(header.get(at, cells[at]).text)
            follows_winner = at - 1 in cells and kind_of(cells[at - 1].text) is Kind.WINNER
            key = kind if kind in KEYS else Kind.NUMBER
            if kind_of(cells[at].text) is Kind.WINNER:
                continue
            if kind is Kind.WINNER or follows_winner:
                row.ranks.winners |= winners_in(cells[at], row.cells)
            elif kind is Kind.LEFT:
                row.counts = kind
            elif at < pairs[0] and key not in section and kind is not Kind.REMARK:
                section[key] = cells[at]
                headings |= keys.keys_in(header, {key: at})
        rows.append(row)
        row_keys.append(section)
        section = {}
    labels = keys.labels(headings, row_keys, keys.main_key(row_keys))
    for row, label, own in zip(rows, labels, row_keys, strict=True):
        totals = [kind for cell in own.values() if (kind := kind_of(cell.text)) in SCORES]
        row.label = replace(label, kind=totals[0]) if totals else label
    return ParsedGame([*roster.names, *twice], roster.names, rows)
