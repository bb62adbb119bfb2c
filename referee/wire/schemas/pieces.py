"""Fields that many requests share, each with its limit."""

from typing import Any

from referee.engine.cards import HIGHEST_CARD
from referee.engine.classic import ROW_COUNT
from referee.engine.placing import MAX_ROWS, MIN_ROWS
from referee.engine.shuffle import MAX_SEED
from referee.engine.state import MAX_COUNT
from referee.wire.fields import MAX_NAMES, ByName, Integer, ListOf, Name

# These limits are higher than the rules allow. A request that is only a little too large then gets
# the rules' explanation instead of the schema's.
MAX_LIST_LENGTH = 40
MAX_DECK_SIZE = 2 * HIGHEST_CARD


def card(**options: Any) -> Integer:
    return Integer(1, HIGHEST_CARD, **options)


def cards(most: int = MAX_DECK_SIZE, least: int = 0, **options: Any) -> ListOf:
    return ListOf(card(required=True), most, least, **options)


def row_number(most: int = ROW_COUNT, **options: Any) -> Integer:
    return Integer(1, most, **options)


def rows(least: int = 1, **options: Any) -> ListOf:
    return ListOf(cards(MAX_LIST_LENGTH, least, required=True), MAX_ROWS, MIN_ROWS, **options)


def names(**options: Any) -> ListOf:
    return ListOf(Name(required=True), MAX_NAMES, **options)


def players(**options: Any) -> ListOf:
    return names(**{"doc": "Clockwise, whoever starts first.", **options})


def scores(**options: Any) -> ByName:
    return ByName(Integer(0, MAX_COUNT, required=True), **options)


def scores_before() -> ByName:
    return scores(doc="Totals before the first round given; a missing name is 0.")


def written_points(blanks: bool = False, **options: Any) -> ByName:
    """Make a field for written points by player. Negative ones pass, for the report to flag."""
    return ByName(Integer(-MAX_COUNT, MAX_COUNT, required=True, null=blanks), **options)


def hands(**options: Any) -> ByName:
    return ByName(cards(MAX_LIST_LENGTH, required=True), **options)


def piles(**options: Any) -> ByName:
    return ByName(cards(required=True), **options)


def seed(**options: Any) -> Integer:
    return Integer(0, MAX_SEED, **options)
