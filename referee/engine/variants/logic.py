"""Logic: the players draft their hands from the face-up tactics deck."""

from dataclasses import replace

from referee.engine.card_groups import card_faults, list_group
from referee.engine.cards import Cards
from referee.engine.faults import Fault, pointer, refuse
from referee.engine.rulebook import DealtRound, Draft, Variant
from referee.engine.setup import Setup
from referee.engine.variants import tactics
from referee.text.phrases import say, say_in


def draft(setup: Setup, round_number: int, seed: int, picks: Cards) -> DealtRound | Draft:
    """Hand out the picks so far, and return the dealt round or else whose pick is next.

    The players pick one card at a time, clockwise. The first pick moves on by one seat every round.
    """
    needed = setup.cards_in_hands
    faults = list(card_faults(setup, [list_group(picks[:needed], say("the picks"), "picks")]))
    if len(picks) > needed:
        message = say(
            "The hands are full after {picks} picks; the cards left start the rows.", picks=needed
        )
        faults.append(Fault("unneeded_choice", pointer("picks", needed), message))
    refuse(faults)
    seats = needed // setup.hand_size
    first = round_number - 1
    left = tuple(card for card in setup.deck if card not in picks)
    hands = [picks[(seat - first) % seats :: seats] for seat in range(seats)]
    if len(picks) < needed:
        return Draft((first + len(picks)) % seats, left, hands)
    return DealtRound(hands, tuple((card,) for card in left))


LOGIC = Variant(
    id="logic",
    name=say_in("way to play", "Logic"),
    group="deal",
    summary=say(
        "The cards of the Tactics variant lie face up, and the players pick their hands, one card "
        "at a time. The 2019 box and the French box call this the pro variant, for two to six "
        "players."
    ),
    rulings=(
        say("The first listed player picks first in round 1, the second in round 2, and so on."),
        say("The four cards left over start the rows in ascending order."),
    ),
    change=lambda rulebook: replace(rulebook, deck=tactics.deck, deal=draft),
)
