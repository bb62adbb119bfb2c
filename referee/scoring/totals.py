"""Checking a game of which only the final totals were kept."""

from collections.abc import Mapping
from dataclasses import replace

from referee.engine.result import game_result, leaders
from referee.scoring import claims
from referee.scoring.claims import FinalClaim
from referee.scoring.report import Finding, Report, as_written, verdict, with_result
from referee.scoring.scorer import Scorer
from referee.text.phrases import say


def shows_play(claim: FinalClaim, before: Mapping[str, int]) -> bool:
    """Return whether any claimed total differs from that player's starting total."""
    return any(total != before.get(player, total) for player, total in claim.scores.items())


def totals_report(scorer: Scorer, blank: Report, claim: FinalClaim, at: str) -> Report:
    """Fill in a `blank` report by ranking the claimed totals, if a game can end on them.

    `at` points to the totals. If the game was stopped early, its leader may be named the winner.
    """
    players = blank.players
    totals = {player: claim.scores[player] for player in players if player in claim.scores}
    impossible = scorer.impossible_totals(totals, blank.scores_before, at)
    findings = [*claims.final_stranger_findings(claim, players, at), *impossible]
    if len(totals) < len(players):
        findings += [_missing_total(player, at) for player in players if player not in totals]
        return replace(blank, findings=findings, verdict=verdict(findings, None))

    # In a game of a fixed number of rounds, final totals are taken to cover them all.
    over = scorer.target is None or bool(scorer.is_over(0, totals))
    result = game_result(totals, over=over, most_wins=scorer.most_wins)
    ranked = with_result(blank, totals, result)
    if impossible:
        written = as_written(ranked)
        return replace(blank, verdict="inconsistent", findings=findings, as_written=written)
    if not findings:
        findings += claims.wrong_winner(claim.winners, leaders(result.standings), [result.winners])
    return replace(ranked, findings=findings, verdict=verdict(findings, totals))


def _missing_total(player: str, at: str) -> Finding:
    message = say("{player}'s total is not known.", player=player)
    return Finding(
        code="missing_score", severity="warning", pointer=at, player=player, message=message
    )
