"""The ways in which one game's numbers can be read, each with the doubt that it starts with.

A doubt is weighed like a slip. One below 1 only breaks ties, so it never accuses a true game.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.importers.sheets.cells import unreadable
from referee.importers.sheets.chains import unchained
from referee.importers.sheets.figures import figure
from referee.importers.sheets.reading import Reading
from referee.importers.sheets.rows import Row
from referee.importers.sheets.settings import Settings
from referee.importers.sheets.vocabulary import AFTER, Kind
from referee.importers.sheets.written import Written
from referee.scoring.sheet import Notation
from referee.text.phrases import say

# A notation that nothing on the sheet speaks for, and one that something speaks against.
_UNANNOUNCED, _UNLIKELY = 0.5, 0.75
# Final totals that do not end the game.
_STOPPED = 0.5
# Taking the last row for a round, against its missing label or the line ruled above it.
_UNLABELLED, _RULED = 1.5, 2.5
# For each figure past the second that only happens to be the sum of those above it.
_COINCIDENCE = 1.25
# The least that speaks against a reading.
_HINT = 0.25
# Points a player in one round: half as much again as the ten cards in a hand are worth.
_HEAVY_ROUND = 25


def ways(written: Written, settings: Settings, left_is_usual: bool | None) -> Iterator[Reading]:
    """`left_is_usual` is whether the sheet's other games give the points left, if they tell."""
    written, counts_down = _opened(written, settings.rules.target)
    rows, totals = written.rows, written.totals
    if totals and not rows:
        yield from _of_one_row(written, totals, settings, counts_down or left_is_usual)
    elif len(rows) == 1 and not totals and not written.opening and not rows[0].is_numbered:
        yield from _of_one_row(written, rows[0], settings, left_is_usual)
    else:
        yield from _of_rounds(written, settings, counts_down=counts_down)


def _opened(written: Written, target: int) -> tuple[Written, bool]:
    """With its opening row apart, labelled or not, and whether that holds the target."""
    opening, rows = written.opening, written.rows
    is_result = written.is_typed and len(rows) == 1 and not rows[0].is_under_names
    if not opening and rows and not is_result and len(rows[0].figures) == len(written.players):
        starts = set(rows[0].figures.values())
        if starts == {target} or (starts == {0} and rows[0].label.kind is Kind.BLANK):
            opening, rows = rows[0], rows[1:]
    starts = set(opening.figures.values()) if opening else set()
    if opening and starts and starts not in ({0}, {target}):
        cause = say(
            "An opening line holds zeros, or the target of a countdown, which is {target}. "
            "Set the target to match the sheet.",
            target=target,
        )
        odd = next(player for player, n in opening.figures.items() if n != target)
        unreadable(opening.cells[odd] if target in starts else opening.first, cause)
    return replace(written, opening=opening, rows=rows), starts == {target}


def _of_one_row(
    written: Written, row: Row, settings: Settings, left_is_usual: bool | None
) -> Iterator[Reading]:
    """A first round, a chain of rounds in each cell, or the final totals."""
    target, chains = settings.rules.target, unchained(row, settings.rules.target)
    may_be_round = row is not written.totals and settings.notation != "totals"
    if may_be_round and not (chains and chains.counts_down):
        for first in _of_rounds(written, settings, counts_down=False):
            if settings.notation or first.notation != "countdown":
                is_told = written.is_typed and not row.is_under_names and not chains
                doubt = _UNLIKELY if _speaks_of_countdown(row, target) else _HINT * is_told
                yield replace(first, doubt=doubt)
            elif row.is_under_names:
                yield replace(first, doubt=max(first.doubt, _UNLIKELY))
    if chains and chains.rounds:
        yield Reading(written, "per_round", chains.rounds, chains.stated, target, is_chained=True)
    elif chains:
        yield Reading(written, "countdown", (), row, target)
    is_round = row.label.kind is Kind.BLANK and settings.notation in ("per_round", "running")
    if not is_round and not (chains and chains.counts_down):
        yield from _of_result(written, row, settings, left_is_usual)


def _of_result(
    written: Written, row: Row, settings: Settings, left_is_usual: bool | None
) -> Iterator[Reading]:
    """Final totals alone: the points taken, or those left of the target."""
    target, figures = settings.rules.target, row.figures.values()
    lowest, highest = min(figures, default=0), max(figures, default=0)
    taken = Reading(written, "totals", (), row, target, minus=lowest < 0 >= highest)
    left = Reading(written, "countdown", (), row, target)
    if settings.notation == "countdown" or (row.counts is Kind.LEFT and not settings.notation):
        yield left
        return
    if settings.notation or not settings.has_target or row.counts is Kind.TAKEN:
        yield taken
        return
    if row.figures and not any(figures):  # Not played yet, unless all ended on the target at once.
        yield taken
        if left_is_usual or (written.is_typed and row.line is None):
            yield replace(left, doubt=1 + _HINT)
        return
    has_ended = max(map(abs, figures), default=0) >= target
    if left_is_usual or _speaks_of_countdown(row, target):
        for_taken, for_left = _UNLIKELY, _STOPPED * (lowest > 0)
    elif taken.minus:  # Or else everyone went past the target at once.
        for_taken, for_left = 0, 2 if 2 * lowest < -target else 1
    else:
        unannounced = _UNANNOUNCED * (1 if left_is_usual is None else 2)
        for_taken, for_left = 0, unannounced + _UNLIKELY * (lowest > 0)
    yield replace(taken, doubt=for_taken + _STOPPED * (not has_ended))
    yield replace(left, doubt=for_left)


