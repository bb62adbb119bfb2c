"""A game's result: the standings and the winners. The number game and Junior share it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass
class Standing:
    """A player's total and place. Tied players share a place, as in 1, 1, 3."""

    player: str
    score: int
    place: int


class Result(NamedTuple):
    """How a game stands."""

    # Best first. Tied players stay in seat order.
    standings: list[Standing]
    # Empty until the game is over.
    winners: list[str]
    # None if that is not known.
    over: bool | None


def game_result(
    scores: Mapping[str, int],
    *,
    over: bool | None,
    most_wins: bool = False,
    left: Collection[str] = (),
) -> Result:
    """Rank the players, and name the winners if the game is over.

    The lowest total is best, unless `most_wins`. The players who have `left` are not ranked.

    >>> game_result({"Ann": 66, "Bob": 30, "Cat": 4}, over=True, left=["Cat"]).winners
    ['Bob']
    """
    ranked = [player for player in scores if player not in left]
    ranked.sort(key=scores.__getitem__, reverse=most_wins)
    totals = [scores[player] for player in ranked]
    standings = [
        Standing(player, scores[player], place=totals.index(scores[player]) + 1)
        for player in ranked
    ]
    return Result(standings, leaders(standings) if over else [], over)


def leaders(standings: Sequence[Standing]) -> list[str]:
    """Return the players in first place, whether or not the game is over."""
    return [standing.player for standing in standings if standing.place == 1]
