"""What special cards make happen."""

from dataclasses import dataclass

from referee.engine.events import Event, Placed, Took
from referee.engine.placing import Reason
from referee.engine.state import Special


@dataclass
class SpecialReason(Reason):
    """Why a card went where it did, and the special card that came with it."""

    special: Special | None = None


@dataclass(slots=True)
class Used(Event):
    leads = True
    player: str
    card: int
    special: Special


class Bent(Placed):
    """A card was placed as only a special card allows; the reason's code is its kind."""

    __slots__ = ()


@dataclass(slots=True)
class RowGone(Event):
    row: int


@dataclass(slots=True, kw_only=True)
class Credited(Took):
    """A take of which one `card` counts for the player. `wasted` would have gone below 0."""

    card: int
    wasted: int


@dataclass(slots=True)
class Freed(Event):
    """No row is blocked any more."""


@dataclass(slots=True, kw_only=True)
class Exchanged(Placed):
    """After a take, a special card was discarded and another drawn. No row changes."""

    kind: str
