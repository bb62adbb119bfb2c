"""The three ways to play Junior, and where a card may go in each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from referee.engine.cards import ROW_COUNT
from referee.engine.rulebook import Description
from referee.engine.words import listing
from referee.junior.cards import ANIMAL_COUNT, Card, animals_in, named
from referee.junior.state import Rows

PRO_ROW_LENGTH = 5


class Move(NamedTuple):
    """A legal row for a card, what happens there, and why it is legal."""

    row: int
    rule: str
    taken: Sequence[Card]
    row_after: Sequence[Card]
    why: str


def collecting_moves(rows: Rows, card: Card) -> list[Move]:
    """The card must add an animal to its row if it can; a row with all six is taken."""
    moves = []
    for number, row in enumerate(rows, 1):
        if new := [animal for animal in card if animal not in animals_in(row)]:
            grown, why = (*row, card), f"adds the {listing(new)} to row {number}"
            if len(animals_in(grown)) == ANIMAL_COUNT:
                why += ", which now shows all six animals"
                moves.append(Move(number, "complete_row", grown, (), why))
            else:
                moves.append(Move(number, "placed", (), grown, why))
    return moves or [
        Move(number, "placed", (), (*row, card), f"is new to no row, so it may go to row {number}")
        for number, row in enumerate(rows, 1)
    ]


def matching_moves(rows: Rows, card: Card) -> list[Move]:
    """The card must share an animal with a row's last card; failing that, it takes any row."""
    moves = []
    for number, row in enumerate(rows, 1):
        if set(card) & set(row[-1]):
            why = f"matches the {named(row[-1])} at the end of row {number}"
            if len(row) == PRO_ROW_LENGTH:
                moves.append(Move(number, "full_row", row, (card,), f"{why}, which is full"))
            else:
                moves.append(Move(number, "placed", (), (*row, card), why))
    return moves or [
        Move(
            number, "no_row", row, (card,), f"matches no row's last card and restarts row {number}"
        )
        for number, row in enumerate(rows, 1)
    ]


@dataclass(frozen=True, kw_only=True)
class Mode(Description):
    players: range = range(2, 6)
    source: str = (
        "AMIGO's English rulebook, version 2.0, 2020. Reported: the deck has 42 cards with one "
        "animal, 6 with two and 4 with three."
    )
    moves: Callable[[Rows, Card], list[Move]]
    # What a row must offer a card, to end the sentence "The card must go to a row …".
    demand: str
    winner: Literal["most", "fewest"]
    hand_size: int = 0
    starters: int = 0


_RULINGS = (
    "Cards left on the table score for nobody.",
    "Our deck spreads the animals evenly; a played card is never refused for being absent from it.",
)
_NEW_ANIMAL = "to which it adds an animal"

MODES = {
    mode.id: mode
    for mode in (
        Mode(
            id="basic",
            name="Junior",
            summary="Turn up a card and add it to a row; six different animals win you the row.",
            rulings=_RULINGS,
            moves=collecting_moves,
            demand=_NEW_ANIMAL,
            winner="most",
        ),
        Mode(
            id="advanced",
            name="Junior, advanced",
            summary="The same from a hand of three; by agreement, fewest cards may win.",
            rulings=_RULINGS,
            moves=collecting_moves,
            demand=_NEW_ANIMAL,
            winner="most",
            hand_size=3,
        ),
        Mode(
            id="pro",
            name="Junior, pro",
            summary="Match an animal on a row's last card; a sixth card takes five; fewest wins.",
            rulings=(*_RULINGS, "Any card in hand may be played, even if another would match."),
            moves=matching_moves,
            demand="whose last card shares an animal with it",
            winner="fewest",
            hand_size=3,
            starters=ROW_COUNT,
        ),
    )
}
