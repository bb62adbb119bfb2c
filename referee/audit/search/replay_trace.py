"""Playing a round again along one branch, to show its turns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from referee.audit.record import RecordedTurn
from referee.audit.search.branches import Guesser
from referee.engine.events import Event
from referee.engine.faults import Refusal
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.state import Marker
from referee.engine.step import advance
from referee.narration.answers import CardT, Step
from referee.narration.steps import steps


@dataclass
class ReplayedTurn(Generic[CardT]):
    """A recorded turn as the rules play it, and the table after it.

    It is not `certain` if other choices, in it or before it, would fit the record just as well.
    """

    steps: Sequence[Step[CardT]]
    rows: Sequence[Sequence[CardT]]
    marker: Marker | None
    certain: bool = True


class ReplayTrace(NamedTuple):
    """All that is needed to play a round's recorded turns again along one branch.

    The search keeps no events, to save time and memory. They are made again from this when needed.
    """

    game: Game
    start: Position
    recorded: Sequence[RecordedTurn]
    # The guesses of the branch that is shown.
    script: bytes
    # The guesses of the last branch that also fits. A turn is certain while the two agree.
    last_script: bytes
    # The events and resulting positions of the first turns, which need not be played again.
    known: Sequence[tuple[list[Event], Position]]

    def turns(self, *, only_certain: bool = False) -> Sequence[ReplayedTurn[int]]:
        """Return the turns with their steps: all, or only those that are certain."""
        return list(self._replayed_turns(only_certain))

    def events(self) -> Iterator[list[Event]]:
        """Yield the events of each turn."""
        return (events for events, _, _ in self._replay())

    def count_certain(self) -> int:
        """Count the turns that went the same way in every branch that fits."""
        return sum(certain for _, _, certain in self._replay())

    def _replayed_turns(self, only_certain: bool) -> Iterator[ReplayedTurn[int]]:
        marker = self.start.marker
        for events, after, certain in self._replay():
            if only_certain and not certain:
                return
            yield ReplayedTurn(steps(self.game, marker, events), after.rows, after.marker, certain)
            marker = after.marker

    def _replay(self) -> Iterator[tuple[list[Event], Position, bool]]:
        """Yield each turn's events, the position after it, and whether it is certain."""
        game, position, script = self.game, self.start, self.script
        guessed = 0
        for known_events, position in self.known[: len(self.recorded)]:
            yield known_events, position, True
        for turn in self.recorded[len(self.known) :]:
            events: list[Event] = []
            guesser = Guesser(script[guessed:], [])
            try:
                position = advance(
                    game, position, turn.plays, turn.choices, guesser, events
                ).position
            except Refusal:
                return
            guessed += len(guesser.guesses)
            yield events, position, script[:guessed] == self.last_script[:guessed]
