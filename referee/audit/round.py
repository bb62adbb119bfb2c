"""One round of a record, with what it claims."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.audit import checks
from referee.audit import findings as found
from referee.audit.record import Record
from referee.audit.search import Lines
from referee.engine.faults import Fault, pointer, within
from referee.engine.game import Game
from referee.scoring.piles import pile_points
from referee.scoring.report import Finding, broken_rules


class Claim(NamedTuple):
    """A player's points for the round, as written or as their pile adds up, and where."""

    player: str
    points: int
    at: str


class Round:
    """A recorded round in its place in the record."""

    def __init__(self, game: Game, record: Record, number: int) -> None:
        self.game, self.players, self.number = game, record.players, number
        self.recorded = recorded = record.rounds[number - 1]
        self.previous = record.rounds[number - 2] if number > 1 else None
        self.is_last = number == len(record.rounds)
        self.at = pointer("rounds", number - 1)
        self.start = checks.start_of(game, self.players, recorded, number)
        written, piled = recorded.claimed.penalties, pile_points(game, recorded.piles)
        # A pile is better evidence than a number, but the number is what the players went by.
        self.evidence = {**written, **piled}
        self.went_by = {**piled, **written}
        sources = (written, "/claimed/penalties"), (piled, "/piles")
        self.claims = [
            Claim(player, points[player], self.at + path + pointer(player))
            for player in self.players
            for points, path in sources
            if player in points
        ]

    def turn_at(self, index: int) -> tuple[str, int]:
        """The pointer to a recorded turn, and its number in the round."""
        return self.at + pointer("turns", index), self.recorded.turns_played + index + 1

    def broken_rules(self, faults: Iterable[Fault], turn: int | None = None) -> list[Finding]:
        return broken_rules(within(self.at, faults), self.number, turn)

    def by_name(self, seats: Iterable[int | None]) -> dict[str, int | None]:
        return dict(zip(self.players, seats, strict=True))

    def least(self, lines: Lines) -> dict[str, int]:
        return dict(zip(self.players, map(min, zip(*lines, strict=True)), strict=False))

    def nobody_to_blame(self) -> Finding:
        at = self.at + ("/claimed/penalties" if self.recorded.claimed.penalties else "/piles")
        return found.no_way_gives(at, self.number, None, self.evidence)

    def choice_unknown(self, turns_known: int, *, out_of_work: bool) -> Finding:
        at, turn = self.turn_at(turns_known)
        return found.choice_unknown(at, self.number, turn, out_of_work)
