"""Listing the possible readings of one game's numbers, each with the doubt that it starts with."""

import re
from collections.abc import Iterator
from dataclasses import replace

from referee.importers.sheets.cells.figures import figure
from referee.importers.sheets.cells.lines import refuse
from referee.importers.sheets.cells.meanings import AFTER, Kind
from referee.importers.sheets.layouts.rows import ParsedGame, Row, mostly_add_up
from referee.importers.sheets.readings import weights
from referee.importers.sheets.readings.chains import read_chains
from referee.importers.sheets.readings.reading import Reading
from referee.importers.sheets.settings import Settings
from referee.scoring.sheet import Notation
from referee.text.phrases import say

# More points for each player than a round is likely to give. A hand is worth about 16.
_HEAVY_ROUND = 25


def candidates(game: ParsedGame, settings: Settings, left_is_usual: bool | None) -> list[Reading]:
    """List the possible readings of one game's numbers.

    `left_is_usual` says whether the sheet's other games give the points left; None if unknown.
    """
    target = settings.rules.target
    game = _with_opening_apart(game, target)
    starts = game.opening.figures if game.opening else {}
    counts_down = set(starts.values()) == {target}
    if game.opening and any(starts.values()) and not counts_down:
        return _with_starting_totals(game, game.opening, settings)
    if game.totals and not game.rows:
        return list(_of_one_row(game, game.totals, settings, counts_down or left_is_usual))
    if len(game.rows) == 1 and not (game.totals or game.opening or game.rows[0].is_numbered):
        return list(_of_one_row(game, game.rows[0], settings, left_is_usual))
    return list(_of_rounds(game, settings, counts_down=counts_down))


def _with_opening_apart(game: ParsedGame, target: int) -> ParsedGame:
    """Take a first row for the opening if it holds the target, or a bare zero, for everybody."""
    if game.opening or not game.rows:
        return game
    first, *rest = game.rows
    starts = set(first.figures.values())
    is_result = game.is_free_text and not rest and not first.is_under_names
    opens = starts == {target} or (starts == {0} and first.kind is Kind.BLANK)
    if opens and not is_result and len(first.figures) == len(game.players):
        return replace(game, opening=first, rows=rest)
    return game


def _with_starting_totals(game: ParsedGame, opening: Row, settings: Settings) -> list[Reading]:
    """Read the opening row as totals from before the first round, such as a late joiner's."""
    target, starts = settings.rules.target, opening.figures
    parts = [row.figures for row in (opening, *game.rows)]
    is_added = game.totals and mostly_add_up(parts, game.totals.figures)
    differ = len(set(starts.values())) > 1 and max(starts.values()) < target
    if not is_added and not (differ and opening.kind is Kind.START):
        cause = say(
            "A line of starting scores must hold zeros, or the target of a countdown, which is "
            "{target}. Set the target to match the sheet.",
            target=target,
        )
        odd = next(player for player, start in starts.items() if start != target)
        refuse(opening.cells[odd] if target in starts.values() else opening.first, cause)
    reading = Reading(game, "per_round", game.rows, game.totals, target, scores_before=starts)
    readings = [reading, replace(reading, notation="running")]
    return [each for each in readings if each.notation == settings.notation] or readings


