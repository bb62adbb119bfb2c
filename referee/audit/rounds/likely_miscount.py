"""Finding the one miscount that explains a round's points when no branch gives them."""

from collections.abc import Iterator, Sequence

from referee.audit import findings as wording
from referee.audit.diagnosis.wrong_points import (
    fitting_swaps,
    points_cause,
    swap_cause,
    takes_in_trace,
)
from referee.audit.findings import Cause
from referee.audit.rounds.replay import Replay
from referee.audit.rounds.round import Round
from referee.audit.search.branches import Budget, BudgetExhausted
from referee.scoring.report import Finding

# Replaying a turn with its events takes about as long as searching this many turns.
_TRACE_COST = 4

# For each player who is blamed: their true points, and the cause of the wrong ones.
Explanation = dict[str, tuple[int, Cause]]


def likely_miscount(round: Round, replays: Sequence[Replay], budget: Budget) -> list[Finding]:
    """Return findings for the swap or miscount that would make some branch fit the claims.

    If the possible explanations blame different players, nobody is blamed and the list is empty.
    """
    claimed = round.believed
    if claimed != round.evidence or any(replay.findings for replay in replays):
        return []
    explanations: list[Explanation] = []
    for replay in replays:
        for one, other in fitting_swaps(claimed, round.players, replay.branches(over=True)):
            explanations.append(
                {
                    one: (claimed[other], swap_cause(one, other)),
                    other: (claimed[one], swap_cause(other, one)),
                }
            )
        try:
            explanations += _miscounts(replay, budget)
        except BudgetExhausted:
            return []
    if len({tuple(explanation) for explanation in explanations}) != 1:
        return []
    places = {claim.player: claim.at for claim in reversed(round.claims)}
    findings = []
    for player, (true, cause) in explanations[0].items():
        likely = true if all(other[player][0] == true for other in explanations) else None
        findings.append(
            wording.likely_penalty(
                places[player], round.number, None, player, likely, claimed[player], cause
            )
        )
    return findings


def _miscounts(replay: Replay, budget: Budget) -> Iterator[Explanation]:
    """Yield an explanation for each branch that differs from the claims by one known mistake."""
    round, claimed = replay.round, replay.round.believed
    for score, script_range in replay.branches(over=True).items():
        true = dict(zip(round.players, score, strict=True))
        wrong = [player for player in claimed if claimed[player] != true[player]]
        if len(wrong) != 1:
            continue
        for script in dict.fromkeys(script_range):
            budget.spend(_TRACE_COST * replay.turns_done)
            takes = takes_in_trace(replay.trace({score: (script, script)}))
            if cause := points_cause(round.game, wrong[0], claimed, true, takes):
                yield {wrong[0]: (true[wrong[0]], cause)}
