"""What a variant keeps from turn to turn besides rows, hands and piles."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from referee.engine.card_groups import CardGroup
from referee.engine.faults import Fault
from referee.engine.setup import Setup
from referee.engine.state import Choice, State

# The variant's data as a position holds it: immutable, hashable, and by seat instead of by name.
ExtrasT = TypeVar("ExtrasT")


class Extras(ABC, Generic[ExtrasT]):
    """How the engine handles a variant's own data, such as the X rows or the special cards.

    A caller sends the data in one field of the `State`, by player name. A `Position` holds it in a
    compact form. This class converts between the two, and deals, checks and hides it.
    """

    # The field of `State` that holds the data.
    field: str

    @abstractmethod
    def read(self, state: State) -> ExtrasT:
        """Convert the data in a state to a position's form. The state must be a completed one."""

    @abstractmethod
    def write(self, players: Sequence[str], value: ExtrasT) -> object:
        """Convert a position's data back to the value of the state's field."""

    @abstractmethod
    def deal(self, seats: int, seed: int, round_number: int, before: ExtrasT | None) -> ExtrasT:
        """Return the data for a new round. `before` is what the previous round left, if any."""

    @abstractmethod
    def faults(self, setup: Setup, state: State) -> Iterable[Fault]:
        """Find everything that is wrong with the data in a caller's state."""

    @abstractmethod
    def is_whole(self, state: State) -> bool:
        """Return whether a completed state has all of the data that anybody's points depend on."""

    def groups(self, state: State, *path: str | int) -> list[CardGroup]:
        """Return the number cards in the data, so that they can be checked against the deck."""
        return []

    def row_lengths(self, setup: Setup, state: State) -> tuple[int, ...]:
        """Return how many cards each row of this state holds when it is full."""
        return setup.row_lengths

    def cards_held(self, seat: int, value: ExtrasT) -> Sequence[str]:
        """Return the kinds of the variant's own cards that the player in this seat holds."""
        return ()

    def seen_from(self, seat: int | None, value: ExtrasT) -> ExtrasT:
        """Return the data without what this seat cannot know. A seat of None is an onlooker."""
        return value

    def redealt(
        self, seat: int, value: ExtrasT, choices: Sequence[Sequence[Choice]], seed: int
    ) -> ExtrasT:
        """Return the data with all that this seat cannot know drawn afresh from the seed.

        `value` is as a turn began. `choices` are those made in that turn so far, by seat, and they
        must stay possible.
        """
        return value
