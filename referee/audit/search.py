"""Following a round's recorded turns along every line that its unrecorded choices allow."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import add, le
from typing import Any, NamedTuple

from referee.audit.record import RecordedTurn
from referee.audit.ways import Budget, Guesser, OutOfWork, Score, agreed, guessers
from referee.engine import legality
from referee.engine.cards import Cards
from referee.engine.faults import Fault, Refusal, refuse
from referee.engine.game import Game
from referee.engine.state import Marker, Play, State
from referee.engine.table import Table
from referee.engine.turn import hands_after, in_seat_order


class Position(NamedTuple):
    """All that later turns depend on. Hands and piles matter only where cards are picked up."""

    rows: tuple[Cards, ...]
    marker: Marker | None
    hands: tuple[Cards, ...] = ()
    pile_sizes: Score = ()
    over: bool = False


# Lines that reach the same position and score merge. Only the first and the last of their guess
# scripts, in sorted order, are kept: the start that those two share is common to all.
Span = tuple[bytes, bytes]
Lines = dict[Score, Span]
Frontier = dict[Position, Lines]


def merge(lines: Lines, score: Score, span: Span) -> None:
    other = lines.get(score)
    lines[score] = (min(span[0], other[0]), max(span[1], other[1])) if other else span


@dataclass
class Advance:
    """The lines after a turn, and what the ways that were dropped had in common."""

    frontier: Frontier = field(default_factory=dict)
    # The rules broken by the first way that broke any.
    faults: Sequence[Fault] = ()
    # Up to two different tables that legal ways gave in place of the claimed one.
    tables: set[tuple[Cards, ...]] = field(default_factory=set)
    # What the ways with the right table but other points than claimed agree on.
    points: tuple[int | None, ...] | None = None


class Search:
    """One round's search. A line whose score passes `caps` is dropped, and `pruned` is set."""

    def __init__(self, game: Game, start: State, budget: Budget, caps: Score | None) -> None:
        self.game = game
        self.players = list(start.scores)
        self.budget = budget
        self.caps = caps
        self.pruned = False
        self._shared: dict[Any, Any] = {}
        self._seats = {player: seat for seat, player in enumerate(self.players)}
        self._nothing = (0,) * len(self.players)
        first = Position(tuple(map(tuple, start.rows)), start.marker)
        if game.rulebook.picks_up_cards:
            hands = tuple(tuple(sorted(start.hands[player])) for player in self.players)
            first = first._replace(hands=hands, pile_sizes=self._nothing)
        self.frontier: Frontier = {first: {self._nothing: (b"", b"")}}

    def advance(
        self, turn: RecordedTurn, number: int, points: Mapping[str, int], *, is_last: bool
    ) -> Advance:
        """Play turn `number` from every position, keeping the ways that fit its claims."""
        result = Advance()
        rows = turn.claimed.rows and tuple(map(tuple, turn.claimed.rows))
        claimed = [(self._seats[player], value) for player, value in points.items()]
        plays = in_seat_order(turn.plays, self.players)
        for position, lines, guesser in self._ways(turn):
            try:
                after, gained = self._play(position, turn, plays, number, guesser)
            except Refusal as refusal:
                result.faults = result.faults or refusal.faults
                continue
            if rows and after.rows != rows:
                if len(result.tables) < 2:
                    result.tables.add(after.rows)
            elif claimed and any(gained[seat] != value for seat, value in claimed):
                result.points = agreed([result.points or gained, gained])
            else:
                self._extend(result.frontier, after, lines, gained, guesser.guesses)
                if not is_last and len(result.frontier) > max(1, self.budget.left):
                    raise OutOfWork  # The next turn cannot be paid for, so spare the memory.
        self._shared.clear()
        return result

    def _ways(self, turn: RecordedTurn) -> Iterator[tuple[Position, Lines, Guesser]]:
        """Replaying a single line without guessing is not search, and is never cut short."""
        for position, lines in self.frontier.items():
            for guesser in guessers(turn.choices):
                yield position, lines, guesser
                if guesser.guesses or len(lines) > 1 or len(self.frontier) > 1:
                    self.budget.spend(len(lines))

    def hands_at(self, position: Position, plays: Sequence[Play]) -> dict[str, Sequence[int]]:
        return hands_after(dict(zip(self.players, position.hands, strict=False)), plays)

    def _play(
        self,
        position: Position,
        turn: RecordedTurn,
        plays: Sequence[Play],
        number: int,
        guesser: Guesser,
    ) -> tuple[Position, Score]:
        if position.over:
            raise Refusal(legality.too_late(self.game, ""))
        hands = None
        if position.hands:
            held = dict(zip(self.players, position.hands, strict=True))
            refuse(legality.hand_play_faults(held, turn.plays))
            hands = hands_after(held, plays)
        table = Table(self.game, position.rows, position.marker, guesser, hands)
        self.game.rulebook.play_turn(table, plays)
        if turn.choices:
            refuse(guesser.given.leftover_faults())
        gained = list(self._nothing)
        for take in table.takes:
            gained[self._seats[take.player]] += take.points
        if hands is None:
            over = number >= self.game.turn_count
            return Position(tuple(table.rows), table.marker, (), (), over), tuple(gained)
        piles = list(position.pile_sizes)
        for take in table.takes:
            piles[self._seats[take.player]] += len(take.pile)
        over = self.game.rulebook.round_is_over(self.game, number, table.hands, piles)
        if over:
            gained = list(map(add, gained, self.game.closing_points(table.hands).values()))
        seat, held_after = self._seats[plays[0].player], list(position.hands)
        held_after[seat] = tuple(sorted(table.hands[plays[0].player]))
        rows, sizes = self._share(tuple(table.rows)), self._share(tuple(piles))
        return Position(rows, table.marker, tuple(held_after), sizes, over), tuple(gained)

    def _share(self, value: tuple[Any, ...]) -> Any:
        """One copy of each equal tuple: thousands of lines differ in little else than a hand."""
        return self._shared.setdefault(value, value)

    def _extend(
        self, frontier: Frontier, after: Position, lines: Lines, gained: Score, guesses: bytes
    ) -> None:
        for score, (first, last) in lines.items():
            score = self._share(tuple(map(add, score, gained)))
            if self.caps and not all(map(le, score, self.caps)):
                self.pruned = True
                continue
            script = first + guesses
            span = (script, script if last == first else last + guesses)
            merge(frontier.setdefault(after, {}), score, span)
