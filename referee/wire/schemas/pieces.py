"""Fields that many requests share, each with its limit."""

from typing import Any

from referee.engine.cards import HIGHEST_CARD
from referee.engine.classic import ROW_COUNT
from referee.engine.placing import FEWEST_ROWS, MOST_ROWS
from referee.engine.shuffle import HIGHEST_SEED
from referee.engine.state import HIGHEST_COUNT
from referee.wire.fields import MOST_NAMES, ByName, Integer, ListOf, Name

# Limits sit above what the rules allow, so that a near miss gets the rules' explanation.
LONGEST_LIST = 40
LARGEST_DECK = 2 * HIGHEST_CARD


def card(**options: Any) -> Integer:
    return Integer(1, HIGHEST_CARD, **options)


def cards(most: int = LARGEST_DECK, least: int = 0, **options: Any) -> ListOf:
    return ListOf(card(required=True), most, least, **options)


def row_number(most: int = ROW_COUNT, **options: Any) -> Integer:
    return Integer(1, most, **options)


def rows(least: int = 1, **options: Any) -> ListOf:
    return ListOf(cards(LONGEST_LIST, least, required=True), MOST_ROWS, FEWEST_ROWS, **options)


def names(**options: Any) -> ListOf:
    return ListOf(Name(required=True), MOST_NAMES, **options)


def players(**options: Any) -> ListOf:
    return names(**{"doc": "Clockwise, whoever starts first.", **options})


def scores(**options: Any) -> ByName:
    return ByName(Integer(0, HIGHEST_COUNT, required=True), **options)


def scores_before() -> ByName:
    return scores(doc="Totals before the first round given; a missing name is 0.")


def written_points(blanks: bool = False, **options: Any) -> ByName:
    """What people wrote may be negative: saying so is the answer's job."""
    return ByName(Integer(-HIGHEST_COUNT, HIGHEST_COUNT, required=True, null=blanks), **options)


def hands(**options: Any) -> ByName:
    return ByName(cards(LONGEST_LIST, required=True), **options)


def piles(**options: Any) -> ByName:
    return ByName(cards(required=True), **options)


def seed(**options: Any) -> Integer:
    return Integer(0, HIGHEST_SEED, **options)
