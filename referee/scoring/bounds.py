"""The points that a round can give."""

from functools import lru_cache, partial

from referee.engine.game import Game
from referee.scoring.claims import known
from referee.scoring.report import Finding, Points
from referee.text.phrases import say


class _Line(dict[str, int]):
    """Such as "Ann 12, Bob 7", which a finding then need not hold a second time as text."""

    def __str__(self) -> str:
        return ", ".join(f"{player} {points}" for player, points in self.items())


def impossible_score(game: Game, points: Points, number: int, at: str) -> list[Finding]:
    """The one finding, if any, about points that no round of this game can give."""
    written = known(points)
    impossible = partial(Finding, code="impossible_score", pointer=at, round=number)
    for player, value in written.items():
        if value < 0:
            message = say(
                "Round {round} gives {player} {points}, but nobody takes fewer than 0 points.",
                round=number,
                player=player,
                points=value,
            )
            return [impossible(player=player, actual=value, message=message)]
    if not (bounds := round_bounds(game)):
        return []
    (least, most), total = bounds, sum(written.values())
    if total > most or (total < least and len(written) == len(points)):
        message = say(
            "Round {round} adds up to {total} ({sheet}), but with {players} players a round gives "
            "out between {least} and {most} points.",
            round=number,
            total=total,
            sheet=_Line(written),
            players=len(points),
            least=least,
            most=most,
        )
        return [impossible(actual=total, message=message)]
    return []


@lru_cache(maxsize=16)  # A sheet asks once for every round of every reading.
def round_bounds(game: Game) -> tuple[int, int] | None:
    """The least and the most that all players together can take, if the deck decides that."""
    if not game.rulebook.points_follow_cards:
        return None
    worth = sorted(game.points([card]) for card in game.deck)
    left_on_table = sum(length - 1 for length in game.row_lengths)
    least = sum(worth[: max(0, game.cards_in_hands - left_on_table)])
    return least, sum(worth[-game.cards_in_hands :])
