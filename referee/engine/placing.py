"""The parts of the rules that decide where one card goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from referee.engine.state import Direction, Marker, Rows

Side = Literal["left", "right"]

# The fewest and the most rows that any variant has.
MIN_ROWS = 3
MAX_ROWS = 5


class End(NamedTuple):
    """A place that a card can go to: the left or right end of a row.

    `side` is None where the card fits nowhere, and takes the whole row.
    """

    row: int
    side: Side | None
    # Whether the card lies on its twin, and so needs no place of its own.
    stacks: bool = False


Ends = tuple[End, ...]

NOWHERE: Ends = ()
LEFT_ENDS: Ends = tuple(End(row, "left") for row in range(1, MAX_ROWS + 1))
RIGHT_ENDS: Ends = tuple(End(row, "right") for row in range(1, MAX_ROWS + 1))
WHOLE_ROWS: Ends = tuple(End(row, None) for row in range(1, MAX_ROWS + 1))


@dataclass
class Barred:
    """A row that looks like a better place for a card, and why the card could not go there.

    `card` is the card in that row which is nearer than the one that was followed.
    """

    row: int
    card: int
    why: str


@dataclass
class Reason:
    """Why a card went where it did."""

    code: str
    # The card that it went next to, or would have if the row had had room.
    follows: int | None = None
    barred: Sequence[Barred] = ()
    # A card at the end of another row that was just as close.
    tied_with: int | None = None


@dataclass(frozen=True)
class MarkerRule:
    """How a variant's marker behaves: an extra card, such as the cow, that stands at one row."""

    kind: Literal["marker", "cow"]
    # Where it stands when a round begins.
    start: Callable[[Rows], Marker]
    # Where it stands after a card went to the given row, and took it or not. A marker that stays
    # where it is must be returned itself.
    move: Callable[[Rows, Marker, int, bool], Marker]
    # What happens when it arrives in a row, which can cost points only if that row is full. It
    # gets the `Table`, and the player and card that made the marker move.
    on_landing: Callable[[Any, str, int], None] | None = None
    # The directions in which it can be heading while it stands in that row.
    directions: Callable[[int], Sequence[Direction | None]] = lambda row: (None,)


@dataclass(frozen=True, kw_only=True)
class Placing:
    """The part of a rulebook that a `Table` needs in order to place one card."""

    # The closest ends that accept a card: one as a rule, several at a tie, none if it fits nowhere.
    closest: Callable[[Rows, Marker | None, int], Ends]
    # Why a card goes to that end.
    explain: Callable[[Rows, Marker | None, int, End], Reason]
    # How many places a row fills, given whether the marker is on it.
    slots: Callable[[Sequence[int], bool], int]
    marker: MarkerRule | None
