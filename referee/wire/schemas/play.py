"""Requests about playing the number game."""

from typing import Any, get_args

from referee.advice import AdviceRequest
from referee.advice.ranking import DEFAULT_SAMPLES, MAX_SAMPLES
from referee.engine.placing import MAX_ROWS
from referee.engine.state import (
    MAX_COUNT,
    Choice,
    Direction,
    Marker,
    Play,
    Rules,
    Special,
    Specials,
    State,
)
from referee.engine.variants import VARIANTS
from referee.engine.variants.special_cards.state import COPIES, NAMES, NONE
from referee.wire.fields import (
    MAX_NAMES,
    Boolean,
    ByName,
    Integer,
    ListOf,
    Name,
    Object,
    OneOf,
    Shape,
)
from referee.wire.schemas import pieces
from referee.wire.schemas.pieces import MAX_LIST_LENGTH


class DeckRules(Shape):
    variants = ListOf(
        OneOf(VARIANTS, required=True), len(VARIANTS), doc="In any order; none is the classic game."
    )
    hand_size = Integer(
        1,
        20,
        doc="Default 10; 14 for nifty (even) and hand (at most 16), "
        "12 for special_cards, 8 for x_nimmt.",
    )


class RuleFields(DeckRules):
    target = Integer(1, MAX_COUNT, doc="The total that ends the game. Default 66.")
    end_when = OneOf(("at_target", "above_target"), doc="Default at_target.")
    round_count = Integer(1, MAX_COUNT, doc="A fixed number of rounds, in place of the target.")
    row_length = Integer(2, 9, doc="The cards in a full row. Default 5; at most 5 for hand.")
    scoring = OneOf(("bullheads", "cards"), doc="Default bullheads; cards is one point a card.")


class RulesSchema(RuleFields):
    """The variants and house settings. Answers echo them with every default filled in."""

    model = Rules


class MarkerSchema(Shape):
    """Where the marker of even_odd or mountain stands, or the jumping cow."""

    model = Marker
    row = pieces.row_number(required=True)
    direction = OneOf(get_args(Direction), doc="Only for mountain; up is towards row 1.")


def special_kinds(**options: Any) -> ListOf:
    return ListOf(OneOf(NAMES, required=True), COPIES * len(NAMES), **options)


def _row_numbers(doc: str) -> ListOf:
    return ListOf(pieces.row_number(MAX_ROWS, required=True), MAX_ROWS, unique=True, doc=doc)


class SpecialsSchema(Shape):
    """The special cards of special_cards. A turn asks only a player whose cards it shows."""

    model = Specials
    stops = _row_numbers("The blocked rows.")
    sevens = _row_numbers("The rows that hold one more card.")
    points = pieces.scores(doc="So far in this round, and part of `scores`; a missing name is 0.")
    hands = ByName(special_kinds(required=True), doc="Any players' special cards.")
    draw_pile = special_kinds(doc="Top first.")
    discards = special_kinds()
    seed = pieces.seed(doc="For shuffling the discards. It is as secret as the deal's.")


class StateSchema(Shape):
    """A game between two turns. The more is given, the more is checked."""

    model = State
    rules = Object(RulesSchema)
    rows = pieces.rows(required=True, doc="Top to bottom, each left to right. Twins show twice.")
    players = pieces.players(doc="Clockwise. If given, each must play and no other name may show.")
    round = Integer(1, MAX_COUNT, doc="Default 1.")
    turns_played = Integer(0, MAX_COUNT, doc="In this round. Follows from any hand given.")
    scores = pieces.scores(doc="Points so far, this round's included; a missing name is 0.")
    hands = pieces.hands(doc="Any players' hands, with the cards being revealed.")
    taken = pieces.piles(doc="This round's penalty piles, as far as known.")
    marker = Object(MarkerSchema, doc="May be left out when `turns_played` is 0.")
    picks = pieces.cards(doc="A tournament's draft, which the next deal needs.")
    specials = Object(SpecialsSchema, doc="Only in special_cards; otherwise never sent.")
    x_rows = pieces.piles(
        doc="Only in x_nimmt, where `taken` is the X pile; a missing one is empty."
    )


class PlaySchema(Shape):
    """A card that a player reveals."""

    model = Play
    player = Name(required=True)
    card = pieces.card(required=True)


class SpecialSchema(Shape):
    """The use of a special card. The catalogue says which kinds name a row, a card or both."""

    model = Special
    kind = OneOf([*NAMES, NONE], required=True, doc="none declines.")
    row = pieces.row_number(MAX_ROWS)
    card = pieces.card()


class ChoiceSchema(Shape):
    """A player's answer to a pause: exactly one field besides `player` and `card`."""

    model = Choice
    recurs = True  # Each move of a match brings all the earlier ones.
    player = Name(required=True)
    card = pieces.card(doc="The card it is for. Without it, choices are used in the order given.")
    row = pieces.row_number(MAX_ROWS, doc="For a card that fits nowhere, or at a professional tie.")
    first = pieces.card(doc="In nifty, the card placed first.")
    keep = pieces.cards(MAX_LIST_LENGTH, doc="In hand, the taken cards that go into the hand.")
    special = Object(SpecialSchema, doc="In special_cards, used with the revealed card.")
    exchange = OneOf([*NAMES, NONE], doc="In special_cards, discarded after a take for a new one.")
    x_card = pieces.card(doc="In x_nimmt, the taken card that goes to the X row.")


def plays() -> ListOf:
    doc = "In any order, except in hand, where it is the order laid."
    return ListOf(Object(PlaySchema, required=True), MAX_LIST_LENGTH, required=True, doc=doc)


def choices(**options: Any) -> ListOf:
    return ListOf(Object(ChoiceSchema, required=True), MAX_LIST_LENGTH, **options)


class TurnRequestSchema(Shape):
    """A table, the cards revealed, and the choices made so far."""

    state = Object(StateSchema, required=True)
    plays = plays()
    choices = choices()
    auto_choice = Boolean(doc="Take the first option in place of pausing. Default false.")


class DealRequestSchema(Shape):
    """Either `players` and `rules` for a new game, or `previous` for its next round."""

    players = pieces.players()
    rules = Object(RulesSchema)
    previous = Object(StateSchema, doc="The state that ended the last round.")
    seed = pieces.seed(doc="With the round number it fixes the deal. Drawn if left out.")
    picks = pieces.cards(doc="For logic and a tournament's first round: the draft so far.")
    rows = pieces.rows(
        doc="At a real table: the starters as they lie. Nothing is dealt, and no hand is known."
    )


class DeckQuery(DeckRules):
    players = Integer(0, MAX_NAMES, doc="How many play; some decks depend on it.")


class AdviceRequestSchema(Shape):
    """A state with `players` and one player's hand. Other hands are never looked at."""

    model = AdviceRequest
    state = Object(StateSchema, required=True)
    player = Name(required=True)
    seen = pieces.cards(doc="Cards known to be gone that the state does not show.")
    seed = pieces.seed(doc="Default 0.")
    samples = Integer(1, MAX_SAMPLES, doc=f"Playouts per card. Default {DEFAULT_SAMPLES}.")
