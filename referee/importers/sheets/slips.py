"""How many cells must be wrong, at the least, if a sheet is read in a certain way."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from referee.importers.sheets.ranks import rank_findings
from referee.importers.sheets.reading import Reading
from referee.importers.sheets.sums import check_cells, check_running
from referee.scoring.scorer import JuniorScorer, Scorer

Bounds = tuple[int, int] | None
Line = Mapping[str, int]


def slips(reading: Reading, scorer: Scorer) -> int:
    """One wrong cell shows in several sums, so of what it may explain only the most counts."""
    junior, bounds = isinstance(scorer, JuniorScorer), scorer.round_bounds()
    if not reading.rounds and junior:
        wrong = _to_mend(reading.claimed, bounds, len(reading.written.players))
    elif not reading.rounds:
        wrong = len(scorer.impossible_totals(reading.claimed, {}, ""))
    elif reading.notation == "per_round":
        wrong = _per_round(reading, bounds)
    else:
        wrong = _cumulative(reading, bounds)
    overplayed = 0 if junior else _overplayed(reading, scorer)
    wrong += len(list(check_cells(reading)))
    return max(wrong, overplayed) + _misranked(reading, scorer.most_wins)


def _to_mend(points: Line, bounds: Bounds, player_count: int) -> int:
    """The cells of one round that must change for it to be possible."""
    kept = sorted(n for n in points.values() if n >= 0)
    if bounds and len(kept) == player_count and sum(kept) < bounds[0]:
        return 1
    while bounds and sum(kept) > bounds[1]:
        kept.pop()
    return len(points) - len(kept)


def _per_round(reading: Reading, bounds: Bounds) -> int:
    count, running = len(reading.written.players), check_running(reading)
    rounds = sum(_to_mend(line, bounds, count) for line in reading.lines)
    totals = 0
    for player, total in reading.claimed.items():
        off = total - reading.scores.get(player, 0)
        has_blanks = any(player not in line for line in reading.lines)
        totals += off not in (0, running.carried.get(player)) and not (has_blanks and off > 0)
    return max(rounds, totals + len(running.findings))


def _cumulative(reading: Reading, bounds: Bounds) -> int:
    by_player = 0
    for player in reading.written.players:
        totals = [line[player] for line in reading.lines if player in line]
        claimed = reading.claimed.get(player)
        if claimed is None or player not in reading.lines[-1] or claimed == totals[-1]:
            by_player += _falls(totals)
        else:
            by_player += 1 + min(_falls(totals), _falls(totals[:-1]))
    by_round = shared = 0
    before: Line = dict.fromkeys(reading.written.players, 0)
    for line in reading.lines:
        points = {player: n - before[player] for player, n in line.items() if player in before}
        # A cell that is mended for one round may mend the next as well.
        shared = max(0, _to_mend(points, bounds, len(reading.written.players)) - shared)
        by_round, before = by_round + shared, line
    return max(by_player, by_round)


def _falls(totals: Sequence[int]) -> int:
    """How many must go for the rest never to fall, from 0 on."""
    rising: list[int] = []
    for total in totals:
        if total >= 0:
            at = bisect_right(rising, total)
            rising[at : at + 1] = [total]
    return len(totals) - len(rising)


def _overplayed(reading: Reading, scorer: Scorer) -> int:
    lines = reading.lines
    if scorer.target is None or len(lines) < 2:
        return max(0, len(lines) - (scorer.last_round or 1))
    before = lines[-2]
    if reading.notation == "per_round":
        before = {player: n - lines[-1].get(player, 0) for player, n in reading.scores.items()}
    return sum(bool(scorer.is_over(0, {player: total})) for player, total in before.items())


def _misranked(reading: Reading, most_wins: bool) -> int:
    """Two places are swapped by one slip; more tell of a sheet read upside down."""
    ranks, players = reading.ranks, reading.written.players
    if not ranks or len(reading.scores) < len(players):
        return 0
    excused = [reading.scores | reading.claimed]
    return min(2, (len(list(rank_findings(ranks, reading.scores, excused, most_wins))) + 1) // 2)
