"""The 25th anniversary variant: a special card may bend the placing of each revealed card."""

from dataclasses import replace

from referee.engine.rulebook import Variant
from referee.engine.variants.special_cards import turn
from referee.engine.variants.special_cards.cards import CARDS
from referee.engine.variants.special_cards.state import SpecialsExtras
from referee.text.phrases import say, say_in

SPECIAL_CARDS = Variant(
    id="special_cards",
    name=say_in("way to play", "Special cards"),
    group="alone",
    players=range(2, 9),
    summary=say(
        "The anniversary box: two rounds with twelve cards each. In each round you get three "
        "special cards that bend the rules."
    ),
    source=say("AMIGO's English rulebook, 2019."),
    rulings=(
        say("“7 nimmt!” may go on any row that is not blocked and does not have one already."),
        say("“Insert” never goes at the end of a row."),
        say("“Shift” cannot move a row's only card, or move a card into a full row."),
        say("When a row is gone, the rows below it move up, with whatever lies on them."),
        say(
            "With five rows, a player who takes cards after “Insert” also takes the whole row, "
            "and “Negative = Positive” may be used on the card just played."
        ),
        say(
            "If a card fits no row and “Negative = Positive” is used, the player takes the row "
            "with the chosen card."
        ),
        say(
            "Between the rounds, the special cards on the table are discarded. If too few are "
            "left to give everyone three, the discards are shuffled back in."
        ),
        say(
            "When the pile of special cards runs out, the discards are shuffled only at the next "
            "draw, together with the card just discarded."
        ),
        say(
            "If there are too few special cards for the second round, everyone gets the same "
            "number, which may be none."
        ),
        say("The target and a fixed number of rounds are ignored."),
    ),
    cards=tuple(CARDS.values()),
    change=lambda rulebook: replace(
        rulebook,
        hand_size=12,
        spare_rows=1,
        extras=SpecialsExtras(),
        play_turn=turn.play_turn,
        cards_placed=turn.cards_placed,
        lowers_points=turn.is_positive,
        points_follow_cards=False,
        round_count=lambda player_count: 2,
    ),
)
