"""Every way through a turn that falls into parts, each with choices of its own.

The ways multiply from part to part, but many of them meet at the same table in between. So a part
is played once from each table, and a way is only a path through the results.
"""

from collections.abc import Iterator, Sequence
from operator import add

from referee.audit.record import RecordedTurn
from referee.audit.search.branches import Way, guessers
from referee.engine.faults import Refusal
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.state import Play
from referee.engine.step import advance

_MAX_REMEMBERED = 5_000


class TurnInParts:
    def __init__(self, game: Game, turn: RecordedTurn, parts: Sequence[Sequence[Play]]) -> None:
        self._game, self._parts = game, parts
        # A choice by someone who does not play is refused by the first part.
        part_of = {play.player: index for index, part in enumerate(parts) for play in part}
        self._choices = [
            [choice for choice in turn.choices if part_of.get(choice.player, 0) == index]
            for index in range(len(parts))
        ]
        self._known: dict[tuple[int, Position], list[Way]] = {}

    def ways(self, start: Position) -> Iterator[Way]:
        """In the order of `guessers`. A way that is refused ends there."""
        stack: list[tuple[int, Way]] = [(0, (b"", start, (0,) * len(start.players)))]
        while stack:
            index, way = stack.pop()
            guesses, position, gained = way
            if position is None or index == len(self._parts):
                yield way
                continue
            onward = self._known.get((index, position)) or self._play(index, position)
            for more, after, points in reversed(onward):
                total = tuple(map(add, gained, points)) if any(points) else gained
                stack.append((index + 1, (guesses + more, after, total)))

    def _play(self, index: int, position: Position) -> list[Way]:
        if len(self._known) >= _MAX_REMEMBERED:
            self._known.clear()
        ways = self._known[index, position] = []
        if index and position.turns_played:  # The first part has counted the turn.
            position = position._replace(turns_played=position.turns_played - 1)
        plays, choices = self._parts[index], self._choices[index]
        for guesser in guessers():
            try:
                after, points, _, _ = advance(self._game, position, plays, choices, guesser)
                ways.append((guesser.guesses, after, points))
            except Refusal:
                ways.append((guesser.guesses, None, ()))
        return ways