def _of_one_row(
    game: ParsedGame, row: Row, settings: Settings, left_is_usual: bool | None
) -> Iterator[Reading]:
    """Read a single row as a first round, as a chain of rounds in each cell, or as final totals."""
    target = settings.rules.target
    chains = read_chains(row, target)
    chains_count_down = chains and chains.counts_down
    if row is not game.totals and settings.notation != "totals" and not chains_count_down:
        # A typed list is more often a result than a first round.
        is_typed_list = game.is_free_text and not row.is_under_names and not chains
        doubt = (
            weights.UNLIKELY if _suggests_countdown(row, target) else weights.HINT * is_typed_list
        )
        for first in _of_rounds(game, settings, counts_down=False):
            if settings.notation or first.notation != "countdown":
                yield replace(first, doubt=doubt)
            elif row.is_under_names:
                yield replace(first, doubt=max(first.doubt, weights.UNLIKELY))
    if chains and chains.rounds:
        yield Reading(game, "per_round", chains.rounds, chains.stated, target, is_chained=True)
    elif chains:
        yield Reading(game, "countdown", (), row, target)
    is_round = row.kind is Kind.BLANK and settings.notation in ("per_round", "running")
    if not is_round and not chains_count_down:
        yield from _of_final_totals(game, row, settings, left_is_usual)


def _of_final_totals(
    game: ParsedGame, row: Row, settings: Settings, left_is_usual: bool | None
) -> list[Reading]:
    """Read final totals as the points taken, and as the points left of the target."""
    target, figures = settings.rules.target, row.figures.values()
    lowest, highest = min(figures, default=0), max(figures, default=0)
    taken = Reading(game, "totals", (), row, target, has_minus=lowest < 0 >= highest)
    left = Reading(game, "countdown", (), row, target)
    if settings.notation == "countdown" or (row.counts is Kind.LEFT and not settings.notation):
        return [left]
    if settings.notation or not settings.has_target or row.counts is Kind.TAKEN:
        return [taken]
    if row.figures and not any(figures):  # Most likely, the game has not been played yet.
        left.doubt = weights.ALL_ON_TARGET
        may_be_left = left_is_usual or (game.is_free_text and row.line is None)
        return [taken, left] if may_be_left else [taken]
    if left_is_usual or _suggests_countdown(row, target):
        taken.doubt, left.doubt = weights.UNLIKELY, weights.STOPPED_EARLY * (lowest > 0)
    elif taken.has_minus:
        left.doubt = weights.ALL_PAST_TARGET * (2 if 2 * lowest < -target else 1)
    else:
        left.doubt = weights.UNANNOUNCED * (1 if left_is_usual is None else 2)
        left.doubt += weights.UNLIKELY * (lowest > 0)
    if max(highest, -lowest) < target:
        taken.doubt += weights.STOPPED_EARLY
    return [taken, left]


def _suggests_countdown(row: Row, target: int) -> bool:
    """Return whether a figure is below 0. In a first round, that may be a slip instead."""
    figures = row.figures.values()
    return min(figures, default=0) < 0 < max(figures) <= target and not row.is_under_names


def _of_rounds(game: ParsedGame, settings: Settings, *, counts_down: bool) -> Iterator[Reading]:
    """Read the rows as rounds, in each notation that they allow."""
    figures = [n for row in game.rows for n in row.figures.values()]
    negative, positive = sum(n < 0 for n in figures), sum(n > 0 for n in figures)
    has_minus = negative > 3 * positive and (positive == 0 or len(game.rows) > 1)
    counts_down = counts_down or any(row.counts is Kind.LEFT for row in game.rows)
    for notation, doubt in _notations(game, settings, has_minus, counts_down).items():
        plain = Reading(
            game,
            notation,
            game.rows,
            game.totals,
            settings.rules.target,
            doubt,
            has_minus=has_minus and notation != "countdown",
            counts_down=counts_down,
        )
        for reading in _with_each_ending(plain):
            reading.doubt += weights.HINT * _count_totals_that_are_sums(reading)
            yield reading


