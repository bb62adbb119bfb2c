"""The points that a round can give."""

from functools import lru_cache

from referee.engine.game import Game
from referee.engine.words import listing
from referee.scoring.claims import known
from referee.scoring.report import Finding, Points


def impossible_score(game: Game, points: Points, number: int, at: str) -> list[Finding]:
    """The one finding, if any, about points that no round of this game can give."""
    written = known(points)
    sheet = listing(f"{player} {value}" for player, value in written.items())
    finding = Finding(code="impossible_score", pointer=at, round=number, message="")
    for player, value in written.items():
        if value < 0:
            finding.player, finding.actual = player, value
            finding.message = f"Round {number} gives {sheet}, but nobody takes fewer than 0 points."
            return [finding]
    if not game.rulebook.points_follow_cards:
        return []  # Rounding and doubling make points out of nothing.
    least, most = points_in_a_round(game)
    total = sum(written.values())
    if total > most or (total < least and len(written) == len(points)):
        finding.actual = total
        finding.message = (
            f"Round {number} adds up to {total} ({sheet}), but with {len(points)} players "
            f"a round gives out between {least} and {most} points."
        )
        return [finding]
    return []


@lru_cache(maxsize=16)  # A sheet asks once for every round of every reading.
def points_in_a_round(game: Game) -> tuple[int, int]:
    """The least and the most that all players together can take."""
    worth = sorted(game.points([card]) for card in game.deck)
    left_on_table = sum(length - 1 for length in game.row_lengths)
    least = sum(worth[: max(0, game.cards_in_hands - left_on_table)])
    return least, sum(worth[-game.cards_in_hands :])
