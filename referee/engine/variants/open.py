"""Open: cards are played face up, clockwise, and then placed as usual."""

from dataclasses import replace

from referee.engine.cards import ALL_CARDS
from referee.engine.rulebook import Variant
from referee.engine.setup import Setup
from referee.text.phrases import say, say_in


def lead(setup: Setup, round_number: int, turns_played: int) -> int:
    """Count the turns played in the whole game, since the lead passes on after each of them."""
    return (round_number - 1) * (setup.turn_count or 0) + turns_played


OPEN = Variant(
    id="open",
    name=say_in("way to play", "Open"),
    group="play",
    players=range(2, 10),
    excludes=[("deal", say("Without card 1, the smaller deck would be one card short."))],
    summary=say("The players show their cards face up, one after the other. Card 1 is not dealt."),
    rulings=(say("The lead keeps passing to the next player, even from one round to the next."),),
    change=lambda rulebook: replace(
        rulebook, deck=lambda cards_in_hands: ALL_CARDS[1:], reveal="clockwise", next_seat=lead
    ),
)
