"""Judging one round: its start, then its turns, then its points."""

from collections.abc import Iterator, Mapping

from referee.audit import checks, points
from referee.audit.replay import Replay
from referee.audit.round import Outcome, Round
from referee.audit.ways import Budget
from referee.engine.faults import Fault

_NO_CAP = 10**9


def judge(round: Round, budget: Budget, diagnosis: Budget, room: Mapping[str, int]) -> Outcome:
    """`room` is the most that the game's claimed totals leave for each player in this round."""
    if findings := round.broken_rules(_start_faults(round)):
        return Outcome(round, findings)
    if round.recorded.rows is None:
        return points.taken_as_written(Outcome(round, []))
    playable, faults = checks.first_faulty_turn(round.game, round.start, round.recorded)
    replay, unfit = _search(round, playable, budget, diagnosis, room)
    outcome = Outcome(round, list(replay.findings), replay, replay.lines())
    if replay.broken:
        return outcome
    if faults:
        outcome.findings += round.broken_rules(faults, round.recorded.turns_played + playable + 1)
    elif unfit:
        outcome.findings.append(round.nobody_to_blame())
    elif replay.out_of_work:
        outcome.findings.append(round.choice_unknown(replay.turns_done, out_of_work=True))
    else:
        return _judge_points(round, replay, outcome)
    return outcome


def _start_faults(round: Round) -> Iterator[Fault]:
    yield from checks.start_faults(round.game, round.start, round.recorded)
    if round.game.rulebook.passes_hands and round.previous:
        yield from checks.passing_faults(round.players, round.previous, round.recorded)


def _search(
    round: Round, playable: int, budget: Budget, diagnosis: Budget, room: Mapping[str, int]
) -> tuple[Replay, bool]:
    """The replay, and whether the claims are known not to fit although it was cut short.

    Dropping lines that pass a claim is what makes the search feasible. But if that finds anything
    wrong, the claim itself may be, and only a search without it can say who erred.
    """
    limits = {**room, **round.written}
    caps = tuple(limits.get(player, _NO_CAP) for player in round.players) if limits else None
    where = (round.game, round.start, round.recorded, playable)
    capped = Replay(*where, caps, budget, diagnosis)
    if not capped.search.pruned or _may_fit(round, capped):
        return capped, False
    whole = Replay(*where, None, diagnosis, diagnosis)
    only_own_claims = limits == round.written and not capped.out_of_work
    return whole, whole.out_of_work and not whole.findings and only_own_claims


def _may_fit(round: Round, replay: Replay) -> bool:
    if replay.findings or replay.broken:
        return False
    if replay.out_of_work or round.recorded.turns_played or replay.lines(over=False):
        return True
    return bool(points.fitting(replay, replay.lines(), round.claims))


def _judge_points(round: Round, replay: Replay, outcome: Outcome) -> Outcome:
    if round.recorded.turns_played:
        return points.taken_as_written(outcome)
    # Where cards are picked up, the round can be over in some lines and not in others.
    finished, unfinished = replay.lines(over=True), replay.lines(over=False)
    if not unfinished or (round.claims and points.fitting(replay, finished, round.claims)):
        outcome.lines = finished
        return points.held_against_the_turns(outcome, replay)
    if round.is_last and not round.claims:
        outcome.follow = True  # Still being played.
        return outcome
    outcome.lines = unfinished
    return points.taken_as_written(outcome)
