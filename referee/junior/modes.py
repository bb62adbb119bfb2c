"""The three ways to play Junior, and where a card may go in each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from referee.engine.rulebook import Description
from referee.junior.cards import ANIMAL_COUNT, ROW_COUNT, Card, animals_in
from referee.junior.state import Rows

PRO_ROW_LENGTH = 5


@dataclass
class Reason:
    """Why a row is open to a card: the animals that it adds, or shares with the last card."""

    code: str
    animals: Sequence[str] = ()


class Landing(NamedTuple):
    """A legal row for a card, what happens there, and why it is legal."""

    row: int
    rule: str
    taken: Sequence[Card]
    row_after: Sequence[Card]
    reason: Reason


def collecting(rows: Rows, card: Card) -> list[Landing]:
    """The card must add an animal to its row if it can; a row with all six is taken."""
    landings = []
    for number, row in enumerate(rows, 1):
        if new := [animal for animal in card if animal not in animals_in(row)]:
            grown, reason = (*row, card), Reason("adds_animals", new)
            if len(animals_in(grown)) == ANIMAL_COUNT:
                landings.append(Landing(number, "complete_row", grown, (), reason))
            else:
                landings.append(Landing(number, "placed", (), grown, reason))
    return landings or [
        Landing(number, "placed", (), (*row, card), Reason("adds_nothing"))
        for number, row in enumerate(rows, 1)
    ]


def matching(rows: Rows, card: Card) -> list[Landing]:
    """The card must share an animal with a row's last card; failing that, it takes any row."""
    landings = []
    for number, row in enumerate(rows, 1):
        if shared := [animal for animal in card if animal in row[-1]]:
            reason = Reason("matches", shared)
            if len(row) == PRO_ROW_LENGTH:
                landings.append(Landing(number, "full_row", row, (card,), reason))
            else:
                landings.append(Landing(number, "placed", (), (*row, card), reason))
    return landings or [
        Landing(number, "no_row", row, (card,), Reason("matches_nothing"))
        for number, row in enumerate(rows, 1)
    ]


@dataclass(frozen=True, kw_only=True)
class Mode(Description):
    players: range = range(2, 6)
    source: str = (
        "AMIGO's English rulebook, version 2.0, 2020. Reported: the deck has 42 cards with one "
        "animal, 6 with two and 4 with three."
    )
    landings: Callable[[Rows, Card], list[Landing]]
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
            landings=collecting,
            demand=_NEW_ANIMAL,
            winner="most",
        ),
        Mode(
            id="advanced",
            name="Junior, advanced",
            summary="The same from a hand of three; by agreement, fewest cards may win.",
            rulings=_RULINGS,
            landings=collecting,
            demand=_NEW_ANIMAL,
            winner="most",
            hand_size=3,
        ),
        Mode(
            id="pro",
            name="Junior, pro",
            summary="Match an animal on a row's last card; a sixth card takes five; fewest wins.",
            rulings=(*_RULINGS, "Any card in hand may be played, even if another would match."),
            landings=matching,
            demand="whose last card shares an animal with it",
            winner="fewest",
            hand_size=3,
            starters=ROW_COUNT,
        ),
    )
}
