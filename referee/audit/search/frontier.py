"""Following a round's recorded turns along every branch that its unrecorded choices allow."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import add, le
from typing import Any

from referee.audit.record import RecordedTurn
from referee.audit.search.branches import (
    Budget,
    BudgetExhausted,
    Guesser,
    Score,
    TurnBranch,
    guessers,
)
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

# Branches that reach the same position with the same score are merged. Of their scripts, only the
# first and the last in sorted order are kept: any guesses that those two start with, all do.
ScriptRange = tuple[bytes, bytes]
# The merged branches at one position, by their score so far.
Branches = dict[Score, ScriptRange]
# Every position that the round can be in after the turns searched so far.
Frontier = dict[Position, Branches]

# Thousands of long scripts would take too much memory. Once one is longer than this, each is
# replaced by its index in a sorted list of them all, which keeps their order.
MAX_SCRIPT_LENGTH = 48
_INDEX_BYTES = 3


def merge(branches: Branches, score: Score, script_range: ScriptRange) -> None:
    """Add a branch, merging it with any that has the same score."""
    other = branches.get(score)
    branches[score] = (
        (min(script_range[0], other[0]), max(script_range[1], other[1])) if other else script_range
    )


@dataclass
class TurnSearch:
    """The branches that got through a turn, and what the others gave instead of its claims."""

    frontier: Frontier = field(default_factory=dict)
    # The rules broken by the first branch that broke any.
    faults: Sequence[Fault] = ()
    # Up to two different tables that legal branches gave in place of the claimed one.
    tables: set[tuple[Cards, ...]] = field(default_factory=set)
    # What the branches with the right table gave in place of the claimed points.
    points: set[Score] = field(default_factory=set)


class Search:
    """A breadth-first search through one round, a turn at a time.

    Call `try_turn`, and then `advance_to` with the frontier that it gives. A branch in which a
    seat's points exceed `caps` is dropped, and `pruned` then says that the search is not complete.
    """

    def __init__(self, game: Game, start: State, budget: Budget, caps: Score | None) -> None:
        self.game, self.budget, self.caps = game, budget, caps
        self.pruned = False
        # Lets equal tuples share one copy, which saves memory.
        self._shared: dict[Any, Any] = {}
        whole = game.position(start)
        # Leave out the hands and other hidden cards, which are the same in every branch. Only
        # hands that can grow depend on the choices.
        self.first = game.seen_from(None, whole)
        if game.rulebook.hands_grow:
            self.first = self.first._replace(hands=whole.hands)
        self.players = self.first.players
        self.frontier: Frontier = {self.first: {(0,) * len(self.players): (b"", b"")}}
        # The events and the resulting position of each turn before the first guess.
        self.unguessed_turns: list[tuple[list[Event], Position]] = []
        # For each time that the scripts were shortened, the sorted list of what they were.
        self._shortened: list[list[bytes]] = []
        self._has_long_script = False

    def advance_to(self, frontier: Frontier) -> None:
        """Make this the current frontier, and shorten its scripts if they have grown long."""
        self.frontier = frontier
        if not self._has_long_script:
            return
        script_ranges = [
            script_range for branches in frontier.values() for script_range in branches.values()
        ]
        self._shortened.append(
            sorted({script for script_range in script_ranges for script in script_range})
        )
        self._has_long_script = False
        short = {
            script: index.to_bytes(_INDEX_BYTES) for index, script in enumerate(self._shortened[-1])
        }
        for branches in frontier.values():
            for score, (first, last) in branches.items():
                branches[score] = short[first], short[last]

    def full_script(self, script: bytes) -> bytes:
        """Undo the shortening of a script in the current frontier."""
        for scripts in reversed(self._shortened):
            script = scripts[int.from_bytes(script[:_INDEX_BYTES])] + script[_INDEX_BYTES:]
        return script

    def try_turn(
        self, turn: RecordedTurn, points: Mapping[str, int], *, is_last: bool
    ) -> TurnSearch:
        """Play a turn from every position, and keep the branches that fit what it claims.

        They must give the turn's claimed table, if it has one, and these `points`.
        """
        tried = TurnSearch()
        rows = turn.claimed.rows and tuple(map(tuple, turn.claimed.rows))
        claimed = [(self.players.index(player), value) for player, value in points.items()]
        for position, branches, (guesses, after, gained) in self._turn_branches(turn):
            if after is None:
                tried.faults = tried.faults or self._faults(position, turn, guesses)
            elif rows and after.rows != rows:
                if len(tried.tables) < 2:
                    tried.tables.add(after.rows)
            elif claimed and any(gained[seat] != value for seat, value in claimed):
                tried.points.add(tuple(gained))
            else:
                self._extend(tried.frontier, after, branches, gained, guesses)
                if not is_last and len(tried.frontier) > max(1, self.budget.left):
                    # The next turn would exceed the budget anyway. Stop now, and save the memory.
                    raise BudgetExhausted
        self._shared.clear()
        return tried

    def _turn_branches(self, turn: RecordedTurn) -> Iterator[tuple[Position, Branches, TurnBranch]]:
        """Yield each branch of a turn from each position, and charge the budget for it.

        A single branch without guesses is free, so that a fully recorded round is always checked.
        """
        turn_branches = self._branch_finder(turn)
        for position, branches in self.frontier.items():
            for turn_branch in turn_branches(position):
                yield position, branches, turn_branch
                guesses, _, _ = turn_branch
                if guesses or len(branches) > 1 or len(self.frontier) > 1:
                    self.budget.spend(len(branches))

    def _branch_finder(self, turn: RecordedTurn) -> Callable[[Position], Iterable[TurnBranch]]:
        """Return the quickest function that lists this turn's branches from a position."""
        if len(self.frontier) == 1 and (turn_branch := self._only_branch(turn, *self.frontier)):
            return lambda position: [turn_branch]
        parts = self.game.rulebook.parts(turn.plays)
        if len(parts) < 2:
            return partial(self._branches_of_whole_turn, turn)
        return TurnInParts(self.game, turn, parts).turn_branches

    def _only_branch(self, turn: RecordedTurn, position: Position) -> TurnBranch | None:
        """Play the turn as recorded. Return None if it needs a guess or breaks a rule."""
        if self.game.rulebook.hands_grow and self._play_faults(position, turn):
            return None
        is_next = position is (self.unguessed_turns[-1][1] if self.unguessed_turns else self.first)
        events: list[Event] | None = [] if is_next else None
        try:
            after, gained, _, _ = advance(
                self.game, position, turn.plays, turn.choices, pause, events
            )
        except (Pause, Refusal):
            return None
        if events is not None:
            self.unguessed_turns.append((events, after))
        return b"", after, gained

    def _branches_of_whole_turn(
        self, turn: RecordedTurn, position: Position
    ) -> Iterator[TurnBranch]:
        """Play the turn once for each way of filling in its unrecorded choices."""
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
        """Play a branch that broke a rule again, to get the faults."""
        try:
            if self.game.rulebook.hands_grow:
                refuse(self._play_faults(position, turn))
            advance(self.game, position, turn.plays, turn.choices, Guesser(guesses, []))
        except Refusal as refusal:
            return refusal.faults
        return ()

    def _play_faults(self, position: Position, turn: RecordedTurn) -> list[Fault]:
        """Check that the round goes on and that the cards can be played from this position.

        This is only needed where hands grow. Elsewhere `rounds/checks.py` has done it already.
        """
        if self.game.round_is_over(position):
            return [too_late(self.game, "")]
        faults = list(hand_play_faults(hands := position.known_hands(), turn.plays))
        if faults or len(hands) == len(self.players):
            return faults
        played = play_group(hands, turn.plays, "plays")
        return list(card_faults(self.game, [row_group(position.rows), played]))

    def _compact(self, position: Position) -> Position:
        """Return an equal position that shares its parts with others, to save memory.

        Hands are sorted, so that positions which differ only in their order are merged.
        """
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
        branches: Branches,
        gained: Sequence[int],
        guesses: bytes,
    ) -> None:
        """Add a turn's points and guesses to each branch, and put it in the new frontier."""
        for score, (first, last) in branches.items():
            score = tuple(map(add, score, gained))
            if self.caps and not all(map(le, score, self.caps)):
                self.pruned = True
                continue
            script = first + guesses
            script_range = (script, script if last == first else last + guesses)
            if len(script) > MAX_SCRIPT_LENGTH or len(script_range[1]) > MAX_SCRIPT_LENGTH:
                self._has_long_script = True
            merge(
                frontier.setdefault(after, {}), self._shared.setdefault(score, score), script_range
            )
