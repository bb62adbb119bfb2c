"""Reading a table with the players along the top."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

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
from referee.importers.sheets.cells.statements import winners_in
from referee.importers.sheets.layouts import keys
from referee.importers.sheets.layouts.blocks import has_figures
from referee.importers.sheets.layouts.columns import Columns, classify_columns
from referee.importers.sheets.layouts.rows import ParsedGame, Row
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
    rows = _labelled_rows(header.cells, body, columns)
    for line, row in zip(body, rows, strict=True):
        _fill(row, line, columns, players)
        row.line, row.column = (None, line.first.column) if transposed else (line.first.line, None)
        for at, cell in line.cells.items():
            owner, kind = columns.extras.get(at, (at, None))
            if cell not in row.labels and (Kind.WINNER in (row.kind, kind) or at == columns.winner):
                row.ranks.winners |= winners_in(cell, names, players.get(owner))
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


def _labelled_rows(header: Mapping[int, Cell], body: Sequence[Line], columns: Columns) -> list[Row]:
    headings = keys.keys_in(header, columns.keys)
    headings = {kind: cell for kind, cell in headings.items() if kind_of(cell.text) is kind}
    rows = [_empty_row(line, columns) for line in body]
    played = [row for row in rows if row.kind is Kind.BLANK]
    main = keys.main_key(played)
    has_totals = any(row.kind in SCORES for row in rows)
    spans_rows = main and _spans_rows([row.keys for row in played], main, has_totals=has_totals)
    keys.label(played, headings, None if spans_rows else main)
    for above, row in pairwise([*played[:1], *rows]):
        row.group = row.group or above.group  # Totals and the like go with the line above.
    return rows


def _empty_row(line: Line, columns: Columns) -> Row:
    """Return a row with the line's keys, or with its label if it is no round or game."""
    own = keys.keys_in(line.cells, columns.keys)
    beside = [cell for at, cell in line.cells.items() if at not in columns.players]
    for cell in own.values() or beside:
        label = meaning(cell.text)
        if label.is_heading and "nimmt" not in cell.text.lower():
            kind = Kind.REMARK if label.kind in (*KEYS, Kind.PLAYER) else label.kind
            return Row(kind, labels=(cell,))
    return Row(keys=own)


def _fill(row: Row, line: Line, columns: Columns, players: Mapping[int, str]) -> None:
    """Put each player's points, running total and place into the row."""
    row.ruled, row.across = line.ruled, line.cells.get(columns.across or -1)
    row.cells = {player: line.cells[at] for at, player in players.items() if at in line.cells}
    for at, (owner, kind) in columns.extras.items():
        if at in line.cells and owner in players and kind is not Kind.WINNER:
            extras = row.ranks.places if kind is Kind.PLACE else row.running
            extras[players[owner]] = line.cells[at]
    if row.kind in (*SCORES, *RANKS):  # These may stand in any of a player's columns.
        row.cells, row.running = row.running | row.cells, {}
    if row.kind is Kind.PLACE:
        row.ranks.places = row.cells


def _spans_rows(keyed: Sequence[keys.Keys], kind: Kind, *, has_totals: bool) -> bool:
    """Return whether one game or date covers several lines, which are then its rounds."""
    if kind in (Kind.ROUND, Kind.NUMBER) or len(keyed) < 2:
        return False
    if any(kind not in row for row in keyed[:-1]) or sum(kind in row for row in keyed) == 1:
        return True
    distinct = {tuple(cell.text for cell in row.values()) for row in keyed}
    return len(distinct) == 1 if kind is Kind.DATE and has_totals else len(distinct) < len(keyed)
