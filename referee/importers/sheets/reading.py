"""One way to read a game's numbers, and the totals that it gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from referee.importers.sheets.rows import Ranks, Row
from referee.importers.sheets.vocabulary import Kind
from referee.importers.sheets.written import Written
from referee.scoring.sheet import Notation

T = TypeVar("T")


class remembered(Generic[T]):
    """`functools.cached_property` without Python 3.11's lock, on which two requests deadlock."""

    def __init__(self, make: Callable[[Any], T]) -> None:
        self._make = make

    def __get__(self, instance: object, owner: type | None = None) -> T:
        value = vars(instance)[self._make.__name__] = self._make(instance)
        return value


@dataclass(frozen=True)
class Reading:
    written: Written
    notation: Notation
    rounds: Sequence[Row]
    totals: Row | None
    target: int
    # Weighed like so many slips.
    doubt: float = 0
    # What an unlabelled last row is taken for.
    ending: Literal["round", "totals"] | None = None
    # Bullheads are bad, so some people write every one with a minus.
    minus: bool = False
    counts_down: bool = False
    is_chained: bool = False

    def taken(self, figure: int) -> int:
        """A round's figure as points taken, in that round or so far."""
        if self.notation == "countdown":
            return self.target - figure
        return -figure if self.minus else figure

    @remembered
    def lines(self) -> list[dict[str, int]]:
        return [{p: self.taken(n) for p, n in row.figures.items()} for row in self.rounds]

    @remembered
    def scores(self) -> dict[str, int]:
        """What the rounds make, whether or not they can be."""
        scores: dict[str, int] = {}
        for line in self.lines:
            for player, points in line.items():
                scores[player] = points + scores.get(player, 0) * (self.notation == "per_round")
        return scores if self.rounds else self.claimed

    @remembered
    def ranks(self) -> Ranks:
        """Those of the whole game."""
        ranks, rows = Ranks(), self.written.rows
        for own in [self.written.ranks, *([rows[0].ranks] if len(rows) == 1 else [])]:
            ranks.update(own)
        return ranks

    @remembered
    def totals_are_left(self) -> bool:
        if not self.totals or not self.rounds:
            return self.notation == "countdown"
        if self.totals.counts is not Kind.POINTS:
            return self.totals.counts is Kind.LEFT
        if self.ending and not self.counts_down:
            return self.notation == "countdown"
        pairs = [(n, self.scores.get(player)) for player, n in self.totals.figures.items()]
        return sum((self.target - n == score) - (abs(n) == score) for n, score in pairs) > 0

    @remembered
    def claimed(self) -> dict[str, int]:
        """The totals as points taken."""
        figures = self.totals.figures if self.totals else {}
        if self.totals_are_left:
            return {player: self.target - n for player, n in figures.items()}
        return {player: abs(n) if self.minus else n for player, n in figures.items()}
