"""The parts of the rules that decide where one card goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from referee.engine.state import Direction, Marker, Rows

Side = Literal["left", "right"]

# Over all variants.
MIN_ROWS = 3
MAX_ROWS = 5


class End(NamedTuple):
    """Where a card goes. `side` is None for a row taken because the card fits nowhere."""

    row: int
    side: Side | None
    stacks: bool = False


Ends = tuple[End, ...]

NOWHERE: Ends = ()
LEFT_ENDS: Ends = tuple(End(row, "left") for row in range(1, MAX_ROWS + 1))
RIGHT_ENDS: Ends = tuple(End(row, "right") for row in range(1, MAX_ROWS + 1))
WHOLE_ROWS: Ends = tuple(End(row, None) for row in range(1, MAX_ROWS + 1))


@dataclass
class Barred:
    """A row whose `card` is nearer than the one followed, and why it was not open."""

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
    """How an extra card on the table behaves."""

    kind: Literal["marker", "cow"]
    start: Callable[[Rows], Marker]
    # The marker after a card went to the given row, with or without taking it.
    move: Callable[[Rows, Marker, int, bool], Marker]
    # Where it goes on to from a full row, if it costs the player all but that row's last card.
    bounce: Callable[[Rows, Marker], Marker] | None = None
    directions: Callable[[int], Sequence[Direction | None]] = lambda row: (None,)


@dataclass(frozen=True, kw_only=True)
class Placing:
    # The closest ends that accept a card: one as a rule, several at a tie, none if it fits nowhere.
    closest: Callable[[Rows, Marker | None, int], Ends]
    why: Callable[[Rows, Marker | None, int, End], Reason]
    # How many places a row fills, given whether the marker is on it.
    slots: Callable[[Sequence[int], bool], int]
    marker: MarkerRule | None
