"""Tournament: one draft, and then everybody plays every hand once."""

from dataclasses import replace

from referee.engine.rulebook import Variant
from referee.engine.variants import logic, tactics
from referee.text.phrases import say, say_in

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
        # Later rounds replay the picks of round 1. The draft starts one seat further on each round,
        # which gives every hand to the next player.
        deal=logic.draft,
        passes_hands=True,
        round_count=lambda player_count: player_count,
    ),
)
