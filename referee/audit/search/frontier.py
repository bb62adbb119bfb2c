"""Following a round's recorded turns along every line that its unrecorded choices allow."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import add, le
from typing import Any

from referee.audit.record import RecordedTurn
from referee.audit.search.branches import Budget, BudgetExhausted, Guesser, Score, Way, guessers
from referee.audit.search.turn_parts import TurnInParts
from referee.engine.card_groups import card_faults, play_group, row_group
from referee.engine.cards import Cards
from referee.engine.events import Event
from referee.engine.faults import Fault, Refusal, refuse
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.state import State
from referee.engine.step import Pause, advance, pause
from referee.engine.validation.plays import hand_play_faults
from referee.engine.validation.states import too_late

# Lines that reach the same position and score merge. Only the first and the last of their guess
# scripts, in sorted order, are kept: the start that those two share is common to all.
Span = tuple[bytes, bytes]
Lines = dict[Score, Span]
Frontier = dict[Position, Lines]

# Every line has scripts of its own, so longer ones are cut down to their place in sorted order.
MAX_SCRIPT_LENGTH, _PLACE = 48, 3


def merge(lines: Lines, score: Score, span: Span) -> None:
    other = lines.get(score)
    lines[score] = (min(span[0], other[0]), max(span[1], other[1])) if other else span


@dataclass
class Tried:
    """The lines after a turn, and what the ways that were dropped gave instead."""

    frontier: Frontier = field(default_factory=dict)
    # The rules broken by the first way that broke any.
    faults: Sequence[Fault] = ()
    # Up to two different tables that legal ways gave in place of the claimed one.
    tables: set[tuple[Cards, ...]] = field(default_factory=set)
    # What the ways with the right table gave in place of the claimed points.
    points: set[Score] = field(default_factory=set)


class Search:
    """One round's search. A line whose score passes `caps` is dropped, and `pruned` is set."""

    def __init__(self, game: Game, start: State, budget: Budget, caps: Score | None) -> None:
        self.game, self.budget, self.caps = game, budget, caps
        self.pruned = False
        # One copy of each equal tuple.
        self._shared: dict[Any, Any] = {}
        whole = game.position(start)
        # No hidden card is guessed at, and hands that only shrink are alike in every line.
        self.first = game.seen_from(None, whole)
        if game.rulebook.hands_grow:
            self.first = self.first._replace(hands=whole.hands)
        self.players = self.first.players
        self.frontier: Frontier = {self.first: {(0,) * len(self.players): (b"", b"")}}
        # Each turn's events and end, for as long as nothing had to be guessed.
        self.plain: list[tuple[list[Event], Position]] = []
        # Each time that the scripts were cut down: what they were, in order.
        self._cut: list[list[bytes]] = []
        self._has_long_script = False

    def move_on(self, frontier: Frontier) -> None:
        self.frontier = frontier
        if not self._has_long_script:
            return
        spans = [span for lines in frontier.values() for span in lines.values()]
        self._cut.append(sorted({script for span in spans for script in span}))
        self._has_long_script = False
        short = {script: place.to_bytes(_PLACE) for place, script in enumerate(self._cut[-1])}
        for lines in frontier.values():
            for score, (first, last) in lines.items():
                lines[score] = short[first], short[last]

    def in_full(self, script: bytes) -> bytes:
        """All the guesses of a line in the frontier."""
        for scripts in reversed(self._cut):
            script = scripts[int.from_bytes(script[:_PLACE])] + script[_PLACE:]
        return script

    def try_turn(self, turn: RecordedTurn, points: Mapping[str, int], *, is_last: bool) -> Tried:
        """Play the turn from every position, keeping the ways that give its table and `points`."""
        tried = Tried()
        rows = turn.claimed.rows and tuple(map(tuple, turn.claimed.rows))
        claimed = [(self.players.index(player), value) for player, value in points.items()]
        for position, lines, (guesses, after, gained) in self._ways(turn):
            if after is None:
                tried.faults = tried.faults or self._faults(position, turn, guesses)
            elif rows and after.rows != rows:
                if len(tried.tables) < 2:
                    tried.tables.add(after.rows)
            elif claimed and any(gained[seat] != value for seat, value in claimed):
                tried.points.add(tuple(gained))
            else:
                self._extend(tried.frontier, after, lines, gained, guesses)
                if not is_last and len(tried.frontier) > max(1, self.budget.left):
                    raise BudgetExhausted  # The next turn cannot be paid for, so spare the memory.
        self._shared.clear()
        return tried

    def _ways(self, turn: RecordedTurn) -> Iterator[tuple[Position, Lines, Way]]:
        """Replaying a single line without guessing is not search, and is never cut short."""
        ways = self._way_finder(turn)
        for position, lines in self.frontier.items():
            for way in ways(position):
                yield position, lines, way
                if way[0] or len(lines) > 1 or len(self.frontier) > 1:
                    self.budget.spend(len(lines))

    def _way_finder(self, turn: RecordedTurn) -> Callable[[Position], Iterable[Way]]:
        if len(self.frontier) == 1 and (way := self._only_way(turn, *self.frontier)):
            return lambda position: [way]
        parts = self.game.rulebook.parts(turn.plays)
        if len(parts) < 2:
            return partial(self._whole_ways, turn)
        return TurnInParts(self.game, turn, parts).ways

    def _only_way(self, turn: RecordedTurn, position: Position) -> Way | None:
        """The turn as recorded, if it leaves nothing to guess and breaks no rule."""
        if self.game.rulebook.hands_grow and self._play_faults(position, turn):
            return None
        is_next = position is (self.plain[-1][1] if self.plain else self.first)
        events: list[Event] | None = [] if is_next else None
        try:
            after, gained, _, _ = advance(
                self.game, position, turn.plays, turn.choices, pause, events
            )
        except (Pause, Refusal):
            return None
        if events is not None:
            self.plain.append((events, after))
        return b"", after, gained

    def _whole_ways(self, turn: RecordedTurn, position: Position) -> Iterator[Way]:
        hands_grow = self.game.rulebook.hands_grow
        if hands_grow and self._play_faults(position, turn):
            yield b"", None, ()
            return
        is_large = hands_grow or position.extras
        for guesser in guessers():
            try:
                after, gained, _, _ = advance(
                    self.game, position, turn.plays, turn.choices, guesser
                )
            except Refusal:
                yield guesser.guesses, None, ()
            else:
                yield guesser.guesses, self._compact(after) if is_large else after, gained

    def _faults(self, position: Position, turn: RecordedTurn, guesses: bytes) -> Sequence[Fault]:
        """Why a way was refused."""
        try:
            if self.game.rulebook.hands_grow:
                refuse(self._play_faults(position, turn))
            advance(self.game, position, turn.plays, turn.choices, Guesser(guesses, []))
        except Refusal as refusal:
            return refusal.faults
        return ()

    def _play_faults(self, position: Position, turn: RecordedTurn) -> list[Fault]:
        """Where hands grow, what `checks` could not know without playing."""
        if self.game.round_is_over(position):
            return [too_late(self.game, "")]
        faults = list(hand_play_faults(hands := position.known_hands(), turn.plays))
        if faults or len(hands) == len(self.players):
            return faults
        played = play_group(hands, turn.plays, "plays")
        return list(card_faults(self.game, [row_group(position.rows), played]))

    def _compact(self, position: Position) -> Position:
        """Thousands of lines share most of their parts, and the order of a hand means nothing."""
        players, rows, marker, turns_played, hands, pile_sizes, extras = position
        share = self._shared.setdefault
        in_order = [hand and tuple(sorted(hand)) for hand in hands]
        hands = tuple(map(share, in_order, in_order))
        rows, sizes = share(rows, rows), share(pile_sizes, pile_sizes)
        extras = share(extras, extras)
        return Position(players, rows, marker, turns_played, hands, sizes, extras)

    def _extend(
        self,
        frontier: Frontier,
        after: Position,
        lines: Lines,
        gained: Sequence[int],
        guesses: bytes,
    ) -> None:
        for score, (first, last) in lines.items():
            score = tuple(map(add, score, gained))
            if self.caps and not all(map(le, score, self.caps)):
                self.pruned = True
                continue
            script = first + guesses
            span = (script, script if last == first else last + guesses)
            if len(script) > MAX_SCRIPT_LENGTH or len(span[1]) > MAX_SCRIPT_LENGTH:
                self._has_long_script = True
            merge(frontier.setdefault(after, {}), self._shared.setdefault(score, score), span)
