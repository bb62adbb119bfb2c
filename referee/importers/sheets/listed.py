"""Scores that each stand beside a name: one to a line, or several in a line."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.importers.sheets import keys
from referee.importers.sheets.cells import Line
from referee.importers.sheets.names import player_name, spelling
from referee.importers.sheets.prose import winner_in
from referee.importers.sheets.ranks import winners_in
from referee.importers.sheets.rows import Label, Layout, Row
from referee.importers.sheets.tables import Table, has_figures, is_section
from referee.importers.sheets.vocabulary import (
    KEYS,
    SCORES,
    Kind,
    is_figure,
    is_name,
    is_place,
    kind_of,
)
from referee.scoring.sheet import Cell


def read_list(
    header: Mapping[int, Cell],
    body: Sequence[Line],
    side: int,
    keyed: Mapping[Kind, int],
    scores: Sequence[int],
) -> Layout:
    """One line for each score. A second column of `scores` beside rounds is a running total."""
    kinds = {at: kind_of(cell.text) for at, cell in header.items()}
    likeliest = (Kind.TAKEN, Kind.POINTS) if Kind.ROUND in keyed else (Kind.TAKEN, Kind.TOTAL)
    points, *more = sorted(scores, key=lambda at: [kinds.get(at) is not it for it in likeliest])
    running = more[0] if more and Kind.ROUND in keyed else None
    place, winner = (
        next((at for at in kinds if kinds[at] is k), None) for k in (Kind.PLACE, Kind.WINNER)
    )
    used = {side, points, running, place, winner, *keyed.values()}
    layout = Layout([], {}, skipped=[cell for at, cell in header.items() if at not in used])
    lines = [line for line in body if not is_section(line)]
    named = []
    spelt: dict[str, str] = {}
    for line, row in zip(lines, _rows(layout, header, body, side, keyed), strict=True):
        row.counts = kinds.get(points, Kind.POINTS)
        cells, name = line.cells, line.cells.get(side, line.first)
        if kind_of(name.text) in SCORES:
            row.across = cells.get(points)
            continue
        player = _player(name, layout, spelt)
        row.cells[player] = cells.get(points) or Cell("", name.line, name.column + points - side)
        for at, into in (running, row.running), (place, row.ranks.places):
            if at is not None and at in cells:
                into[player] = cells[at]
        if winner is not None and winner in cells:
            named.append((row, cells[winner], player))
    for row, cell, player in named:
        row.ranks.winners |= winners_in(cell, row.cells, player)
    layout.players = list(layout.names)
    return layout


def _player(cell: Cell, layout: Layout, spelt: dict[str, str]) -> str:
    """Under the name as it was first written."""
    player = spelt.setdefault(spelling(cell.text), player_name(cell))
    layout.names.setdefault(player, cell)
    return player


def _rows(
    layout: Layout,
    header: Mapping[int, Cell],
    body: Sequence[Line],
    side: int,
    keyed: Mapping[Kind, int],
) -> list[Row]:
    """The row of each line but the sections. Under one label, a name twice starts another."""
    lines, rows, section = [], [], {}
    for line in body:
        if is_section(line):
            section = {Kind.ROUND: line.first}
        else:
            lines.append(line)
            rows.append(section | {k: line.cells[a] for k, a in keyed.items() if a in line.cells})
    filled = keys.filled_down(rows)
    headings = {kind: header[at] for kind, at in keyed.items()}
    labels = [_own(label) for label in keys.labels(headings, filled, keys.finest_key(filled))]
    names = [spelling(line.cells.get(side, line.first).text) for line in lines]
    by_player = len(set(Counter(names).values())) == 1 and names[0] == names[1 % len(names)]
    by_gaps = not any(rows) and not by_player and _gaps_part_games(lines, names)
    made: dict[tuple[object, ...], list[Row]] = {}
    seen: Counter[tuple[object, ...]] = Counter()
    found = []
    for line, label, name in zip(lines, labels, names, strict=True):
        key = (label.group, label.kind, label.number, label.title.casefold())
        own = made.setdefault(key, [])
        index = seen[key, name] if by_player else len(own) - 1
        if not by_player and (
            not own or seen[key, name] == len(own) or (by_gaps and line.after_gap)
        ):
            index = len(own)
        if index == len(own):
            own.append(Row(label))
            layout.rows.append(own[-1])
        seen[key, name] = index + 1
        found.append(own[index])
    return found


def _gaps_part_games(lines: Sequence[Line], names: Sequence[str]) -> bool:
    return sum(line.after_gap for line in lines) < len(names) / 2


def _own(label: Label) -> Label:
    """The totals may stand where a round's number does."""
    kind = kind_of(label.cells[0].text) if label.kind is Kind.NAME else label.kind
    return replace(label, kind=kind) if kind in (*SCORES, Kind.START) else label


