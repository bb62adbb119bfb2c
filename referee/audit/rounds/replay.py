"""Replaying a round's recorded turns, and checking each turn's claimed table and points."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Literal

from referee.audit import findings as wording
from referee.audit.diagnosis.wrong_points import fitting_swaps, points_cause, swap_cause, takes_in
from referee.audit.diagnosis.wrong_table import table_cause
from referee.audit.record import RecordedTurn
from referee.audit.rounds.round import Round
from referee.audit.search.branches import Budget, BudgetExhausted, Score, agreed
from referee.audit.search.frontier import Branches, Search, TurnSearch, merge
from referee.audit.search.replay_trace import ReplayTrace
from referee.engine.faults import pointer, within
from referee.scoring.claims import known
from referee.scoring.report import Finding, Points, broken_rules

# For the index of each miscounted turn, each seat's true points. None where the branches differ.
TruePoints = dict[int, tuple[int | None, ...]]


@dataclass
class Replay:
    """A round's search, how far it got, and what it found wrong on the way."""

    round: Round
    search: Search
    # By how much each player's points were miscounted in single turns.
    miscounted: dict[str, int]
    findings: Sequence[Finding] = ()
    turns_done: int = 0
    # "dead_end" is a turn that no branch gets through.
    stopped_by: Literal["dead_end", "work_limit"] | None = None
    # Whether it stopped at a wrong table, and knows the right one.
    corrects_table: bool = False

    def branches(self, over: bool | None = None) -> Branches:
        """Return the branches that are left, whatever position they are in.

        With `over`, return only those in which the round is over (True) or is not (False).
        """
        branches: Branches = {}
        for position, reaching in self.search.frontier.items():
            if over is None or bool(self.round.game.round_is_over(position)) == over:
                for score, script_range in reaching.items():
                    merge(branches, score, script_range)
        return branches

    def trace(self, branches: Branches) -> ReplayTrace:
        """Return a trace of the first of these branches, from which its turns can be shown.

        If the replay stopped at a wrong table, the trace includes that turn with the right table.
        """
        scripts = [script for script_range in branches.values() for script in script_range]
        script = last_script = b""
        if scripts:
            script = self.search.full_script(min(scripts))
            last_script = self.search.full_script(max(scripts))
        shown = self.round.recorded.turns[: self.turns_done + self.corrects_table]
        search = self.search
        return ReplayTrace(
            search.game, search.first, shown, script, last_script, search.unguessed_turns
        )


def replay_turns(
    round: Round, turn_count: int, caps: Score | None, budget: Budget, diagnosis: Budget
) -> Replay:
    """Search the first `turn_count` recorded turns, and stop at one that no branch gets through.

    A branch is dropped once a seat's points exceed its entry in `caps`. The search spends `budget`,
    and explaining a wrong table spends `diagnosis`.
    """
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
            search.advance_to(tried.frontier)
            replay.turns_done += 1
    except BudgetExhausted:
        replay.stopped_by = "work_limit"
    if true_points:
        miscounts = _miscounts(round, replay.trace(replay.branches()), true_points)
        replay.findings = [*miscounts, *replay.findings]
    return replay


def _try_turn(replay: Replay, turn: RecordedTurn, true_points: TruePoints) -> TurnSearch:
    """Search one turn, and get past a miscount in its claimed points.

    A claim that every branch contradicts is noted in `true_points` and in `replay.miscounted`, and
    the turn is searched again without it.
    """
    round = replay.round
    claimed = turn.claimed.penalties if round.can_check_points_of(turn) else {}
    is_last = turn is round.recorded.turns[-1]
    tried = replay.search.try_turn(turn, claimed, is_last=is_last)
    if tried.frontier or not tried.points:
        return tried
    true = round.by_name(agreed(tried.points))
    if (
        None in map(true.get, claimed)
        and len(fitting_swaps(claimed, round.players, tried.points)) == 1
    ):
        return tried  # The branches differ, so the swap is only likely: stop at this turn.
    if not (wrong := _contradicted(turn, true)):
        return tried
    true_points[replay.turns_done] = tuple(true.values())
    for player, value in wrong.items():
        replay.miscounted[player] += claimed[player] - value
    rest = {player: value for player, value in claimed.items() if player not in wrong}
    return replay.search.try_turn(turn, rest, is_last=is_last)


def _contradicted(turn: RecordedTurn, true: Points) -> dict[str, int]:
    """Return the true points of each player for whom the turn claims something else."""
    claimed = turn.claimed.penalties
    return {player: n for player, n in known(true).items() if claimed.get(player, n) != n}


def _miscounts(round: Round, trace: ReplayTrace, true_points: TruePoints) -> Iterator[Finding]:
    """Report the miscounts that `_try_turn` noted, each with its likely cause."""
    played = trace.events()
    for index, turn in enumerate(round.recorded.turns[: max(true_points) + 1]):
        events = next(played, ())
        if index not in true_points:
            continue
        at, number = round.turn_at(index)
        claimed = turn.claimed.penalties
        true = round.by_name(true_points[index])
        takes = list(takes_in(events))
        for player, value in _contradicted(turn, true).items():
            here = at + pointer("claimed", "penalties", player)
            finding = wording.wrong_penalty(
                here, round.number, number, player, value, claimed[player]
            )
            wording.add_cause(finding, points_cause(round.game, player, claimed, true, takes))
            yield finding


def _dead_end(
    replay: Replay, turn: RecordedTurn, tried: TurnSearch, diagnosis: Budget
) -> list[Finding]:
    """Report why no branch gets through a turn: wrong points, a wrong table or a broken rule."""
    round = replay.round
    at, number = round.turn_at(replay.turns_done)
    if tried.points:
        claimed = turn.claimed.penalties
        if len(swaps := fitting_swaps(claimed, round.players, tried.points)) == 1:
            return [
                wording.likely_penalty(
                    at + pointer("claimed", "penalties", one),
                    round.number,
                    number,
                    one,
                    claimed[other],
                    claimed[one],
                    swap_cause(one, other),
                )
                for one, other in permutations(swaps[0])
            ]
        return [
            wording.no_branch_gives_points(at + "/claimed/penalties", round.number, number, claimed)
        ]
    if tried.tables:
        expected = next(iter(tried.tables)) if len(tried.tables) == 1 else None
        finding = wording.wrong_rows(at, round.number, number, expected, turn.claimed.rows or ())
        # A pruned search is run again without caps, and the cause is looked for then.
        if not replay.search.pruned:
            wording.add_cause(finding, table_cause(replay.search, turn, diagnosis))
        return [finding]
    return broken_rules(within(at, tried.faults), round.number, number)
