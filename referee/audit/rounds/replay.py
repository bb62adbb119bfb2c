"""Replaying a round's turns as far as they hold up, and judging each turn's claims."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Literal

from referee.audit import findings as found
from referee.audit.diagnosis.wrong_points import fitting_swaps, points_slip, swap, takes_in
from referee.audit.diagnosis.wrong_table import table_slip
from referee.audit.record import RecordedTurn
from referee.audit.rounds.round import Round
from referee.audit.search.branches import Budget, BudgetExhausted, Score, agreed
from referee.audit.search.frontier import Lines, Search, Tried, merge
from referee.audit.search.replay_trace import ReplayTrace
from referee.engine.faults import pointer, within
from referee.scoring.claims import known
from referee.scoring.report import Finding, Points, broken_rules

# By the index of each miscounted turn: the points on which all its ways agree.
TruePoints = dict[int, tuple[int | None, ...]]


@dataclass
class Replay:
    """How far a round's turns hold up, and the lines that get there."""

    round: Round
    search: Search
    # By how much each player's points were miscounted in single turns.
    miscounted: dict[str, int]
    findings: Sequence[Finding] = ()
    turns_done: int = 0
    stopped_by: Literal["dead_end", "work_limit"] | None = None
    # Whether it stopped at a wrong table, and knows the right one.
    corrects_table: bool = False

    def lines(self, over: bool | None = None) -> Lines:
        """The lines still standing; or only those in which the round is over, or is not."""
        lines: Lines = {}
        for position, reaching in self.search.frontier.items():
            if over is None or bool(self.round.game.round_is_over(position)) == over:
                for score, span in reaching.items():
                    merge(lines, score, span)
        return lines

    def trail(self, lines: Lines) -> ReplayTrace:
        """Along the first of these lines, and one turn further if that shows the right table."""
        scripts = [script for span in lines.values() for script in span]
        script, last_script = (
            map(self.search.in_full, (min(scripts), max(scripts))) if scripts else (b"", b"")
        )
        shown = self.round.recorded.turns[: self.turns_done + self.corrects_table]
        game, first, plain = self.search.game, self.search.first, self.search.plain
        return ReplayTrace(game, first, shown, script, last_script, plain)


def replay_turns(
    round: Round, turn_count: int, caps: Score | None, budget: Budget, diagnosis: Budget
) -> Replay:
    """Search the first `turn_count` recorded turns, dropping the lines that pass `caps`."""
    search = Search(round.game, round.start, budget, caps)
    replay = Replay(round, search, dict.fromkeys(round.players, 0))
    true_points: TruePoints = {}
    try:
        for turn in round.recorded.turns[:turn_count]:
            tried = _try_turn(replay, turn, true_points)
            if not tried.frontier:
                replay.stopped_by = "dead_end"
                replay.findings = _dead_end(replay, turn, tried, diagnosis)
                replay.corrects_table = any(
                    finding.code == "wrong_rows" and finding.expected for finding in replay.findings
                )
                break
            search.move_on(tried.frontier)
            replay.turns_done += 1
    except BudgetExhausted:
        replay.stopped_by = "work_limit"
    if true_points:
        miscounts = _miscounts(round, replay.trail(replay.lines()), true_points)
        replay.findings = [*miscounts, *replay.findings]
    return replay


def _try_turn(replay: Replay, turn: RecordedTurn, true_points: TruePoints) -> Tried:
    """Points that every way contradicts are a miscount, and the turn is tried without them."""
    round = replay.round
    claimed = turn.claimed.penalties if round.tells_points_of(turn) else {}
    is_last = turn is round.recorded.turns[-1]
    tried = replay.search.try_turn(turn, claimed, is_last=is_last)
    if tried.frontier or not tried.points:
        return tried
    true = round.by_name(agreed(tried.points))
    if (
        None in map(true.get, claimed)
        and len(fitting_swaps(claimed, round.players, tried.points)) == 1
    ):
        return tried  # The ways differ, so the swap is only likely, and the turn a dead end.
    if not (wrong := _contradicted(turn, true)):
        return tried
    true_points[replay.turns_done] = tuple(true.values())
    for player, value in wrong.items():
        replay.miscounted[player] += claimed[player] - value
    rest = {player: value for player, value in claimed.items() if player not in wrong}
    return replay.search.try_turn(turn, rest, is_last=is_last)


def _contradicted(turn: RecordedTurn, true: Points) -> dict[str, int]:
    claimed = turn.claimed.penalties
    return {player: n for player, n in known(true).items() if claimed.get(player, n) != n}


def _miscounts(round: Round, trail: ReplayTrace, true_points: TruePoints) -> Iterator[Finding]:
    played = trail.events()
    for index, turn in enumerate(round.recorded.turns[: max(true_points) + 1]):
        events = next(played, ())
        if index not in true_points:
            continue
        (at, number), claimed = round.turn_at(index), turn.claimed.penalties
        true, takes = round.by_name(true_points[index]), list(takes_in(events))
        for player, value in _contradicted(turn, true).items():
            here = at + pointer("claimed", "penalties", player)
            finding = found.wrong_penalty(
                here, round.number, number, player, value, claimed[player]
            )
            found.add_cause(finding, points_slip(round.game, player, claimed, true, takes))
            yield finding


def _dead_end(replay: Replay, turn: RecordedTurn, tried: Tried, diagnosis: Budget) -> list[Finding]:
    round = replay.round
    at, number = round.turn_at(replay.turns_done)
    if tried.points:
        claimed = turn.claimed.penalties
        if len(swaps := fitting_swaps(claimed, round.players, tried.points)) == 1:
            return [
                found.likely_penalty(
                    at + pointer("claimed", "penalties", one),
                    round.number,
                    number,
                    one,
                    claimed[other],
                    claimed[one],
                    swap(one, other),
                )
                for one, other in permutations(swaps[0])
            ]
        return [found.no_way_gives(at + "/claimed/penalties", round.number, number, claimed)]
    if tried.tables:
        expected = next(iter(tried.tables)) if len(tried.tables) == 1 else None
        finding = found.wrong_rows(at, round.number, number, expected, turn.claimed.rows or ())
        if not replay.search.pruned:  # A pruned search is run again, so spare the work.
            found.add_cause(finding, table_slip(replay.search, turn, diagnosis))
        return [finding]
    return broken_rules(within(at, tried.faults), round.number, number)
