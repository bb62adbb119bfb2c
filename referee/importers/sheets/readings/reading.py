"""One way to read the numbers of a game, and the totals that follow from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from referee.importers.sheets.cells.meanings import Kind
from referee.importers.sheets.layouts.rows import ParsedGame, Row
from referee.scoring.sheet import Notation


@dataclass
class Reading:
    game: ParsedGame
    notation: Notation
    rounds: Sequence[Row]
    totals: Row | None
    target: int
    # What speaks against it before any sum is checked; see `weights`.
    doubt: float = 0
    # The fewest cells that must be wrong if it is the right reading.
    errors: int = 0
    # What a last row without a label is taken for.
    last_row: Literal["round", "totals"] | None = None
    # Bullheads are bad, so some people write all of them with a minus.
    has_minus: bool = False
    # The sheet itself shows that it counts down.
    counts_down: bool = False
    # The rounds are the terms of one sum in each cell.
    is_chained: bool = False
    scores_before: Mapping[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Each round's figures as points taken, either in that round or so far.
        self.lines = [
            self._as_taken(row.figures, self.notation == "countdown") for row in self.rounds
        ]
        # Each player's total, whether or not the rounds are possible.
        self.scores = dict(self.scores_before)
        for line in self.lines:
            for player, points in line.items():
                before = self.scores.get(player, 0) if self.notation == "per_round" else 0
                self.scores[player] = before + points
        self.totals_are_left = self._are_totals_left()
        # The written totals as points taken.
        figures = self.totals.figures if self.totals else {}
        if self.has_minus and not self.totals_are_left:
            figures = {player: -abs(total) for player, total in figures.items()}
        self.claimed = self._as_taken(figures, self.totals_are_left)
        if not self.rounds:
            self.scores = self.claimed

    @property
    def weight(self) -> float:
        return self.errors + self.doubt

    @property
    def is_confirmed(self) -> bool:
        """Whether everybody has a labelled total, and the rounds add up to them all."""
        in_full = len(self.claimed) == len(self.game.players)
        return not self.errors and in_full and bool(self.rounds) and not self.last_row

    def _as_taken(self, figures: Mapping[str, int], are_left: bool) -> dict[str, int]:
        if are_left:
            return {player: self.target - n for player, n in figures.items()}
        return {player: -n if self.has_minus else n for player, n in figures.items()}

    def _are_totals_left(self) -> bool:
        """Return whether the written totals are the points left: by their label, or by fitting."""
        if self.totals and self.rounds and self.totals.counts is not Kind.POINTS:
            return self.totals.counts is Kind.LEFT
        if not self.totals or not self.rounds or (self.last_row and not self.counts_down):
            return self.notation == "countdown"
        pairs = [(total, self.scores.get(player)) for player, total in self.totals.figures.items()]
        fit_as_left = sum(self.target - total == score for total, score in pairs)
        return fit_as_left > sum(abs(total) == score for total, score in pairs)
