"""Tournament: one draft, and then everybody plays every hand once."""

from dataclasses import replace

from referee.engine.cards import Cards
from referee.engine.rulebook import Draft, Layout, Variant
from referee.engine.setup import Setup
from referee.engine.variants import logic, tactics
from referee.phrases import say, say_in


def deal(setup: Setup, round_number: int, seed: int, picks: Cards) -> Layout | Draft:
    """The same picks begun one seat further on give each hand to the next player."""
    dealt = logic.draft(setup, round_number, seed, picks)
    return dealt._replace(picks=picks) if isinstance(dealt, Layout) else dealt


TOURNAMENT = Variant(
    id="tournament",
    name=say_in("way to play", "Tournament"),
    group="deal",
    players=range(2, 6),
    summary=say(
        "One logic draft, then a round per player, the hands passing clockwise after each."
    ),
    rulings=(
        say("The four starters are the same in every round."),
        say("The target and a fixed number of rounds are ignored."),
    ),
    change=lambda rulebook: replace(
        rulebook,
        deck=tactics.deck,
        deal=deal,
        passes_hands=True,
        round_count=lambda player_count: player_count,
    ),
)
