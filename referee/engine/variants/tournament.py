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
        "The players pick their hands once, as in Logic. After each round the hands pass "
        "clockwise, until everyone has played every hand."
    ),
    rulings=(
        say("The same four cards start the rows in every round."),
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
