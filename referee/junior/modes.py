"""Junior's three modes, and where a card may go in each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from referee.engine.rulebook import Description
from referee.junior.cards import ANIMAL_COUNT, ROW_COUNT, Card, animals_in
from referee.junior.state import Rows
from referee.text.phrases import Phrase, say, say_in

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
    """List the rows open to a card in the basic and advanced modes.

    The card must add a new animal to its row if it can. A row with all six animals is taken.
    """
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
    """List the rows open to a card in the pro mode.

    The card must share an animal with the row's last card. If no row allows that, it takes any row.
    """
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
    """One mode of Junior: its description and its rules."""

    players: range = range(2, 6)
    source: Phrase = say(
        "AMIGO's English rulebook, version 2.0, 2020. Known only at second hand: the deck has 42 "
        "cards with one animal, 6 with two and 4 with three."
    )
    # Lists the rows that a card may go to.
    landings: Callable[[Rows, Card], list[Landing]]
    # The rule that a card broke if it was sent to another row.
    demand: Phrase
    winner: Literal["most", "fewest"]
    # 0 where each card is turned up from the draw pile.
    hand_size: int = 0
    row_length: int | None = None
    # The cards that lie in the rows before the first turn.
    starters: int = 0


_RULINGS = (
    say("Cards left in the rows count for nobody."),
    say(
        "Our deck has each animal equally often. Yours may differ, so a card is never refused "
        "just because our deck lacks it."
    ),
)
_NEW_ANIMAL = say("A card must add an animal to its row if it can.")

MODES = {
    mode.id: mode
    for mode in (
        Mode(
            id="basic",
            name=say_in("way to play", "Junior"),
            summary=say(
                "Turn up a card and add it to a row; six different animals win you the row."
            ),
            rulings=_RULINGS,
            landings=collecting,
            demand=_NEW_ANIMAL,
            winner="most",
        ),
        Mode(
            id="advanced",
            name=say_in("way to play", "Junior, advanced"),
            summary=say(
                "Like Junior, but with three cards in your hand. You may agree that the player "
                "with the fewest cards wins."
            ),
            rulings=_RULINGS,
            landings=collecting,
            demand=_NEW_ANIMAL,
            winner="most",
            hand_size=3,
        ),
        Mode(
            id="pro",
            name=say_in("way to play", "Junior, pro"),
            summary=say(
                "Match an animal on a row's last card. The sixth card takes the row, and the "
                "player with the fewest cards wins."
            ),
            rulings=(
                *_RULINGS,
                say("Any card in hand may be played, even if another would match."),
            ),
            landings=matching,
            demand=say("A card must share an animal with its row's last card if it can."),
            winner="fewest",
            hand_size=3,
            row_length=PRO_ROW_LENGTH,
            starters=ROW_COUNT,
        ),
    )
}