def _pairs(line: Line) -> list[int]:
    """The columns of the names that a figure follows."""
    cells = line.cells
    return [
        at
        for at, cell in cells.items()
        if is_name(cell.text) and at + 1 in cells and is_figure(cells[at + 1].text)
    ]


def _ordinals(line: Line, pairs: Sequence[int]) -> dict[int, Cell]:
    """Those before the names, as in "1. Ann 19, 2. Bob 71". One alone numbers the line."""
    before = {at - 1: line.cells[at - 1] for at in pairs if at - 1 in line.cells}
    ordinals = {at: cell for at, cell in before.items() if kind_of(cell.text) is Kind.NUMBER}
    return ordinals if len(ordinals) > 1 else {}


def has_pairs(table: Table) -> bool:
    """Whether its lines are like "Friday: Ann 41, Bob 28"."""
    lines = [line for line in table.body if has_figures(line)]

    def is_paired(line: Line) -> bool:
        pairs = _pairs(line)
        after = [cell for at, cell in line.cells.items() if pairs and at > pairs[0]]
        return len(pairs) > 1 and sum(is_figure(cell.text) for cell in after) == len(pairs)

    return 2 * sum(map(is_paired, lines)) > len(lines)


def read_pairs(table: Table) -> Layout:
    header = table.header.cells if table.header else {}
    layout = Layout([], {})
    keyed = []
    spelt: dict[str, str] = {}
    headings: dict[Kind, Cell] = {}
    section: dict[Kind, Cell] = {}
    for line in table.body:
        pairs, row, labels = _pairs(line), Row(Label()), dict(section)
        if not pairs:
            section = {Kind.NUMBER: line.first} if is_section(line) else {}
            layout.skipped += [] if section else [line.first]
            continue
        for at in pairs:
            player = _player(line.cells[at], layout, spelt)
            layout.players += [player] * (player in row.cells) * 2
            row.cells[player] = line.cells[at + 1]
        ordinals = _ordinals(line, pairs)
        for at, cell in ordinals.items():
            if is_place(cell.text):
                row.ranks.places[_player(line.cells[at + 1], layout, spelt)] = cell
            else:
                layout.skipped.append(header.get(at, cell))
        kind = Kind.BLANK
        for at, cell in line.cells.items():
            follows, kind = kind, kind_of(header.get(at, cell).text)
            if (
                at in pairs
                or at in ordinals
                or at - 1 in pairs
                or kind_of(cell.text) is Kind.WINNER
            ):
                continue
            if Kind.WINNER in (kind, follows):
                row.ranks.winners |= winners_in(cell, row.cells)
            elif names := winner_in(cell.text):
                row.ranks.winners |= winners_in(replace(cell, text=names), row.cells)
            elif at < pairs[0] and (key := kind if kind in KEYS else Kind.NUMBER) not in labels:
                labels[key] = cell
                headings |= {key: header[at]} if at in header else {}
            else:
                layout.skipped.append(header.get(at, cell))
        keyed.append(labels)
        layout.rows.append(row)
        section = {}
    labelled = keys.labels(headings, keyed, keys.finest_key(keyed))
    for row, label, own in zip(layout.rows, labelled, keyed, strict=True):
        totals = [cell for cell in own.values() if kind_of(cell.text) in SCORES]
        row.label = replace(label, kind=kind_of(totals[0].text)) if totals else label
    layout.players = [*layout.names, *dict.fromkeys(layout.players)]
    return layout
