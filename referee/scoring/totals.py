"""A game of which only the final totals were kept."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from referee.engine.faults import pointer
from referee.engine.game import Game
from referee.engine.standings import leaders, standings
from referee.scoring import claims
from referee.scoring.bounds import round_bounds
from referee.scoring.claims import FinalClaim
from referee.scoring.report import Finding, Report, as_written, verdict
from referee.text.phrases import Phrase, say


def is_result(claim: FinalClaim, before: Mapping[str, int]) -> bool:
    """Whether totals without rounds tell of anything played."""
    return any(total != before.get(player, total) for player, total in claim.scores.items())


def result_report(
    game: Game, players: Sequence[str], before: Mapping[str, int], claim: FinalClaim, at: str
) -> Report:
    """The totals ranked, if a game can give them. The leader wins one that was stopped early."""
    totals = {player: claim.scores[player] for player in players if player in claim.scores}
    impossible = list(impossible_totals(game, totals, before, at))
    findings = [*claims.final_stranger_findings(claim, players, at), *impossible]
    report = Report(
        verdict="undetermined",
        findings=findings,
        rules=game.rules,
        players=players,
        target=game.rules.target if game.ends_at_target else None,
        last_round=game.last_round,
    )
    if len(totals) < len(players):
        findings += (_missing(player, at) for player in players if player not in totals)
        return replace(report, findings=findings, verdict=verdict(findings, None))
    ranking, over = standings(totals), ends_game(game, totals)
    winners = leaders(ranking) if over else []
    ranked = replace(report, scores=totals, standings=ranking, game_over=over, winners=winners)
    if impossible:
        return replace(report, verdict="inconsistent", as_written=as_written(ranked))
    if not findings:
        findings += claims.wrong_winner(claim.winners, leaders(ranking), [winners])
    return replace(ranked, findings=findings, verdict=verdict(findings, totals))


def ends_game(game: Game, totals: Mapping[str, int]) -> bool:
    """Final totals of a game of so many rounds are taken to cover them all."""
    return not game.ends_at_target or bool(game.is_over(0, totals))


def impossible_totals(
    game: Game, totals: Mapping[str, int], before: Mapping[str, int], at: str
) -> Iterator[Finding]:
    def finding(player: str | None, actual: int, message: Phrase) -> Finding:
        place = at + (pointer(player) if player else "")
        return Finding(
            code="impossible_score", pointer=place, player=player, actual=actual, message=message
        )

    if fallen := [player for player, total in totals.items() if total < before.get(player, 0)]:
        for player in fallen:
            message = say(
                "{player} ends on {total}, but no total falls below the {start} it began at.",
                player=player,
                total=totals[player],
                start=before.get(player, 0),
            )
            yield finding(player, totals[player], message)
    elif totals and (bounds := round_bounds(game)):
        least, most = bounds
        taken = sum(total - before.get(player, 0) for player, total in totals.items())
        if taken < least and len(totals) == game.player_count:
            message = say(
                "The totals add up to {sum}, but even one round gives out at least {least} points.",
                sum=taken,
                least=least,
            )
            yield finding(None, taken, message)
        elif _last_rounds(game, totals, before) > most * (game.last_round or 1):
            highest = max(totals, key=totals.__getitem__)
            yield finding(highest, totals[highest], _too_high(game, highest, totals[highest], most))


def _last_rounds(game: Game, totals: Mapping[str, int], before: Mapping[str, int]) -> int:
    """The points that the last round must have given; or all rounds, if their number is fixed."""
    still_playing = 0
    if game.ends_at_target:
        still_playing = game.rules.target - (game.rules.end_when == "at_target")
    return sum(max(0, n - max(still_playing, before.get(name, 0))) for name, n in totals.items())


def _too_high(game: Game, player: str, total: int, most: int) -> Phrase:
    if game.ends_at_target:
        return say(
            "The totals, such as {total} for {player}, are too high for a game to {target}: "
            "its last round gives out at most {most} points.",
            player=player,
            total=total,
            target=game.rules.target,
            most=most,
        )
    return say(
        "The totals, such as {total} for {player}, are too high for a game that ends with round "
        "{last}: a round gives out at most {most} points.",
        player=player,
        total=total,
        last=game.last_round,
        most=most,
    )


def _missing(player: str, at: str) -> Finding:
    message = say("{player}'s total is not known.", player=player)
    return Finding(
        code="missing_score", severity="warning", pointer=at, player=player, message=message
    )
