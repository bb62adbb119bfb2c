"""Listing the branches of a turn that falls into parts, such as each player's two cards in Nifty.

The branches multiply from part to part, but many of them reach the same table in between. So each
part is played only once from each table, and its results are reused.
"""

from collections.abc import Iterator, Sequence
from operator import add

from referee.audit.record import RecordedTurn
from referee.audit.search.branches import TurnBranch, guessers
from referee.engine.faults import Refusal
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.state import Play
from referee.engine.step import advance

# The results that are kept at a time, which bounds the memory.
_MAX_REMEMBERED = 5_000


class TurnInParts:
    """Lists one turn's branches, and remembers what each part gave from each position."""

    def __init__(self, game: Game, turn: RecordedTurn, parts: Sequence[Sequence[Play]]) -> None:
        self._game, self._parts = game, parts
        # Each choice goes to its player's part. One by somebody who plays no card goes to the first
        # part, which refuses it.
        part_of = {play.player: index for index, part in enumerate(parts) for play in part}
        self._choices = [
            [choice for choice in turn.choices if part_of.get(choice.player, 0) == index]
            for index in range(len(parts))
        ]
        self._known: dict[tuple[int, Position], list[TurnBranch]] = {}

    def turn_branches(self, start: Position) -> Iterator[TurnBranch]:
        """Yield every branch from this position, in the same order as `guessers` would.

        A branch that breaks a rule ends at that part.
        """
        stack: list[tuple[int, TurnBranch]] = [(0, (b"", start, (0,) * len(start.players)))]
        while stack:
            index, turn_branch = stack.pop()
            guesses, position, gained = turn_branch
            if position is None or index == len(self._parts):
                yield turn_branch
                continue
            onward = self._known.get((index, position)) or self._play(index, position)
            for more, after, points in reversed(onward):
                total = tuple(map(add, gained, points)) if any(points) else gained
                stack.append((index + 1, (guesses + more, after, total)))

    def _play(self, index: int, position: Position) -> list[TurnBranch]:
        """Play the part at `index` in every possible way, and remember the results."""
        if len(self._known) >= _MAX_REMEMBERED:
            self._known.clear()
        turn_branches = self._known[index, position] = []
        # `advance` counts every part as a turn, so undo that for all but the first.
        if index and position.turns_played:
            position = position._replace(turns_played=position.turns_played - 1)
        plays, choices = self._parts[index], self._choices[index]
        for guesser in guessers():
            try:
                after, points, _, _ = advance(self._game, position, plays, choices, guesser)
                turn_branches.append((guesser.guesses, after, points))
            except Refusal:
                turn_branches.append((guesser.guesses, None, ()))
        return turn_branches
