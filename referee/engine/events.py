"""What happens in a turn, as plain facts. `referee.narration` turns them into sentences.

A variant may add kinds of event of its own.
"""

from dataclasses import dataclass
from typing import ClassVar

from referee.engine.cards import Cards
from referee.engine.placing import Reason, Side
from referee.engine.position import Position
from referee.engine.state import Marker


class Event:
    """Something that happened in a turn.

    A turn is told in steps, one for each `Placed` event. Any other event belongs to the step of the
    `Placed` before it, or to that of the next one if its class sets `precedes_placing`.
    """

    __slots__ = ()
    precedes_placing: ClassVar[bool] = False


@dataclass(slots=True)
class Placed(Event):
    """A player's card changed a row."""

    player: str
    card: int
    row: int
    row_after: Cards
    # The step's `rule`, such as "placed", "full_row" or "no_row".
    rule: str
    reason: Reason
    taken: Cards = ()
    side: Side | None = None
    # "player", "auto" or "inferred", if the row had to be chosen.
    chosen_by: str | None = None
    # Whether the row was full only with the marker in it.
    crowded: bool = False


@dataclass(slots=True)
class Took(Event):
    """A player took cards, and was charged points for them."""

    player: str
    taken: Cards
    points: int
    # The part of `taken` that went into the hand.
    kept: Cards = ()
    # What the take is worth, if the player pays only a share.
    share_of: int | None = None


@dataclass(slots=True)
class MarkerMoved(Event):
    """The marker or the cow moved to another row."""

    marker: Marker


@dataclass(slots=True)
class TableShown(Event):
    """A snapshot of the whole table, for variants in which a step changes more than its row."""

    position: Position


@dataclass(slots=True)
class WentFirst(Event):
    """A player chose which of two cards to place first."""

    precedes_placing = True
    player: str
    card: int
