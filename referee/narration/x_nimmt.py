"""The sentences of X nimmt!"""

from referee.engine.game import Game
from referee.engine.variants.x_nimmt import HandsCounted, TookToXRow
from referee.narration.events import cost, takes, tells
from referee.text.phrases import Phrase, joined, listing, plural, say, sentences


@tells(TookToXRow)
def _filed(filed: TookToXRow, game: Game) -> Phrase:
    player, card = filed.player, filed.card
    if filed.broken:
        x_row = say(
            "The {card} is lower than the {last} and starts a new X row; the old one goes to the "
            "X pile, where it counts double ({cost}).",
            card=card,
            last=filed.broken[-1],
            cost=cost(game, filed.points),
        )
    else:
        x_row = say("The {card} goes to the end of {player}'s X row.", card=card, player=player)
    in_hand = plural(
        "The {cards} goes into the hand.",
        "The {cards} go into the hand.",
        len(filed.kept),
        cards=listing(filed.kept),
    )
    return sentences(takes(filed), x_row, in_hand if filed.kept else None)


@tells(HandsCounted)
def _hands_count(ending: HandsCounted, game: Game) -> Phrase:
    costs = (f"{player} {game.hand_points(hand)}" for player, hand in ending.hands.items())
    return say(
        "A hand is empty, so the round ends, and the cards in hand count: {points}.",
        points=joined(", ", costs),
    )
