"""What a variant keeps from turn to turn besides rows, hands and piles."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from referee.engine.card_groups import CardGroup
from referee.engine.faults import Fault
from referee.engine.setup import Setup
from referee.engine.state import State

# As a position holds it: immutable and hashable, and by seat.
Kept = TypeVar("Kept")


class Extras(ABC, Generic[Kept]):
    # Where a state holds it.
    field: str

    @abstractmethod
    def read(self, state: State) -> Kept:
        """From a completed state."""

    @abstractmethod
    def write(self, players: Sequence[str], kept: Kept) -> object:
        """The value of the state's field."""

    @abstractmethod
    def deal(self, seats: int, seed: int, round_number: int, before: Kept | None) -> Kept:
        """For a new round, from what the last one left."""

    @abstractmethod
    def faults(self, setup: Setup, state: State) -> Iterable[Fault]:
        pass

    @abstractmethod
    def is_whole(self, state: State) -> bool:
        """Whether a completed state gives, for every player, all of it that points depend on."""

    def groups(self, state: State, *path: str | int) -> list[CardGroup]:
        """The number cards that it holds."""
        return []

    def row_lengths(self, setup: Setup, state: State) -> tuple[int, ...]:
        return setup.row_lengths

    def cards_held(self, seat: int, kept: Kept) -> Sequence[str]:
        """The variant's own cards in that player's hand, by their kinds."""
        return ()

    def seen_from(self, seat: int | None, kept: Kept) -> Kept:
        """Without what that seat cannot know; None is an onlooker."""
        return kept
