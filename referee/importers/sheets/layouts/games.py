"""Turning a block into games, each with its opening row, its rounds and its totals."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from referee.importers.sheets.cells.figures import value
from referee.importers.sheets.cells.lines import NoSheet, quoted, refuse
from referee.importers.sheets.cells.meanings import RANKS, SCORES, Kind
from referee.importers.sheets.layouts.across import read_across
from referee.importers.sheets.layouts.blocks import Block
from referee.importers.sheets.layouts.down import names_column, read_down
from referee.importers.sheets.layouts.lists import has_pairs, read_pairs
from referee.importers.sheets.layouts.row_kinds import rows_that_count
from referee.importers.sheets.layouts.rows import ParsedGame, Ranks, Row, mostly_add_up
from referee.importers.sheets.words import words
from referee.text.phrases import say

_NUMBERED = (Kind.ROUND, Kind.NUMBER, Kind.GAME)
_PLACEHOLDER = re.compile(rf"{words('player')} ?[0-9]+", re.IGNORECASE)


def read_block(block: Block) -> list[ParsedGame]:
    """Find the block's layout, and return its players with all their rows, not yet sorted."""
    if has_pairs(block):
        return [read_pairs(block)]
    if (side := names_column(block)) is not None:
        return read_down(block, side)
    if block.header is None:
        first = block.body[0].first
        cause = say(
            "Expected names along the top or down the side, not {text}.", text=quoted(first.text)
        )
        refuse(first, cause, NoSheet)
    return [read_across(block.header, block.body)]


def split_into_games(table: ParsedGame) -> list[ParsedGame]:
    """Sort the rows that `read_block` found into games."""
    groups: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for row in rows_that_count(table.rows):
        groups[row.group].append(row)
    if not groups and any(value(cell.text) for row in table.rows for cell in row.cells.values()):
        first = table.rows[0].first
        refuse(
            first,
            say("The numbers under {text} are not read as points.", text=quoted(first.text)),
            NoSheet,
        )
    games = [part for rows in groups.values() for part in _split_at_restarts(_in_order(rows))]
    if len(games) > 1:
        _drop_grand_total(games)
    return [_game(table, rows, is_only=len(games) < 2) for rows in games or [[]]]


def _in_order(rows: list[Row]) -> list[Row]:
    """Sort numbered rounds by their numbers, if none is missing or repeated."""
    ordered = sorted((row for row in rows if row.is_numbered), key=lambda row: row.number or 0)
    if [row.number for row in ordered] != list(range(1, len(ordered) + 1)):
        return rows
    return [ordered.pop(0) if row.is_numbered else row for row in rows]


def _split_at_restarts(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """Start a new game where the rounds are counted from 1 again, or are added up afresh."""
    part: list[Row] = []
    has_counted = False
    for index, row in enumerate(rows):
        kind, number = row.kind, row.number
        is_first = kind is Kind.START or (kind in _NUMBERED and number in (0, 1))
        after_totals = part and part[-1].kind in (*SCORES, *RANKS)
        if (has_counted and is_first) or (after_totals and _is_added_afresh(rows, index)):
            yield part
            part, has_counted = [], False
        has_counted = has_counted or (kind in _NUMBERED and bool(number))
        part.append(row)
    yield part


def _is_added_afresh(rows: Sequence[Row], start: int) -> bool:
    """Return whether bare rounds from here add up to the next totals without the earlier rounds."""
    follows_bare_rounds = any(row.kind is Kind.BLANK for row in rows[:start][-3:])
    if rows[start].kind is not Kind.BLANK or not follows_bare_rounds:
        return False
    end = next((at for at in range(start, len(rows)) if rows[at].kind in SCORES), None)
    figures = [row.figures for row in rows[start:end]]
    return end is not None and mostly_add_up(figures, rows[end].figures)


def _drop_grand_total(games: list[list[Row]]) -> None:
    """Remove the last totals if they add up all the games, and not just the last one."""
    totals = [row for row in games[-1] if row.kind in SCORES]
    last = [row.figures for row in games[-1] if row.kind not in SCORES]
    every = [row.figures for rows in games for row in rows if row.kind not in SCORES]
    written = totals[-1].figures if totals and last else {}
    if mostly_add_up(every, written) and not mostly_add_up(last, written):
        games[-1].remove(totals[-1])


def _game(table: ParsedGame, rows: list[Row], *, is_only: bool) -> ParsedGame:
    players = [name for name in table.players if _took_part(name, rows, is_only=is_only)]
    for row in rows:
        row.figures = {name: n for name, n in row.figures.items() if name in players}
        row.absent = [name for name in row.absent if name in players]
    game = ParsedGame(players, table.names, title=rows[0].group_title if rows else "")
    above: list[Row] = []  # Totals above the first round.
    below: list[Row] = []  # Totals below the latest round, which are final if no round follows.
    for row in rows:
        if row.kind in SCORES:
            (below if game.rows else above).append(row)
        elif row.kind in RANKS:
            (game.rows[-1].ranks if game.rows and not below else game.ranks).update(row.ranks)
        elif row.figures or not below:
            while below:
                _add_running_totals(game.rows[-1], below.pop())
                game.rows[-1].ranks.update(game.ranks)
                game.ranks = Ranks()
            _add_round(game, row)
    while game.rows and not game.rows[-1].figures:
        game.ranks.update(game.rows.pop().ranks)
    # The plainest row of totals is the game's. One of what is left, or taken so far, is checked.
    for row in sorted(below + above, key=lambda row: SCORES.index(row.kind)):
        game.ranks.update(row.ranks)
        if game.totals is None and row.figures:
            game.totals = row
        elif game.rows and row.kind in (Kind.LEFT, Kind.SUBTOTAL):
            _add_running_totals(game.rows[-1], row)
    if game.rows and not any(row.ranks for row in game.rows[:-1]):
        game.ranks.update(game.rows[-1].ranks)  # Ranks after the last round alone are the game's.
        game.rows[-1].ranks = Ranks()
    return game


def _took_part(name: str, rows: Sequence[Row], *, is_only: bool) -> bool:
    """Return False for a name that is on the sheet, but not in this game."""
    scored = [row for row in rows if name in row.figures]
    if _PLACEHOLDER.fullmatch(name) and all(row.kind in SCORES for row in scored):
        # A form's unused "Player 5" has nothing but a sum of 0 in a game that others played.
        round_count = sum(row.kind not in SCORES for row in rows if row.figures)
        if round_count > 1 and not any(row.figures[name] for row in scored):
            return False
    if not scored and any(name in row.absent for row in rows):
        return False
    return is_only or any(name in row.cells for row in rows)


def _add_running_totals(row: Row, totals: Row) -> None:
    row.running |= {name: totals.cells[name] for name in totals.figures}
    row.other_cells += totals.labels


def _add_round(game: ParsedGame, row: Row) -> None:
    kind, number = row.kind, row.number
    if not game.rows and not game.opening and (kind is Kind.START or number == 0):
        game.opening = row
        return
    if number == 1 and [each.kind for each in game.rows[:2]] == [Kind.BLANK]:
        game.opening = game.rows.pop()
    # At a club night, the rounds may be numbered on from one table to the next.
    first = game.rows[0].number if game.rows else number
    due = len(game.rows) + ((first or 1) if any(row.group) else 1)
    if kind in (Kind.NAME, Kind.START) or (row.is_numbered and number != due):
        text = quoted(row.first.text)
        cause = say("Expected round {round} or the totals, not {text}.", round=due, text=text)
        refuse(row.first, cause)
    game.rows.append(row)
