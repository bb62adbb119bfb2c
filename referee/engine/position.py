"""A round between two turns, as the engine holds it: immutable, hashable and already checked."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.engine.cards import Cards
from referee.engine.state import Marker, Play

# By seat, with None for a hand that is not known; empty if none is.
Hands = tuple[Cards | None, ...]

# Makes a named tuple from all its fields in half the time of its class, for the inner loops.
new_tuple = tuple.__new__


class Position(NamedTuple):
    """All that the rest of a round depends on."""

    players: tuple[str, ...]
    rows: tuple[Cards, ...]
    marker: Marker | None = None
    turns_played: int | None = None
    hands: Hands = ()
    # By seat; kept only where a pile can end the round.
    pile_sizes: tuple[int, ...] = ()
    # Whatever else the variant keeps; see `rulebook.Extras`.
    extras: Any = None

    def known_hands(self) -> dict[str, Cards]:
        hands = zip(self.players, self.hands, strict=False)
        return {player: hand for player, hand in hands if hand is not None}

    def hands_after(self, plays: Sequence[Play]) -> list[Cards | None]:
        """The hands without the cards played."""
        hands, seat_of = list(self.hands), self.players.index
        for play in plays if hands else ():
            if (hand := hands[seat := seat_of(play.player)]) and play.card in hand:
                left = list(hand)
                left.remove(play.card)
                hands[seat] = tuple(left)
        return hands
