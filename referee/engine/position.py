"""A round between two turns, as the engine holds it: immutable, hashable and already checked."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.engine.cards import Cards
from referee.engine.state import Marker, Play

# The hands in seat order, with None for one that is not known. Empty if none is known.
Hands = tuple[Cards | None, ...]


class Position(NamedTuple):
    """Everything that the rest of a round depends on. A seat is an index into `players`."""

    players: tuple[str, ...]
    rows: tuple[Cards, ...]
    marker: Marker | None = None
    turns_played: int | None = None
    hands: Hands = ()
    # The cards in each seat's pile. Empty unless a large pile can end the round.
    pile_sizes: tuple[int, ...] = ()
    # Whatever else the variant keeps from turn to turn; see `extras.py`.
    extras: Any = None

    def known_hands(self) -> dict[str, Cards]:
        """Return the hands that are known, by player name."""
        hands = zip(self.players, self.hands, strict=False)
        return {player: hand for player, hand in hands if hand is not None}

    def hands_after(self, plays: Sequence[Play]) -> list[Cards | None]:
        """Return the hands in seat order, without the cards that are played."""
        hands = list(self.hands)
        if not hands:
            return hands
        for play in plays:
            seat = self.players.index(play.player)
            hand = hands[seat]
            if hand and play.card in hand:
                left = list(hand)
                left.remove(play.card)
                hands[seat] = tuple(left)
        return hands
