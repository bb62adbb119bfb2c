"""Tactics: only as many cards as are dealt, so every card is in play."""

from dataclasses import replace

from referee.engine.cards import ALL_CARDS, Cards
from referee.engine.classic import ROW_COUNT
from referee.engine.rulebook import Variant
from referee.text.phrases import say, say_in


def deck(cards_in_hands: int | None) -> Cards:
    """Return just enough cards for the hands and the rows, or all if the players are not known."""
    return ALL_CARDS if cards_in_hands is None else ALL_CARDS[: cards_in_hands + ROW_COUNT]


TACTICS = Variant(
    id="tactics",
    name=say_in("way to play", "Tactics"),
    group="deal",
    summary=say(
        "Only the lowest cards are used, just enough to fill the hands and start the four rows."
    ),
    change=lambda rulebook: replace(rulebook, deck=deck),
)
