"""A table with the players along its top."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.importers.sheets import keys
from referee.importers.sheets.cells import Line, NoSheet, unreadable
from referee.importers.sheets.columns import Columns, sort_columns
from referee.importers.sheets.figures import value
from referee.importers.sheets.names import player_name
from referee.importers.sheets.ranks import winners_in
from referee.importers.sheets.rows import Label, Layout, Row
from referee.importers.sheets.tables import has_figures
from referee.importers.sheets.vocabulary import KEYS, RANKS, SCORES, Kind, is_name, kind_of, meaning
from referee.scoring.sheet import Cell
from referee.text.phrases import say

_NOT_ROUNDS = (*SCORES, *RANKS, Kind.START, Kind.REMARK)


def read_across(header: Line, body: Sequence[Line], *, turned: bool = False) -> Layout:
    """If `turned`, each line of `body` is a column of the sheet."""
    start = min(header.cells)
    prose = [line.first for line in body if _is_prose(line, start) and not turned]
    body = _lined_up(header, [line for line in body if turned or not _is_prose(line, start)])
    columns = sort_columns(header.cells, body)
    if not columns.players:
        unreadable(header.first, say("No player is named."), NoSheet)
    players = {at: player_name(cell) for at, cell in columns.players.items()}
    names = {players[at]: cell for at, cell in columns.players.items()}
    layout = Layout(list(players.values()), names, [], columns.skipped + prose, columns.warnings)
    for line, label in zip(body, _labels(header.cells, body, columns), strict=True):
        row = _row(line, label, columns, players)
        row.line, row.column = (None, line.first.column) if turned else (line.first.line, None)
        if label.kind is Kind.WINNER:
            for at, cell in line.cells.items():
                if cell not in label.cells:
                    row.ranks.winners |= winners_in(cell, names, players.get(at))
        elif columns.winner in line.cells:
            row.ranks.winners = winners_in(line.cells[columns.winner or 0], names)
        layout.rows.append(row)
    return layout


def _is_prose(line: Line, first_column: int) -> bool:
    is_word = kind_of(line.first.text) in (Kind.NAME, Kind.REMARK) and not has_figures(line)
    under_first = min(line.cells) <= first_column
    return is_word and under_first and (len(line.cells) == 1 or " " in line.first.text)


def _lined_up(header: Line, body: Sequence[Line]) -> list[Line]:
    """A line typed with its label in front is one cell wider than bare names above it."""
    start, end = min(header.cells), max(header.cells)

    def is_wider(line: Line) -> bool:
        return min(line.cells) == start and max(line.cells) == end + 1

    def shifted(line: Line) -> Line:
        return replace(line, cells={at - 1: cell for at, cell in line.cells.items()})

    if not is_name(header.first.text):
        return list(body)
    numbers = [value(line.first.text) for line in body if is_wider(line)]
    numbers = [number for number in numbers if number is not None]
    counts = bool(body) and is_wider(body[0]) and numbers == list(range(1, len(numbers) + 1))
    has_corner = any(
        len(line.cells) > 1 and not is_wider(line) and kind_of(line.first.text) in SCORES
        for line in body
    )

    def is_labelled(line: Line) -> bool:
        if value(line.first.text) is not None:
            return counts and is_wider(line)
        is_alone = len(line.cells) == 1 and kind_of(line.first.text) in SCORES
        return min(line.cells) == start and (is_wider(line) or (is_alone and not has_corner))

    return [shifted(line) if is_labelled(line) else line for line in body]


def _labels(header: Mapping[int, Cell], body: Sequence[Line], columns: Columns) -> list[Label]:
    headings = {k: header[at] for k, at in columns.keys.items() if at in header}
    headings = {kind: cell for kind, cell in headings.items() if kind_of(cell.text) is kind}
    own = [_own_label(line, columns) for line in body]
    keyed = [
        {kind: line.cells[at] for kind, at in columns.keys.items() if at in line.cells}
        for line, label in zip(body, own, strict=True)
        if label is None
    ]
    finest = keys.finest_key(keyed)
    has_totals = any(label and label.kind in SCORES for label in own)
    is_group = finest is not None and _spans_rows(keyed, finest, has_totals=has_totals)
    found = iter(keys.labels(headings, keyed, None if is_group else finest))
    labels: list[Label] = []
    for label in own:
        if label is None:
            labels.append(next(found))
        else:
            labels.append(replace(label, group=labels[-1].group) if labels else label)
    first = next((label.group for label in labels if label.group), ())
    return [label if label.group else replace(label, group=first) for label in labels]


def _own_label(line: Line, columns: Columns) -> Label | None:
    """That of a line which is no round, such as the totals, in whichever column it stands."""
    beside = [cell for at, cell in line.cells.items() if at not in columns.players]
    keyed = [line.cells[at] for at in columns.keys.values() if at in line.cells]
    for cell in keyed or beside:
        label = meaning(cell.text)
        if label.kind in _NOT_ROUNDS and label.is_heading and "nimmt" not in cell.text.lower():
            return Label(label.kind, None, (cell,))
        if label.kind in (*KEYS, Kind.PLAYER) and label.is_heading:
            return Label(Kind.REMARK, None, (cell,))
    return None


def _spans_rows(keyed: Sequence[keys.Keyed], kind: Kind, *, has_totals: bool) -> bool:
    """Whether a game or date stands once, or over and over, beside unlabelled rounds."""
    if kind in (Kind.ROUND, Kind.NUMBER) or len(keyed) < 2:
        return False
    if any(kind not in row for row in keyed[:-1]) or sum(kind in row for row in keyed) == 1:
        return True
    distinct = {tuple(cell.text for cell in row.values()) for row in keyed}
    if kind is Kind.DATE and has_totals:
        return len(distinct) == 1
    return len(distinct) < len(keyed)


def _row(line: Line, label: Label, columns: Columns, players: Mapping[int, str]) -> Row:
    row = Row(label, {}, ruled=line.ruled, across=line.cells.get(columns.across or -1))
    for at, cell in line.cells.items():
        if at in players:
            row.cells[players[at]] = cell
        elif at in columns.further and (further := columns.further[at])[0] in players:
            player, kind = players[further[0]], further[1]
            if kind is Kind.WINNER:
                row.ranks.winners |= winners_in(cell, [player], player)
            else:
                (row.ranks.places if kind is Kind.PLACE else row.running)[player] = cell
    if label.kind in (*SCORES, *RANKS):  # These may stand in either of a player's columns.
        row.cells, row.running = row.running | row.cells, {}
    if label.kind is Kind.PLACE:
        row.ranks.places = row.cells
    return row
