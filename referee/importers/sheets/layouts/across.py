"""Reading a table with the players along the top."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.importers.sheets.cells.figures import value
from referee.importers.sheets.cells.lines import Line, NoSheet, refuse
from referee.importers.sheets.cells.meanings import (
    KEYS,
    RANKS,
    SCORES,
    Kind,
    is_name,
    kind_of,
    meaning,
)
from referee.importers.sheets.cells.names import player_name
from referee.importers.sheets.layouts import keys
from referee.importers.sheets.layouts.blocks import has_figures
from referee.importers.sheets.layouts.columns import Columns, classify_columns
from referee.importers.sheets.layouts.rows import Label, ParsedGame, Row
from referee.importers.sheets.layouts.winners import winners_in
from referee.scoring.sheet import Cell
from referee.text.phrases import say


def read_across(header: Line, body: Sequence[Line], *, transposed: bool = False) -> ParsedGame:
    """Return the table's rows. If it is `transposed`, each line is a column of the sheet."""
    body = _lined_up(header, [line for line in body if transposed or not _is_prose(line, header)])
    columns = classify_columns(header.cells, body)
    if not columns.players:
        refuse(header.first, say("No player is named."), NoSheet)
    players = {at: player_name(cell) for at, cell in columns.players.items()}
    names = {players[at]: cell for at, cell in columns.players.items()}
    rows = []
    for line, label in zip(body, _labels(header.cells, body, columns), strict=True):
        row = _row(line, label, columns, players)
        row.line, row.column = (None, line.first.column) if transposed else (line.first.line, None)
        for at, cell in line.cells.items():
            if cell not in label.cells and (label.kind is Kind.WINNER or at == columns.winner):
                row.ranks.winners |= winners_in(cell, names, players.get(at))
        rows.append(row)
    return ParsedGame(list(players.values()), names, rows)


def _is_prose(line: Line, header: Line) -> bool:
    is_words = kind_of(line.first.text) in (Kind.NAME, Kind.REMARK) and not has_figures(line)
    at_margin = min(line.cells) <= min(header.cells)
    return is_words and at_margin and (len(line.cells) == 1 or " " in line.first.text)


def _lined_up(header: Line, body: Sequence[Line]) -> list[Line]:
    """Shift labelled lines one column to the left, if the names above them have no corner cell."""
    start, end = min(header.cells), max(header.cells)
    if not body or not is_name(header.first.text):
        return list(body)

    def is_wider(line: Line) -> bool:
        return min(line.cells) == start and max(line.cells) == end + 1

    numbers = [n for line in body if is_wider(line) and (n := value(line.first.text)) is not None]
    is_numbered = is_wider(body[0]) and numbers == list(range(1, len(numbers) + 1))
    totals = [line for line in body if kind_of(line.first.text) in SCORES]
    has_corner = any(len(line.cells) > 1 and not is_wider(line) for line in totals)
    lined_up = []
    for line in body:
        is_labelled = is_wider(line) and (is_numbered or value(line.first.text) is None)
        is_lone_label = list(line.cells) == [start] and kind_of(line.first.text) in SCORES
        if is_labelled or (is_lone_label and not has_corner):
            line = replace(line, cells={at - 1: cell for at, cell in line.cells.items()})
        lined_up.append(line)
    return lined_up


def _labels(header: Mapping[int, Cell], body: Sequence[Line], columns: Columns) -> list[Label]:
    headings = keys.keys_in(header, columns.keys)
    headings = {kind: cell for kind, cell in headings.items() if kind_of(cell.text) is kind}
    special = [_special_label(line, columns) for line in body]
    ordinary = [line for line, label in zip(body, special, strict=True) if label is None]
    keyed = [keys.keys_in(line.cells, columns.keys) for line in ordinary]
    main = keys.main_key(keyed)
    has_totals = any(label and label.kind in SCORES for label in special)
    if main and _spans_rows(keyed, main, has_totals=has_totals):
        main = None
    by_keys = keys.labels(headings, keyed, main)
    # A special line belongs to the group of the line above it.
    group, remaining = by_keys[0].group if by_keys else (), iter(by_keys)
    labels = []
    for label in special:
        labels.append(replace(label, group=group) if label else next(remaining))
        group = labels[-1].group
    return labels


def _special_label(line: Line, columns: Columns) -> Label | None:
    """Return the label of a line that is no round or game, such as the totals."""
    beside = [cell for at, cell in line.cells.items() if at not in columns.players]
    for cell in keys.keys_in(line.cells, columns.keys).values() or beside:
        label = meaning(cell.text)
        if label.is_heading and "nimmt" not in cell.text.lower():
            kind = Kind.REMARK if label.kind in (*KEYS, Kind.PLAYER) else label.kind
            return Label(kind, None, (cell,))
    return None


def _spans_rows(keyed: Sequence[keys.Keys], kind: Kind, *, has_totals: bool) -> bool:
    """Return whether one game or date covers several lines, which are then its rounds."""
    if kind in (Kind.ROUND, Kind.NUMBER) or len(keyed) < 2:
        return False
    if any(kind not in row for row in keyed[:-1]) or sum(kind in row for row in keyed) == 1:
        return True
    distinct = {tuple(cell.text for cell in row.values()) for row in keyed}
    return len(distinct) == 1 if kind is Kind.DATE and has_totals else len(distinct) < len(keyed)


def _row(line: Line, label: Label, columns: Columns, players: Mapping[int, str]) -> Row:
    row = Row(label, ruled=line.ruled, across=line.cells.get(columns.across or -1))
    for at, cell in line.cells.items():
        owner, kind = columns.extras.get(at, (at, None))
        if owner not in players:
            continue
        player = players[owner]
        if kind is None:
            row.cells[player] = cell
        elif kind is Kind.WINNER:
            row.ranks.winners |= winners_in(cell, [player], player)
        else:
            (row.ranks.places if kind is Kind.PLACE else row.running)[player] = cell
    if label.kind in (*SCORES, *RANKS):  # These may stand in any of a player's columns.
        row.cells, row.running = row.running | row.cells, {}
    if label.kind is Kind.PLACE:
        row.ranks.places = row.cells
    return row
