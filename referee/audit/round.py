"""One round of a record, and what the audit makes of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from referee.audit import checks
from referee.audit import findings as say
from referee.audit.record import Record
from referee.audit.replay import Replay, ReplayedTurn
from referee.audit.search import Lines
from referee.audit.ways import Score, agreed
from referee.engine.faults import Fault, pointer, within
from referee.engine.game import Game
from referee.scoring.claims import known
from referee.scoring.ledger import RoundResult
from referee.scoring.piles import pile_points
from referee.scoring.report import Finding, Points, broken_rules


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
        self.piled = pile_points(game, recorded.piles)
        # A pile is better evidence than a number, but the number is what the players went by.
        self.written = {**recorded.claimed.penalties, **self.piled}
        self.believed = {**self.piled, **recorded.claimed.penalties}
        sources = (recorded.claimed.penalties, "/claimed/penalties"), (self.piled, "/piles")
        self.claims = [
            Claim(player, points[player], self.at + path + pointer(player))
            for player in self.players
            for points, path in sources
            if player in points
        ]

    def broken_rules(self, faults: Iterable[Fault], turn: int | None = None) -> list[Finding]:
        return broken_rules(within(self.at, faults), self.number, turn)

    def by_name(self, seats: Iterable[int | None]) -> dict[str, int | None]:
        return dict(zip(self.players, seats, strict=True))

    def least(self, lines: Lines) -> dict[str, int]:
        return dict(zip(self.players, map(min, zip(*lines, strict=True)), strict=False))

    def nobody_to_blame(self) -> Finding:
        at = self.at + ("/claimed/penalties" if self.recorded.claimed.penalties else "/piles")
        return say.no_way_gives(at, self.number, None, self.written)

    def choice_unknown(self, turns_known: int, *, out_of_work: bool) -> Finding:
        at = self.at + pointer("turns", turns_known)
        turn = self.recorded.turns_played + turns_known + 1
        return say.choice_unknown(at, self.number, turn, out_of_work)


@dataclass
class Outcome:
    """A round's points are `written` ones, or `follow` from its lines, or else are unknown."""

    round: Round
    findings: list[Finding]
    replay: Replay | None = None
    lines: Lines = field(default_factory=dict)
    follow: bool = False
    written: Points | None = None

    @property
    def is_open(self) -> bool:
        return self.follow and len(self.lines) > 1

    def at_least(self) -> dict[str, int]:
        if not self.follow and self.written is None:
            return {}
        return {**self.round.least(self.lines), **known(self.written or {})}

    def possible_scores(self) -> Sequence[Score]:
        if self.follow:
            return list(self.lines)
        points = known(self.written or {})
        return [tuple(points.values())] if len(points) == len(self.round.players) else []

    def narrow(self, scores: Iterable[Score]) -> None:
        if self.follow:
            self.lines = {score: self.lines[score] for score in scores}

    def turns(self) -> list[ReplayedTurn[int]]:
        return list(self.replay.turns(self.lines)) if self.replay else []

    @property
    def complete(self) -> bool | None:
        """Whether the round was played to its end, or None if the record does not tell."""
        game, recorded = self.round.game, self.round.recorded
        if self.round.written or not self.round.is_last:
            return True
        ends = set()
        if recorded.rows and not game.rulebook.picks_up_cards:
            ends = {recorded.turns_played + len(recorded.turns) >= game.turn_count}
        elif self.replay and self.replay.turns_done == len(recorded.turns):
            ends = {position.over for position in self.replay.search.frontier}
        if ends == {True} or (ends == {False} and not recorded.turns_played):
            return ends.pop()
        return None

    def result(self, *, with_turns: bool = True) -> RoundResult:
        points: Points = self.written or dict.fromkeys(self.round.players)
        if self.follow:
            points = self.round.by_name(agreed(self.lines))
        findings, turns = list(self.findings), self.turns() if with_turns else []
        if None in points.values():  # Showing one line of several would be a guess.
            turns = list(takewhile(lambda turn: turn.certain, turns))
        if self.is_open:
            findings.append(self.round.choice_unknown(len(turns), out_of_work=False))
        off = self.replay.miscounted if self.replay else {}
        believed = {player: value + off.get(player, 0) for player, value in known(points).items()}
        return RoundResult(
            at=self.round.at,
            points=points,
            findings=findings,
            complete=self.complete,
            at_least=self.at_least(),
            believed={**believed, **self.round.believed},
            starting_marker=self.replay.start.marker if self.replay else None,
            turns=turns,
        )
