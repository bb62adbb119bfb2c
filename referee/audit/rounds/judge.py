"""Judging one round: its start, then its turns, then its points."""

from collections.abc import Iterator, Mapping

from referee.audit.rounds import checks, points
from referee.audit.rounds.likely_miscount import likely_miscount
from referee.audit.rounds.outcome import RoundAudit
from referee.audit.rounds.replay import Replay, replay_turns
from referee.audit.rounds.round import Round
from referee.audit.search.branches import Budget, Budgets, Score
from referee.engine.faults import Fault
from referee.scoring.report import broken_rules

_NO_CAP = 10**9


def judge(round: Round, budgets: Budgets, room: Mapping[str, int]) -> RoundAudit:
    """`room` is the most that the game's claimed totals leave for each player in this round."""
    if round.table_faults:
        return RoundAudit(round, broken_rules(round.table_faults, round.number))
    if findings := round.broken_rules(_start_faults(round)):
        return RoundAudit(round, findings)
    if round.recorded.rows is None:
        return points.taken_as_written(RoundAudit(round, []))
    playable, faults = checks.first_faulty_turn(round.game, round.start, round.recorded)

    # Dropping the lines that pass a claim is what makes the search feasible. But if that finds
    # anything wrong, the claim itself may be, and only a search without it can say who erred.
    limits = {player: room[player] for player in round.players if player in room} | round.evidence
    replay = replay_turns(round, playable, _caps(round, limits), budgets.search, budgets.diagnosis)
    own_claims_cannot_fit = False
    if replay.search.pruned and not _may_fit(replay):
        own_claims_cannot_fit = limits == round.evidence and replay.stopped_by != "work_limit"
        replay = replay_turns(round, playable, None, budgets.diagnosis, budgets.diagnosis)

    outcome = RoundAudit(round, replay.findings, replay, replay.lines())
    if replay.stopped_by == "dead_end":
        return outcome
    if faults:
        outcome.note(round.broken_rules(faults, round.turn_at(playable)[1]))
    elif replay.stopped_by is None:
        return _judge_points(round, replay, outcome, budgets.causes)
    elif own_claims_cannot_fit and not replay.findings:
        replays = _with_one_claim_dropped(round, budgets.causes)
        likely = likely_miscount(round, replays, budgets.causes)
        outcome.note(likely or [round.nobody_to_blame()])
    else:
        outcome.note([round.choice_unknown(replay.turns_done, out_of_work=True)])
    return outcome


def _caps(round: Round, limits: Mapping[str, int]) -> Score | None:
    """A player who may yet get points back can be above their claim for a while."""
    if round.game.rulebook.lowers_points:
        whole = round.game.is_played_out(len(round.recorded.turns))
        limits = {p: most for p, most in limits.items() if whole and p not in round.got_points_back}
    return tuple(limits.get(player, _NO_CAP) for player in round.players) if limits else None


def _with_one_claim_dropped(round: Round, budget: Budget) -> list[Replay]:
    """Where all lines are too many: those that a swap or one miscount could be hiding."""
    replays = []
    for doubted in sorted(round.evidence, key=round.evidence.__getitem__):
        limits = {player: most for player, most in round.evidence.items() if player != doubted}
        if budget.left > 0:
            turn_count = len(round.recorded.turns)
            replays.append(replay_turns(round, turn_count, _caps(round, limits), budget, budget))
    return [replay for replay in replays if replay.stopped_by is None]


def _start_faults(round: Round) -> Iterator[Fault]:
    yield from checks.start_faults(round.game, round.start, round.recorded)
    if round.game.rulebook.passes_hands and round.previous:
        yield from checks.passing_faults(round.players, round.previous, round.recorded)


def _may_fit(replay: Replay) -> bool:
    if replay.findings or replay.stopped_by == "dead_end":
        return False
    if replay.stopped_by or replay.round.recorded.turns_played or replay.lines(over=False):
        return True
    return bool(points.fitting(replay, replay.lines(), replay.round.claims))


def _judge_points(round: Round, replay: Replay, outcome: RoundAudit, causes: Budget) -> RoundAudit:
    if round.recorded.turns_played:
        return points.taken_as_written(outcome)
    # Where cards are picked up, the round can be over in some lines and not in others.
    finished, unfinished = replay.lines(over=True), replay.lines(over=False)
    if not unfinished or (round.claims and points.fitting(replay, finished, round.claims)):
        outcome.lines = finished
        return points.held_against_the_turns(outcome, replay, causes)
    end_is_known = None not in map(round.game.round_is_over, replay.search.frontier)
    if round.is_last and not round.is_closed and end_is_known:
        outcome.follow = True  # Still being played.
        return outcome
    outcome.lines = unfinished
    return points.taken_as_written(outcome)