def _notations(
    game: ParsedGame, settings: Settings, has_minus: bool, counts_down: bool
) -> dict[Notation, float]:
    """Return the notations that the rounds may be in, each with its doubt."""
    rows, unannounced, unlikely = game.rows, weights.UNANNOUNCED, weights.UNLIKELY
    if any(row.running for row in rows) or (has_minus if counts_down else not rows):
        return {"per_round": 0}
    if settings.notation:
        return {"per_round" if settings.notation == "totals" else settings.notation: 0}
    if counts_down:
        return {"countdown": 0, "per_round": unlikely}
    if len(rows) > 1 and _carries_on(rows[-2], rows[-1]):
        return {"running": 0, "countdown": 0}
    if all(re.match(AFTER, row.first.text, re.IGNORECASE) for row in rows) and not has_minus:
        return {"running": 0, "countdown": unannounced, "per_round": unannounced + unlikely}
    if has_minus or not settings.has_target:
        return {"per_round": 0, "running": 0}
    # "Ann: 12, 15" most likely lists what she took.
    is_list = len(rows) == 2 and all(cell.text.endswith(":") for cell in game.names.values())
    first_taken = [settings.rules.target - left for left in rows[0].figures.values()]
    is_heavy = sum(first_taken) > _HEAVY_ROUND * len(first_taken)
    countdown = unannounced + unlikely * is_heavy
    return {"per_round": 0, "running": unannounced * is_list, "countdown": countdown}


def _carries_on(above: Row, row: Row) -> bool:
    """Return whether every cell is a sum that starts with the figure above it, as in 12+5=17."""
    sums = {player: figure(row.cells[player].text) for player in row.figures}
    return all(
        found and len(found.terms) > 1 and found.terms[0] == above.figures.get(player)
        for player, found in sums.items()
    )


def _count_totals_that_are_sums(reading: Reading) -> int:
    """Count the totals that add up their column, although this reading says that they need not."""
    if reading.notation == "per_round" or not reading.totals or not reading.rounds:
        return 0
    count = 0
    for player, total in reading.totals.figures.items():
        column = [row.figures.get(player, 0) for row in reading.rounds]
        count += total == sum(column) != column[-1]
    return count


def _with_each_ending(plain: Reading) -> Iterator[Reading]:
    """Read a last row without a label both as a round and as the totals."""
    rows, adds_up = plain.rounds, plain.notation == "per_round"
    if plain.totals or len(rows) < 2 or rows[-1].kind is not Kind.BLANK:
        yield plain
        return
    *above, last = rows
    summed = replace(plain, rounds=above, totals=last, last_row="totals")
    matches = sum(0 < n == summed.scores.get(player) for player, n in summed.claimed.items())
    against_round = weights.COINCIDENCE * max(0, matches - 2) * adds_up
    if last.ruled and not any(row.ruled for row in above[1:]):
        against_round += weights.RULED_OFF
    elif all(row.kind is not Kind.BLANK for row in above):
        against_round += weights.UNLABELLED
    nearly_sums = len(last.figures) > matches >= len(last.figures) / 2 and len(above) > 1
    doubt = plain.doubt + against_round + weights.HINT * nearly_sums
    yield replace(plain, doubt=doubt, last_row="round")
    if matches or against_round:
        summed.doubt += weights.HINT * (len(above) == 1 and not against_round)
        yield summed
    if adds_up and len(rows) >= 5 and len(rows) % 2 and rows[0].kind is Kind.BLANK:
        yield from _with_sums_between(plain)


def _with_sums_between(plain: Reading) -> Iterator[Reading]:
    """Read every other row as a sum. On paper, each round is often added at once."""
    first, rounds, sums = plain.rounds[0], plain.rounds[1::2], plain.rounds[2::2]
    matches = sum(
        0 < total == before.figures.get(player, 0) + row.figures.get(player, 0)
        for before, row, after in zip([first, *sums], rounds, sums, strict=False)
        for player, total in after.figures.items()
    )
    if 2 * matches > sum(len(row.figures) for row in sums):
        rounds = [
            replace(row, running={player: after.cells[player] for player in after.figures})
            for row, after in zip(rounds, sums, strict=True)
        ]
        doubt = plain.doubt - weights.COINCIDENCE * (matches - 2)
        yield replace(plain, rounds=[first, *rounds], last_row="totals", doubt=doubt)
