"""Listing the branches of one turn, and limiting how many are tried."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from referee.engine.choices import Question
from referee.engine.position import Position
from referee.engine.table import Table

# The work limits of one record. They count turns tried instead of seconds, so that the same record
# always gets the same answer.
SEARCH_LIMIT = 50_000
DIAGNOSIS_LIMIT = 10_000
CAUSE_LIMIT = 10_000

# Points by seat.
Score = tuple[int, ...]
# One branch through a single turn: its guesses, the position that it leads to (None if it breaks a
# rule), and the points by seat.
TurnBranch = tuple[bytes, Position | None, Sequence[int]]


class BudgetExhausted(Exception):
    """Raised when a search has tried as many turns as it may."""


class Budget:
    """How many more turns may be tried. Spending too many raises BudgetExhausted."""

    def __init__(self, turns: int) -> None:
        self.left = turns

    def spend(self, turns: int) -> None:
        self.left -= turns
        if self.left < 0:
            raise BudgetExhausted


class Budgets(NamedTuple):
    """A record's three work limits. They are apart so that no job can starve the next."""

    # For finding the branches that fit the record.
    search: Budget
    # For finding out what is wrong, if none does.
    diagnosis: Budget
    # For naming the likely cause of a miscount.
    causes: Budget


class Guesser:
    """A chooser that guesses at the choices that were not recorded.

    It follows `script` as far as that goes, and then always picks the first offer. For each other
    offer that it passes by, it adds the script that would pick it to `untried`.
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
    """Yield one chooser for each branch of a turn.

    Play the turn with each before asking for the next, since playing is what finds the others.
    """
    untried = [b""]
    while untried:
        yield Guesser(untried.pop(), untried)


def agreed(scores: Iterable[Sequence[int | None]]) -> tuple[int | None, ...]:
    """Return each seat's points if they are the same in all these scores, and otherwise None."""
    return tuple(seat[0] if len(set(seat)) == 1 else None for seat in zip(*scores, strict=True))
