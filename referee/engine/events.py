"""What happens in a turn, as facts. A variant may add kinds of its own."""

from dataclasses import dataclass
from typing import ClassVar

from referee.engine.cards import Cards
from referee.engine.placing import Reason, Side
from referee.engine.position import Position
from referee.engine.state import Marker


class Event:
    """Part of a step: of the one that the last `Placed` began, or of the next if it `leads`."""

    __slots__ = ()
    leads: ClassVar[bool] = False


@dataclass(slots=True)
class Placed(Event):
    """A player's card changed a row."""

    player: str
    card: int
    row: int
    row_after: Cards
    rule: str
    reason: Reason
    taken: Cards = ()
    side: Side | None = None
    chosen_by: str | None = None
    # Whether the row was full only with the marker in it.
    crowded: bool = False


@dataclass(slots=True)
class Took(Event):
    player: str
    taken: Cards
    points: int
    # The part of `taken` that went into the hand.
    kept: Cards = ()
    # What the take is worth, if the player pays only a share.
    share_of: int | None = None


@dataclass(slots=True)
class MarkerMoved(Event):
    marker: Marker


@dataclass(slots=True)
class Shown(Event):
    """The whole table after a step, where that can change more than its row and the marker."""

    position: Position


@dataclass(slots=True)
class WentFirst(Event):
    """A player chose which of two cards to place first."""

    leads = True
    player: str
    card: int
