"""The one miscount that would explain a round's points, when its unrecorded choices do not."""

from collections.abc import Iterator, Sequence

from referee.audit import findings as found
from referee.audit.diagnosis.wrong_points import fitting_swaps, points_slip, swap, takes_along
from referee.audit.findings import Slip
from referee.audit.rounds.replay import Replay
from referee.audit.rounds.round import Round
from referee.audit.search.branches import Budget, BudgetExhausted
from referee.scoring.report import Finding

# A turn with its steps costs about as much as this many without.
_COST_OF_STEPS = 4

# By the players whom it blames: their true points, and their slip.
Explanation = dict[str, tuple[int, Slip]]


def likely_miscount(round: Round, replays: Sequence[Replay], budget: Budget) -> list[Finding]:
    """Nothing, unless all the slips that make one of these lines fit blame the same players."""
    claimed = round.went_by
    if claimed != round.evidence or any(replay.findings for replay in replays):
        return []
    explanations: list[Explanation] = []
    for replay in replays:
        for one, other in fitting_swaps(claimed, round.players, replay.lines(over=True)):
            explanations.append(
                {one: (claimed[other], swap(one, other)), other: (claimed[one], swap(other, one))}
            )
        try:
            explanations += _miscounts(replay, budget)
        except BudgetExhausted:
            return []
    if len({tuple(explanation) for explanation in explanations}) != 1:
        return []
    places = {claim.player: claim.at for claim in reversed(round.claims)}
    findings = []
    for player, (true, slip) in explanations[0].items():
        likely = true if all(other[player][0] == true for other in explanations) else None
        findings.append(
            found.likely_penalty(
                places[player], round.number, None, player, likely, claimed[player], slip
            )
        )
    return findings


def _miscounts(replay: Replay, budget: Budget) -> Iterator[Explanation]:
    round, claimed = replay.round, replay.round.went_by
    for score, span in replay.lines(over=True).items():
        true = dict(zip(round.players, score, strict=True))
        wrong = [player for player in claimed if claimed[player] != true[player]]
        for script in dict.fromkeys(span) if len(wrong) == 1 else ():
            budget.spend(_COST_OF_STEPS * replay.turns_done)
            takes = takes_along(replay.trail({score: (script, script)}))
            if slip := points_slip(round.game, wrong[0], claimed, true, takes):
                yield {wrong[0]: (true[wrong[0]], slip)}
