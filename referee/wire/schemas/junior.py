"""Requests about playing Junior."""

from typing import Any

from referee.engine.state import MAX_COUNT
from referee.junior.cards import ANIMAL_COUNT, ANIMALS_2009, ANIMALS_2020, DECK_SIZE, ROW_COUNT
from referee.junior.modes import MODES
from referee.junior.state import Play, Rules, State
from referee.wire.fields import ByName, Integer, ListOf, Name, Object, OneOf, Shape
from referee.wire.schemas import pieces

MAX_DECK_SIZE = 200


def card(**options: Any) -> ListOf:
    return ListOf(Name(required=True), 3, 1, unique=True, **options)


def cards(least: int = 0, **options: Any) -> ListOf:
    return ListOf(card(required=True), MAX_DECK_SIZE, least, **options)


def rows(**options: Any) -> ListOf:
    return ListOf(cards(required=True), ROW_COUNT, ROW_COUNT, **options)


class JuniorRuleFields(Shape):
    mode = OneOf(MODES, doc="Default basic.")
    winner = OneOf(("most", "fewest"), doc="Default: fewest cards in pro, otherwise most.")
    animals = ListOf(
        Name(required=True),
        ANIMAL_COUNT,
        ANIMAL_COUNT,
        unique=True,
        doc=f"Default {', '.join(ANIMALS_2009)}. The 2020 box has {', '.join(ANIMALS_2020)}.",
    )
    deck_size = Integer(1, MAX_DECK_SIZE, doc=f"Default {DECK_SIZE}.")


class JuniorRulesSchema(JuniorRuleFields):
    """Junior's settings. Answers echo them with every default filled in."""

    model = Rules


class JuniorStateSchema(Shape):
    """A Junior game between two turns. A card is a list of one to three animals."""

    model = State
    rules = Object(JuniorRulesSchema)
    rows = rows(required=True)
    players = pieces.players()
    turns_played = Integer(0, MAX_COUNT, doc="Single players' turns.")
    scores = pieces.scores(doc="Cards taken so far; a missing name is 0.")
    hands = ByName(cards(required=True), doc="Any players' hands, in advanced and pro.")
    draw_pile = cards(doc="Top first.")


class JuniorPlaySchema(Shape):
    """A card, and its row if the player has chosen one."""

    model = Play
    player = Name(required=True)
    card = card(required=True)
    row = pieces.row_number()


def plays() -> ListOf:
    return ListOf(Object(JuniorPlaySchema, required=True), MAX_DECK_SIZE)


class JuniorTurnRequestSchema(Shape):
    """A table and the card played."""

    state = Object(JuniorStateSchema, required=True)
    play = Object(JuniorPlaySchema, required=True)


class JuniorDealRequestSchema(Shape):
    """The players, and your own deck if you like."""

    players = pieces.players(required=True)
    rules = Object(JuniorRulesSchema)
    seed = pieces.seed(doc="Fixes the deal. Drawn if left out.")
    deck = cards(1, doc="Shuffled in place of ours.")
