"""Checking a round's written points and piles.

If every turn was recorded, they are claims to check against the turns. Otherwise they are the only
evidence, and are accepted unless they are impossible.
"""

from collections.abc import Iterable, Iterator, Sequence

from referee.audit import findings as wording
from referee.audit.diagnosis.wrong_points import points_cause, takes_in_trace
from referee.audit.rounds.likely_miscount import likely_miscount
from referee.audit.rounds.piles import misplaced_cards
from referee.audit.rounds.replay import Replay
from referee.audit.rounds.round import Claim
from referee.audit.rounds.round_audit import RoundAudit
from referee.audit.search.branches import Budget, agreed
from referee.audit.search.frontier import Branches
from referee.scoring.bounds import impossible_score
from referee.scoring.claims import missing_scores, true_points_allowed
from referee.scoring.report import Finding, Points
from referee.text.phrases import say


def fitting(replay: Replay, branches: Branches, claims: Sequence[Claim]) -> Branches:
    """Return the branches that give all these claims.

    A claim also fits if it is off by exactly what was already reported as miscounted in single
    turns.
    """
    seat = replay.search.players.index
    allowed = [
        (seat(p), true_points_allowed(points, replay.miscounted[p])) for p, points, _ in claims
    ]
    return {
        score: script_range
        for score, script_range in branches.items()
        if all(score[seat] in values for seat, values in allowed)
    }


def check_against_turns(audited: RoundAudit, replay: Replay, causes: Budget) -> RoundAudit:
    """Check the claims of a round whose turns are all recorded.

    A claim is wrong if all branches agree on other points for that player. The remaining claims are
    used to choose among the branches.
    """
    round = audited.round
    true = round.by_name(agreed(audited.branches))
    blamed: dict[str, Finding] = {}
    rest: list[Claim] = []
    for claim in round.claims:
        player, points, at = claim
        expected = true[player]
        if expected is None or expected in true_points_allowed(points, replay.miscounted[player]):
            rest.append(claim)
        elif player not in blamed:
            blamed[player] = wording.wrong_penalty(at, round.number, None, player, expected, points)
    was_ambiguous = len(audited.branches) > 1
    if branches := fitting(replay, audited.branches, rest):
        audited.branches, audited.from_turns = branches, True
    findings = _with_causes(audited, blamed.values(), true)
    # With several branches, one miscount or swap may explain everything better.
    if was_ambiguous and not (branches and all(finding.likely_cause for finding in findings)):
        likely = likely_miscount(round, [replay], causes)
        if likely and (not branches or {finding.player for finding in likely} == blamed.keys()):
            audited.add_findings(likely)
            return audited
    audited.add_findings(findings)
    if not branches:
        audited.add_findings([round.nobody_to_blame()])
    elif not audited.findings:
        audited.add_findings(misplaced_cards(audited))
    return audited


def accept_as_written(audited: RoundAudit) -> RoundAudit:
    """Accept a round's written points or piles, unless the deck or the turns rule them out."""
    round = audited.round
    points = {player: round.evidence.get(player) for player in round.players}
    # Nobody can have fewer points than the recorded turns gave them, unless a later turn may have
    # given some back.
    seats = []
    if not round.game.rulebook.lowers_points:
        seats = [(round.players.index(player), value) for player, value in round.evidence.items()]
    covered = {
        score: script_range
        for score, script_range in audited.branches.items()
        if all(score[seat] <= value for seat, value in seats)
    }
    if wrong := impossible_score(round.game, points, round.number, round.at):
        audited.add_findings(misplaced_cards(audited) or wrong)
    elif audited.replay and not covered:
        audited.add_findings(_less_than_the_turns_gave(audited, audited.replay))
    else:
        audited.branches = covered
        if misplaced := misplaced_cards(audited):
            audited.add_findings(misplaced)
        else:
            audited.accepted = points
            audited.add_findings(_with_causes(audited, _miscounted_piles(audited), points))
            audited.add_findings(missing_scores(points, round.number, round.at))
    return audited


def _less_than_the_turns_gave(audited: RoundAudit, replay: Replay) -> list[Finding]:
    """Report each claim that is less than what its player took in the recorded turns alone."""
    round = audited.round
    least = round.least(audited.branches)
    short = {
        claim.player: claim
        for claim in round.claims
        if claim.points == round.evidence[claim.player] and claim.points < least[claim.player]
    }
    if not short:
        return [round.nobody_to_blame()]
    return [
        wording.wrong_penalty(
            at,
            round.number,
            None,
            player,
            least[player],
            points,
            say("The recorded turns already add up to {points}.", points=least[player]),
        )
        for player, points, at in short.values()
        if points - replay.miscounted[player] < least[player]
    ]


def _miscounted_piles(audited: RoundAudit) -> Iterator[Finding]:
    """Report each written number that differs from what that player's pile adds up to."""
    round = audited.round
    for player, points, at in round.claims:
        if (held := round.evidence[player]) != points:
            yield wording.wrong_penalty(
                at,
                round.number,
                None,
                player,
                held,
                points,
                say("The pile is worth {points}.", points=held),
            )


def _with_causes(audited: RoundAudit, findings: Iterable[Finding], true: Points) -> list[Finding]:
    """Add a likely cause to each finding about wrong points, where one fits."""
    round, findings = audited.round, list(findings)
    takes = []
    if findings and audited.replay:
        takes = takes_in_trace(audited.replay.trace(audited.branches))
    for finding in findings:
        player = finding.player or ""
        if finding.actual == round.believed[player]:
            pile = audited.accepted and round.recorded.piles.get(player)
            cause = points_cause(round.game, player, round.believed, true, takes, pile or None)
            wording.add_cause(finding, cause)
    return findings
