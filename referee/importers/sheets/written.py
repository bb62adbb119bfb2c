"""Gathering a table's rows into what may be one game, before anyone decides what they count."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from referee.importers.sheets.cells import NoSheet, shown, unreadable
from referee.importers.sheets.figures import value
from referee.importers.sheets.rows import Layout, Ranks, Row
from referee.importers.sheets.sifting import sifted
from referee.importers.sheets.vocabulary import PLAYER, RANKS, SCORES, Kind
from referee.scoring.report import Finding
from referee.scoring.sheet import Cell
from referee.text.phrases import say

_COUNTED = (Kind.ROUND, Kind.NUMBER, Kind.GAME)


@dataclass
class Written:
    """Its `rows` may be the rounds of one game, or each a game of its own."""

    players: list[str]
    names: Mapping[str, Cell]
    title: str = ""
    opening: Row | None = None
    rows: list[Row] = field(default_factory=list)
    totals: Row | None = None
    ranks: Ranks = field(default_factory=Ranks)
    skipped: list[Cell] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    # With no one separator, as results are told in a chat.
    is_typed: bool = False


def gather(layout: Layout) -> list[Written]:
    groups: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for row in sifted(layout):
        groups[row.label.group].append(row)
    if not groups and any(value(cell.text) for row in layout.rows for cell in row.cells.values()):
        cause = say(
            "The numbers under {text} are no points.", text=shown(layout.rows[0].first.text)
        )
        unreadable(layout.rows[0].first, cause, NoSheet)
    games = [part for rows in groups.values() for part in _parts(_in_order(rows))] or [[]]
    if len(games) > 1 and (overall := _overall(games)):
        games[-1] = [row for row in games[-1] if row is not overall]
        layout.skipped.append(overall.first)
    gathered = [_written(layout, rows, alone=len(games) == 1) for rows in games]
    gathered[0].skipped += layout.skipped
    gathered[0].warnings += layout.warnings
    return gathered


def _overall(games: Sequence[Sequence[Row]]) -> Row | None:
    """The last totals, if they are those of all the games and not of the last."""
    totals = [row for row in games[-1] if row.label.kind in SCORES]
    rows = [row for rows in games for row in rows if row.label.kind not in SCORES]
    last = [row for row in games[-1] if row.label.kind not in SCORES]
    if (
        totals
        and last
        and not _mostly_add_up(last, totals[-1])
        and _mostly_add_up(rows, totals[-1])
    ):
        return totals[-1]
    return None


def _mostly_add_up(rows: Sequence[Row], totals: Row) -> bool:
    sums: Counter[str] = Counter()
    for row in rows:
        sums.update(row.figures)
    return 2 * len(sums.items() & totals.figures.items()) > len(totals.figures)


def _in_order(rows: list[Row]) -> list[Row]:
    """Numbered rounds may be listed in any order."""
    numbered = [row for row in rows if row.is_numbered]
    ordered = sorted(numbered, key=lambda row: row.label.number or 0)
    if [row.label.number for row in ordered] != list(range(1, len(ordered) + 1)):
        return rows
    return [ordered.pop(0) if row.is_numbered else row for row in rows]


def _parts(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """A new game begins where the rounds are counted from 1 again, or are added up afresh."""
    part: list[Row] = []
    counted = False
    for index, row in enumerate(rows):
        kind, number = row.label.kind, row.label.number
        restarts = counted and (kind is Kind.START or (kind in _COUNTED and number in (0, 1)))
        if restarts or (part and part[-1].label.kind in (*SCORES, *RANKS) and _afresh(rows, index)):
            yield part
            part, counted = [], False
        counted = counted or (kind in _COUNTED and bool(number))
        part.append(row)
    yield part


def _afresh(rows: Sequence[Row], start: int) -> bool:
    """Whether unlabelled rounds from here add up to the next totals without those before."""
    if rows[start].label.kind is not Kind.BLANK:
        return False
    end = next((at for at in range(start, len(rows)) if rows[at].label.kind in SCORES), None)
    if end is None or not any(row.label.kind is Kind.BLANK for row in rows[:start][-3:]):
        return False
    return _mostly_add_up(rows[start:end], rows[end])


def _written(layout: Layout, rows: list[Row], *, alone: bool) -> Written:
    spare = [name for name in layout.names if _is_spare(name, rows)]
    players = [name for name in layout.players if name not in spare]
    if not alone:  # Whoever has nothing at all in one of several games was not there.
        there = {name for row in rows for name in row.cells}
        players = [name for name in players if name in there]
    written = Written(players, layout.names, rows[0].label.group_title if rows else "")
    for name in spare:
        written.skipped.append(layout.names[name])
        for row in rows:
            row.figures.pop(name, None)
    # Totals above all rounds or below them are the final ones.
    above: list[Row] = []
    below: list[Row] = []
    for row in rows:
        if row.label.kind in SCORES:
            (below if written.rows else above).append(row)
        elif row.label.kind in RANKS:
            ranks = written.rows[-1].ranks if written.rows and not below else written.ranks
            ranks.update(row.ranks)
        elif row.figures or not below:
            while below:
                _add_subtotals(written, below.pop())
            _add_round(written, row)
    while written.rows and not written.rows[-1].figures:
        written.ranks.update(written.rows.pop().ranks)
    _add_totals(written, below + above)
    if len(written.rows) > 1 and not any(row.ranks for row in written.rows[:-1]):
        written.ranks.update(written.rows[-1].ranks)
        written.rows[-1].ranks = Ranks()
    return written


def _is_spare(name: str, rows: Sequence[Row]) -> bool:
    """A form's "Player 5", who has nothing but a sum of 0 in a game that others played."""
    if not re.fullmatch(rf"(?:{PLAYER}) ?[0-9]+", name, re.IGNORECASE):
        return False
    rounds = [row for row in rows if row.figures and row.label.kind not in SCORES]
    is_blank = len(rounds) > 1 and not any(name in row.figures for row in rounds)
    return is_blank and not any(row.figures.get(name) for row in rows)


def _add_subtotals(written: Written, row: Row) -> None:
    """Totals between two rounds are the totals so far, and so is the ranking under them."""
    last = written.rows[-1]
    last.running |= {name: row.cells[name] for name in row.figures}
    last.ranks.update(written.ranks)
    written.ranks = Ranks()


def _add_round(written: Written, row: Row) -> None:
    kind, number = row.label.kind, row.label.number
    if not written.rows and not written.opening and (kind is Kind.START or number == 0):
        written.opening = row
        return
    if number == 1 and [it.label.kind for it in written.rows[:2]] == [Kind.BLANK]:
        written.opening = written.rows.pop()
    first = written.rows[0].label.number if written.rows else number
    due = len(written.rows) + ((first or 1) if any(row.label.group) else 1)
    if kind in (Kind.NAME, Kind.START) or (row.is_numbered and number != due):
        cause = say(
            "Expected round {round} or the totals, not {text}.",
            round=due,
            text=shown(row.first.text),
        )
        unreadable(row.first, cause)
    written.rows.append(row)


def _add_totals(written: Written, ending: Sequence[Row]) -> None:
    """Of several, the plainest. Beside it, what is left or taken so far is checked as well."""
    for row in sorted(ending, key=lambda row: SCORES.index(row.label.kind)):
        written.ranks.update(row.ranks)
        if written.totals is None and row.figures:
            written.totals = row
        elif written.rows and row.label.kind in (Kind.LEFT, Kind.SUBTOTAL):
            written.rows[-1].running |= {name: row.cells[name] for name in row.figures}
        elif row.figures:
            written.skipped.append(row.first)
