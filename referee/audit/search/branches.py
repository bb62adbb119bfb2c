"""Every way in which a turn can have gone, given the choices that were written down."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from referee.engine.choices import Question
from referee.engine.position import Position
from referee.engine.table import Table

# Counted in tried turns and not in seconds, so that the same record gets the same answer.
SEARCH_LIMIT = 50_000
DIAGNOSIS_LIMIT = 10_000
CAUSE_LIMIT = 10_000

# Points by seat.
Score = tuple[int, ...]
# One way through a turn: its guesses, where it leads (None if it is refused), and the points.
Way = tuple[bytes, Position | None, Sequence[int]]


class BudgetExhausted(Exception):
    """The record's work limit is reached."""


class Budget:
    def __init__(self, turns: int) -> None:
        self.left = turns

    def spend(self, turns: int) -> None:
        self.left -= turns
        if self.left < 0:
            raise BudgetExhausted


class Budgets(NamedTuple):
    """For finding the lines that fit; for placing blame if none does; for explaining a miscount."""

    search: Budget
    diagnosis: Budget
    causes: Budget


class Guesser:
    """A chooser for what was not recorded. It follows a script of guesses, then takes first offers.

    A guess is the index of an offer. `untried` collects the scripts that it passed by.
    """

    def __init__(self, script: bytes, untried: list[bytes]) -> None:
        self.guesses = b""
        self._script = script
        self._untried = untried

    def __call__(self, table: Table, question: Question) -> tuple[int, str]:
        if len(self.guesses) < len(self._script):
            index = self._script[len(self.guesses)]
        else:
            index = 0
            for other in range(1, len(question.offers)):
                self._untried.append(self.guesses + bytes((other,)))
        self.guesses += bytes((index,))
        return index, "inferred"


def guessers() -> Iterator[Guesser]:
    """One chooser per way through a turn. Play the turn with each before asking for the next."""
    untried = [b""]
    while untried:
        yield Guesser(untried.pop(), untried)


def agreed(scores: Iterable[Sequence[int | None]]) -> tuple[int | None, ...]:
    """Seat by seat, the points on which all ways agree, and None where they differ."""
    return tuple(seat[0] if len(set(seat)) == 1 else None for seat in zip(*scores, strict=True))
