"""The events that only special cards cause."""

from dataclasses import dataclass

from referee.engine.events import Event, Placed, Took
from referee.engine.placing import Reason
from referee.engine.state import Special


@dataclass
class SpecialReason(Reason):
    """Why a card went where it did, and the special card that came with it."""

    special: Special | None = None


@dataclass(slots=True)
class SpecialUsed(Event):
    """A player used a special card together with the revealed `card`."""

    precedes_placing = True
    player: str
    card: int
    special: Special


class PlacedBySpecial(Placed):
    """A card was placed as only a special card allows. The reason's code names that card."""

    __slots__ = ()


@dataclass(slots=True)
class RowRemoved(Event):
    """A row was taken from a table of five, and is gone. The rows below it move up."""

    row: int


@dataclass(slots=True, kw_only=True)
class TookWithCredit(Took):
    """A take in which one `card` counts in the player's favour.

    `wasted` is the part of that credit which was lost, because points cannot fall below 0.
    """

    card: int
    wasted: int


@dataclass(slots=True)
class RowsUnblocked(Event):
    """No row is blocked any more."""


@dataclass(slots=True, kw_only=True)
class Exchanged(Placed):
    """After a take, a special card was discarded and another drawn. No row changes."""

    kind: str
