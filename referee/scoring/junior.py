"""A score sheet of Junior: it counts cards, and most of them usually win."""

from dataclasses import replace
from typing import TypeVar

from referee.engine.standings import leaders, standings
from referee.junior.game import Game
from referee.scoring.claims import known
from referee.scoring.report import AsWritten, Finding, Points, Report
from referee.text.phrases import say

Ranked = TypeVar("Ranked", bound=Report | AsWritten)


def impossible_cards(game: Game, cards: Points, number: int, at: str) -> list[Finding]:
    """The one finding, if any, about counts that one deal of the deck cannot give."""
    written = known(cards)
    finding = Finding(code="impossible_score", pointer=at, round=number, message="")
    for player, count in written.items():
        if count < 0:
            message = say(
                "{player} is given {cards}, but nobody takes fewer than 0 cards.",
                player=player,
                cards=count,
            )
            return [replace(finding, player=player, actual=count, message=message)]
    if (total := sum(written.values())) > game.deck_size:
        message = say(
            "The cards taken add up to {sum}, but the deck has only {size}.",
            sum=total,
            size=game.deck_size,
        )
        return [replace(finding, actual=total, message=message)]
    return []


def ranked(game: Game, report: Ranked) -> Ranked:
    """With Junior's winners in place of the number game's."""
    if report.scores is not None:
        report.standings = standings(report.scores, most_wins=game.most_wins)
        report.winners = leaders(report.standings) if report.game_over else []
    return report
