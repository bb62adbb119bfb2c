"""Auditing one round from beginning to end: its start, then its turns, then its points."""

from collections.abc import Iterator, Mapping

from referee.audit.rounds import checks, points
from referee.audit.rounds.likely_miscount import likely_miscount
from referee.audit.rounds.replay import Replay, replay_turns
from referee.audit.rounds.round import Round
from referee.audit.rounds.round_audit import RoundAudit
from referee.audit.search.branches import Budget, Budgets, Score
from referee.engine.faults import Fault
from referee.scoring.report import broken_rules

# The cap of a player for whom nothing is claimed.
_NO_CAP = 10**9


def audit_round(round: Round, budgets: Budgets, max_points: Mapping[str, int]) -> RoundAudit:
    """Audit one round.

    `max_points` is the most that each player can have taken in it, if the game's claimed totals are
    right.
    """
    if round.table_faults:
        return RoundAudit(round, broken_rules(round.table_faults, round.number))
    if findings := round.broken_rules(_start_faults(round)):
        return RoundAudit(round, findings)
    if round.recorded.rows is None:
        return points.accept_as_written(RoundAudit(round, []))
    playable, faults = checks.first_faulty_turn(round.game, round.start, round.recorded)

    # The search is only feasible because it drops each branch in which somebody has more points
    # than was claimed. But if it then finds anything wrong, the claim itself may be the mistake,
    # and only a second search without those limits can say whose it is.
    limits = {player: max_points[player] for player in round.players if player in max_points}
    limits.update(round.evidence)
    replay = replay_turns(round, playable, _caps(round, limits), budgets.search, budgets.diagnosis)
    own_claims_cannot_fit = False
    if replay.search.pruned and not _may_fit(replay):
        own_claims_cannot_fit = limits == round.evidence and replay.stopped_by != "work_limit"
        replay = replay_turns(round, playable, None, budgets.diagnosis, budgets.diagnosis)

    audited = RoundAudit(round, replay.findings, replay, replay.branches())
    if replay.stopped_by == "dead_end":
        return audited
    if faults:
        audited.add_findings(round.broken_rules(faults, round.turn_at(playable)[1]))
    elif replay.stopped_by is None:
        return _audit_points(round, replay, audited, budgets.causes)
    elif own_claims_cannot_fit and not replay.findings:
        replays = _with_one_claim_dropped(round, budgets.causes)
        likely = likely_miscount(round, replays, budgets.causes)
        audited.add_findings(likely or [round.nobody_to_blame()])
    else:
        audited.add_findings([round.choice_unknown(replay.turns_done, hit_work_limit=True)])
    return audited


def _caps(round: Round, limits: Mapping[str, int]) -> Score | None:
    """Turn limits on players' points into the search's caps by seat, or None if there are none.

    A player who may get points back later can be above the limit for a while, and so gets no cap.
    """
    if round.game.rulebook.lowers_points:
        whole = round.game.is_played_out(len(round.recorded.turns))
        limits = {p: most for p, most in limits.items() if whole and p not in round.got_points_back}
    return tuple(limits.get(player, _NO_CAP) for player in round.players) if limits else None


def _with_one_claim_dropped(round: Round, budget: Budget) -> list[Replay]:
    """Search the round once for each player, with everybody else's claim as a cap.

    This is for a round that is too large to search without caps. It still finds the branches in
    which only one player's claim is too low.
    """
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
        yield from checks.passed_hand_faults(round.players, round.previous, round.recorded)


def _may_fit(replay: Replay) -> bool:
    """Return whether a replay has found nothing that contradicts the record."""
    if replay.findings or replay.stopped_by == "dead_end":
        return False
    if replay.stopped_by or replay.round.recorded.turns_played or replay.branches(over=False):
        return True
    return bool(points.fitting(replay, replay.branches(), replay.round.claims))


def _audit_points(round: Round, replay: Replay, audited: RoundAudit, causes: Budget) -> RoundAudit:
    """Settle the points of a round whose recorded turns have all been replayed.

    If the turns cover the whole round, they decide. If the round is still being played, they count
    so far. Otherwise the written points are all that there is to go by.
    """
    if round.recorded.turns_played:
        return points.accept_as_written(audited)
    # Where cards are picked up, the round can be over in some branches and not in others.
    finished, unfinished = replay.branches(over=True), replay.branches(over=False)
    if not unfinished or (round.claims and points.fitting(replay, finished, round.claims)):
        audited.branches = finished
        return points.check_against_turns(audited, replay, causes)
    end_is_known = None not in map(round.game.round_is_over, replay.search.frontier)
    if round.is_last and not round.has_final_points and end_is_known:
        audited.from_turns = True  # The round is still being played.
        return audited
    audited.branches = unfinished
    return points.accept_as_written(audited)
