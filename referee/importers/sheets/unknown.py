"""Rows under words that we do not know, whose numbers may tell what they are."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from referee.importers.sheets.counting import roman
from referee.importers.sheets.figures import value
from referee.importers.sheets.rows import Row
from referee.importers.sheets.vocabulary import KEYS, SCORES, Kind, is_name


def label_by_the_numbers(rows: Sequence[Row]) -> None:
    scored = [row for row in rows if _values(row)]
    unknown = [row for row in scored if row.label.kind is Kind.NAME]
    totals = [row for row in scored if row.label.kind in SCORES]
    played = [row for row in scored if row.label.kind in (*KEYS, Kind.BLANK)]
    numerals = [row for row in unknown if roman(row.first.text)]
    if not played and [roman(row.first.text) for row in numerals[:2]] == [1, 2]:
        for row in numerals:
            row.label = replace(row.label, kind=Kind.NUMBER, number=roman(row.first.text))
        label_by_the_numbers(rows)
    elif totals and not played:
        if len(unknown) > 1 and any(_add_up(unknown, row) for row in totals):
            _relabel(unknown, Kind.BLANK)
    elif totals:
        _relabel(_last_round(scored), Kind.BLANK)
        _relabel(_statistics(scored), Kind.REMARK)
    elif unknown and len(played) > 1 and _add_up(played, unknown[0]):
        _relabel(unknown[:1], Kind.TOTAL)


def _relabel(rows: Sequence[Row], kind: Kind) -> None:
    for row in rows:
        row.label = replace(row.label, kind=kind, is_inferred=True)


def _values(row: Row) -> dict[str, int]:
    return {p: n for p, cell in row.cells.items() if (n := value(cell.text)) is not None}


def _add_up(rows: Sequence[Row], totals: Row) -> bool:
    """For at least half of the players, since there may be a slip."""
    sums: Counter[str] = Counter()
    for row in rows:
        sums.update(_values(row))
    written = _values(totals)
    return 2 * sum(0 != n == sums[player] for player, n in written.items()) >= len(written)


def _last_round(rows: Sequence[Row]) -> Sequence[Row]:
    """Such as "Last round" or "Final", without which the totals below it do not add up."""
    for at, (row, below) in enumerate(pairwise(rows)):
        if row.label.kind in (Kind.NAME, *SCORES):
            is_needed = at and not _add_up(rows[:at], below) and _add_up(rows[: at + 1], below)
            return [row] if is_needed and below.label.kind is Kind.TOTAL else []
    return []


def _statistics(rows: Sequence[Row]) -> Sequence[Row]:
    """Words below the sums of dated or numbered games, such as "Evenings", name no further game."""
    last = max(at for at, row in enumerate(rows) if row.label.kind in SCORES)
    if any(is_name(row.first.text) for row in rows[:last] if row.label.kind in KEYS):
        return []
    kinds = (Kind.DATE, Kind.GAME, Kind.TABLE)
    return [row for row in rows[last:] if row.label.kind in kinds and is_name(row.first.text)]
