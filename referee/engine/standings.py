"""Who leads and who wins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass
class Standing:
    player: str
    score: int
    place: int


def standings(scores: Mapping[str, int], *, most_wins: bool = False) -> list[Standing]:
    """Best first. Tied players share a place (1, 1, 3) and stay in the order of `scores`."""
    ranked = sorted(scores, key=scores.__getitem__, reverse=most_wins)
    totals = [scores[player] for player in ranked]
    return [Standing(player, scores[player], totals.index(scores[player]) + 1) for player in ranked]


def leaders(ranking: Sequence[Standing]) -> list[str]:
    return [standing.player for standing in ranking if standing.place == 1]
