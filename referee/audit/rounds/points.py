"""A round's written points and piles: claims if every turn is there, and otherwise all we have."""

from collections.abc import Iterable, Iterator, Sequence

from referee.audit import findings as found
from referee.audit.diagnosis.wrong_points import points_slip, takes_along
from referee.audit.rounds.likely_miscount import likely_miscount
from referee.audit.rounds.outcome import RoundAudit
from referee.audit.rounds.piles import misplaced_cards
from referee.audit.rounds.replay import Replay
from referee.audit.rounds.round import Claim
from referee.audit.search.branches import Budget, agreed
from referee.audit.search.frontier import Lines
from referee.scoring.bounds import impossible_score
from referee.scoring.claims import missing_scores, stands_for
from referee.scoring.report import Finding, Points
from referee.text.phrases import say


def fitting(replay: Replay, lines: Lines, claims: Sequence[Claim]) -> Lines:
    """A claim also fits if it is off by just what was miscounted in single turns."""
    seat = replay.search.players.index
    allowed = [(seat(p), stands_for(points, replay.miscounted[p])) for p, points, _ in claims]
    return {
        score: span
        for score, span in lines.items()
        if all(score[seat] in values for seat, values in allowed)
    }


def held_against_the_turns(outcome: RoundAudit, replay: Replay, causes: Budget) -> RoundAudit:
    """Blame a player where all lines agree on other points; the other claims pick the lines."""
    round = outcome.round
    true, blamed, rest = round.by_name(agreed(outcome.lines)), {}, []
    for claim in round.claims:
        player, points, at = claim
        expected = true[player]
        if expected is None or expected in stands_for(points, replay.miscounted[player]):
            rest.append(claim)
        elif player not in blamed:
            blamed[player] = found.wrong_penalty(at, round.number, None, player, expected, points)
    was_open = len(outcome.lines) > 1
    if lines := fitting(replay, outcome.lines, rest):
        outcome.lines, outcome.follow = lines, True
    findings = _with_causes(outcome, blamed.values(), true)
    if was_open and not (lines and all(finding.likely_cause for finding in findings)):
        likely = likely_miscount(round, [replay], causes)
        if likely and (not lines or {finding.player for finding in likely} == blamed.keys()):
            outcome.note(likely)
            return outcome
    outcome.note(findings)
    if not lines:
        outcome.note([round.nobody_to_blame()])
    elif not outcome.findings:
        outcome.note(misplaced_cards(outcome))
    return outcome


def taken_as_written(outcome: RoundAudit) -> RoundAudit:
    round = outcome.round
    points = {player: round.evidence.get(player) for player in round.players}
    seats = [(round.players.index(player), value) for player, value in round.evidence.items()]
    if round.game.rulebook.lowers_points:  # The turns not recorded may have given some back.
        seats = []
    covered = {
        score: span
        for score, span in outcome.lines.items()
        if all(score[seat] <= value for seat, value in seats)
    }
    if wrong := impossible_score(round.game, points, round.number, round.at):
        outcome.note(misplaced_cards(outcome) or wrong)
    elif outcome.replay and not covered:
        outcome.note(_less_than_the_turns_gave(outcome, outcome.replay))
    else:
        outcome.lines = covered
        if misplaced := misplaced_cards(outcome):
            outcome.note(misplaced)
        else:
            outcome.accepted = points
            outcome.note(_with_causes(outcome, _miscounted_piles(outcome), points))
            outcome.note(missing_scores(points, round.number, round.at))
    return outcome


def _less_than_the_turns_gave(outcome: RoundAudit, replay: Replay) -> list[Finding]:
    round = outcome.round
    least = round.least(outcome.lines)
    short = {
        c.player: c for c in round.claims if c.points == round.evidence[c.player] < least[c.player]
    }
    if not short:
        return [round.nobody_to_blame()]
    return [
        found.wrong_penalty(
            at,
            round.number,
            None,
            player,
            least[player],
            points,
            say("The recorded turns alone give {points}.", points=least[player]),
        )
        for player, points, at in short.values()
        if points - replay.miscounted[player] < least[player]
    ]


def _miscounted_piles(outcome: RoundAudit) -> Iterator[Finding]:
    round = outcome.round
    for player, points, at in round.claims:
        if (held := round.evidence[player]) != points:
            yield found.wrong_penalty(
                at,
                round.number,
                None,
                player,
                held,
                points,
                say("The pile holds {points}.", points=held),
            )


def _with_causes(outcome: RoundAudit, findings: Iterable[Finding], true: Points) -> list[Finding]:
    round, findings = outcome.round, list(findings)
    takes = takes_along(outcome.replay.trail(outcome.lines)) if findings and outcome.replay else []
    for finding in findings:
        player = finding.player or ""
        if finding.actual == round.went_by[player]:
            pile = outcome.accepted and round.recorded.piles.get(player)
            slip = points_slip(round.game, player, round.went_by, true, takes, pile or None)
            found.add_cause(finding, slip)
    return findings
