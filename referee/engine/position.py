"""A round between two turns, as the engine holds it: immutable, hashable and already checked."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.engine.cards import Cards
from referee.engine.state import Marker, Play

# By seat, with None for a hand that is not known; empty if none is.
Hands = tuple[Cards | None, ...]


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
        hands = list(self.hands)
        for play in plays if hands else ():
            seat = self.players.index(play.player)
            if (hand := hands[seat]) and play.card in hand:
                at = hand.index(play.card)
                hands[seat] = hand[:at] + hand[at + 1 :]
        return hands
