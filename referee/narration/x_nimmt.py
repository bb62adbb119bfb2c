"""The sentences for the events of X nimmt!"""

from referee.engine.game import Game
from referee.engine.variants.x_nimmt import HandsCounted, TookToXRow
from referee.narration.events import cost, narrates, takes
from referee.text.phrases import Phrase, joined, listing, plural, say, sentences


@narrates(TookToXRow)
def _took_to_x_row(took: TookToXRow, game: Game) -> Phrase:
    player, card = took.player, took.card
    if took.broken:
        x_row = say(
            "The {card} is lower than the {last} and starts a new X row; the old one goes to the "
            "X pile, where it counts double ({cost}).",
            card=card,
            last=took.broken[-1],
            cost=cost(game, took.points),
        )
    else:
        x_row = say("The {card} goes to the end of {player}'s X row.", card=card, player=player)
    in_hand = plural(
        "The {cards} goes into the hand.",
        "The {cards} go into the hand.",
        len(took.kept),
        cards=listing(took.kept),
    )
    return sentences(takes(took), x_row, in_hand if took.kept else None)


@narrates(HandsCounted)
def _hands_counted(ending: HandsCounted, game: Game) -> Phrase:
    costs = (f"{player} {game.hand_points(hand)}" for player, hand in ending.hands.items())
    return say(
        "A hand is empty, so the round ends, and the cards in hand count: {points}.",
        points=joined(", ", costs),
    )
