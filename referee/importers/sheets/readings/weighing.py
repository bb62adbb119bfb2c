"""Weighing the readings of a game: the errors that each needs, plus the doubt it started with."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.engine.faults import Refusal
from referee.importers.sheets.layouts.rows import ParsedGame
from referee.importers.sheets.readings.candidates import candidates
from referee.importers.sheets.readings.ranks import check_ranks
from referee.importers.sheets.readings.reading import Reading
from referee.importers.sheets.readings.sums import check_running_totals, check_sums_in_cells
from referee.importers.sheets.settings import Settings
from referee.scoring.scorer import JuniorScorer, Scorer
from referee.scoring.sheet import Sheet, sheet_scorer

# The least and the most points that a round can give out, if that is known.
Bounds = tuple[int, int] | None


def weigh(game: ParsedGame, settings: Settings, left_is_usual: bool | None = None) -> list[Reading]:
    """Return every reading of the game with its errors, the lightest first."""
    readings = candidates(game, settings, left_is_usual)
    rounds, absent = [row.figures for row in game.rows], [row.absent for row in game.rows]
    sheet = Sheet(game.players, rounds, rules=settings.rules, absent=absent)
    try:
        scorer = sheet_scorer(sheet, settings.junior)
    except Refusal:  # These players cannot play by these rules, as the report will say.
        return [replace(readings[0], errors=1 + len(game.rows))]
    for reading in readings:
        reading.errors = _count_errors(reading, scorer)
    return sorted(readings, key=lambda reading: reading.weight)


def _count_errors(reading: Reading, scorer: Scorer) -> int:
    """Count the fewest cells that must be wrong under this reading.

    One bad cell breaks several sums, so take the largest count, not their total.
    """
    is_junior, bounds = isinstance(scorer, JuniorScorer), scorer.round_bounds()
    if not reading.rounds and is_junior:
        errors = _in_round(reading.claimed, bounds, len(reading.game.players))
    elif not reading.rounds:
        errors = len(scorer.impossible_totals(reading.claimed, reading.scores_before, ""))
    elif reading.notation == "per_round":
        errors = _in_points_per_round(reading, bounds)
    else:
        errors = _in_cumulative_totals(reading, bounds)
    errors += len(list(check_sums_in_cells(reading)))
    if not is_junior:
        errors = max(errors, _past_the_end(reading, scorer))
    return errors + _in_ranks(reading, scorer.most_wins)


def _in_round(points: Mapping[str, int], bounds: Bounds, player_count: int) -> int:
    """Count the cells of one round that must change for the round to be possible."""
    kept = sorted(n for n in points.values() if n >= 0)
    if bounds and len(kept) == player_count and sum(kept) < bounds[0]:
        return 1
    while bounds and sum(kept) > bounds[1]:
        kept.pop()
    return len(points) - len(kept)


def _in_points_per_round(reading: Reading, bounds: Bounds) -> int:
    running = check_running_totals(reading)
    in_rounds = sum(_in_round(line, bounds, len(reading.game.players)) for line in reading.lines)
    in_totals = len(running.findings)
    for player, total in reading.claimed.items():
        off = total - reading.scores.get(player, 0)
        has_blank = any(player not in [*row.figures, *row.absent] for row in reading.rounds)
        in_totals += off not in (0, running.carried.get(player)) and not (has_blank and off > 0)
    return max(in_rounds, in_totals)


def _in_cumulative_totals(reading: Reading, bounds: Bounds) -> int:
    players = reading.game.players
    by_player = 0
    for player in players:
        totals = [line[player] for line in reading.lines if player in line]
        claimed = reading.claimed.get(player)
        is_present = player in reading.lines[-1] or player in reading.rounds[-1].absent
        if claimed is None or not is_present or not totals or claimed == totals[-1]:
            by_player += _count_falls(totals)
        else:
            by_player += 1 + min(_count_falls(totals), _count_falls(totals[:-1]))
    by_round = in_last_round = 0
    before = {player: reading.scores_before.get(player, 0) for player in players}
    for row, line in zip(reading.rounds, reading.lines, strict=True):
        points = {player: n - before[player] for player, n in line.items() if player in before}
        # A cell that is corrected for one round may put the next round right as well.
        in_last_round = max(0, _in_round(points, bounds, len(players)) - in_last_round)
        by_round += in_last_round
        before = {player: n for player, n in before.items() if player in row.absent} | line
    return max(by_player, by_round)


def _count_falls(totals: Sequence[int]) -> int:
    """Count the totals that must go for the rest to start at 0 or more and never to fall."""
    rising: list[int] = []  # The usual search for the longest sorted subsequence.
    for total in totals:
        if total >= 0:
            at = bisect_right(rising, total)
            rising[at : at + 1] = [total]
    return len(totals) - len(rising)


def _past_the_end(reading: Reading, scorer: Scorer) -> int:
    """Count the rounds too many, or the totals that had ended the game before its last round."""
    lines = reading.lines
    if scorer.target is None or len(lines) < 2:
        return max(0, len(lines) - (scorer.last_round or 1))
    before = lines[-2]
    if reading.notation == "per_round":
        before = {player: n - lines[-1].get(player, 0) for player, n in reading.scores.items()}
    totals = [total for player, total in before.items() if player not in reading.rounds[-2].absent]
    return sum(bool(scorer.is_over(0, {"": total})) for total in totals)


def _in_ranks(reading: Reading, most_wins: bool) -> int:
    """Count two wrong ranks as one error, since one slip swaps two places, and two at most."""
    if len(reading.scores) < len(reading.game.players):
        return 0
    scores = [reading.scores, reading.scores | reading.claimed]
    left = reading.rounds[-1].absent if reading.rounds else ()
    findings = list(check_ranks(reading.game.ranks, scores, most_wins, left=left))
    return min(2, (len(findings) + 1) // 2)