def _speaks_of_countdown(row: Row, target: int) -> bool:
    """A figure below 0 does, unless it may be a slip in a first round under the names."""
    figures = row.figures.values()
    return min(figures, default=0) < 0 < max(figures) <= target and not row.is_under_names


def _of_rounds(written: Written, settings: Settings, *, counts_down: bool) -> Iterator[Reading]:
    rows, target = written.rows, settings.rules.target
    figures = [n for row in rows for n in row.figures.values()]
    below, above = sum(n < 0 for n in figures), sum(n > 0 for n in figures)
    minus = below > 0 and (above == 0 or (len(rows) > 1 and below > 3 * above))
    counts_down = counts_down or any(row.counts is Kind.LEFT for row in rows)
    for notation, doubt in _notations(written, settings, minus, counts_down).items():
        plain = Reading(written, notation, rows, written.totals, target, doubt)
        plain = replace(plain, minus=minus and notation != "countdown", counts_down=counts_down)
        yield from map(_against_the_sums, _endings(plain))


def _notations(
    written: Written, settings: Settings, minus: bool, counts_down: bool
) -> dict[Notation, float]:
    rows = written.rows
    if any(row.running for row in rows) or (minus if counts_down else not rows):
        return {"per_round": 0}
    if settings.notation:
        return {"per_round" if settings.notation == "totals" else settings.notation: 0}
    if counts_down:
        return {"countdown": 0, "per_round": _UNLIKELY}
    if len(rows) > 1 and _carries_on(rows[-2], rows[-1]):
        return {"running": 0, "countdown": 0}
    if all(re.match(AFTER, row.first.text, re.IGNORECASE) for row in rows) and not minus:
        return {"running": 0, "countdown": _UNANNOUNCED, "per_round": _UNANNOUNCED + _UNLIKELY}
    if minus or not settings.has_target:
        return {"per_round": 0, "running": 0}
    # "Ann: 12, 15" lists what she took.
    is_list = len(rows) == 2 and all(cell.text.endswith(":") for cell in written.names.values())
    first = [settings.rules.target - n for n in rows[0].figures.values()]
    countdown = _UNANNOUNCED + _UNLIKELY * (sum(first) > _HEAVY_ROUND * len(first))
    return {"per_round": 0, "running": _UNANNOUNCED * is_list, "countdown": countdown}


def _carries_on(before: Row, row: Row) -> bool:
    """Whether every cell is a sum that starts with the figure above it, as in 12+5=17."""
    sums = {player: figure(row.cells[player].text) for player in row.figures}
    return all(
        found and len(found.terms) > 1 and found.terms[0] == before.figures.get(player)
        for player, found in sums.items()
    )


def _against_the_sums(reading: Reading) -> Reading:
    """A total that is the sum of the figures above it speaks against their being totals too."""
    if reading.notation == "per_round" or not reading.totals:
        return reading
    columns = {p: [row.figures.get(p, 0) for row in reading.rounds] for p in reading.totals.figures}
    sums = sum(
        n == sum(columns[p]) != columns[p][-1]
        for p, n in reading.totals.figures.items()
        if columns[p]
    )
    return replace(reading, doubt=reading.doubt + _HINT * sums)


def _endings(plain: Reading) -> Iterator[Reading]:
    """An unlabelled last row is a round or the totals; and every other row may be a sum."""
    rows, adds_up = plain.rounds, plain.notation == "per_round"
    if plain.totals or len(rows) < 2 or rows[-1].label.kind is not Kind.BLANK:
        yield plain
        return
    *above, last = rows
    summed = replace(plain, rounds=above, totals=last, ending="totals")
    matches = sum(0 < n == summed.scores.get(player) for player, n in summed.claimed.items())
    doubt = _COINCIDENCE * max(0, matches - 2) * adds_up
    if last.ruled and not any(row.ruled for row in above[1:]):
        doubt += _RULED
    elif all(row.label.kind is not Kind.BLANK for row in above):
        doubt += _UNLABELLED
    nearly = _HINT * (len(last.figures) > matches >= len(last.figures) / 2 and len(above) > 1)
    yield replace(plain, doubt=plain.doubt + doubt + nearly, ending="round")
    if matches or doubt:
        yield replace(summed, doubt=plain.doubt + _HINT * (len(above) == 1 and not doubt))
    if adds_up and len(rows) >= 5 and len(rows) % 2 and rows[0].label.kind is Kind.BLANK:
        yield from _with_subtotals(plain, rows[1::2], rows[2::2])


def _with_subtotals(
    plain: Reading, rounds: Sequence[Row], sums: Sequence[Row]
) -> Iterator[Reading]:
    """On paper, each round after the first is often added at once to the sum above it."""
    matches = sum(
        0 < total == before.figures.get(player, 0) + row.figures.get(player, 0)
        for before, row, after in zip([plain.rounds[0], *sums], rounds, sums, strict=False)
        for player, total in after.figures.items()
    )
    if 2 * matches > sum(len(row.figures) for row in sums):
        rounds = [
            replace(row, running={player: after.cells[player] for player in after.figures})
            for row, after in zip(rounds, sums, strict=True)
        ]
        doubt = plain.doubt - _COINCIDENCE * (matches - 2)
        yield replace(plain, rounds=[plain.rounds[0], *rounds], ending="totals", doubt=doubt)
