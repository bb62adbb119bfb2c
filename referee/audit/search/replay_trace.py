"""Playing a round again along one line, to show its turns."""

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
    """A turn by the rules. It is not `certain` once other choices fit the record as well."""

    steps: Sequence[Step[CardT]]
    rows: Sequence[Sequence[CardT]]
    marker: Marker | None
    certain: bool = True


class ReplayTrace(NamedTuple):
    """Recorded turns with the guesses of one line: far smaller than the steps that they give."""

    game: Game
    start: Position
    recorded: Sequence[RecordedTurn]
    script: bytes
    # Of the last line that fits too.
    last_script: bytes
    # The first turns, as far as the search has kept their events and ends.
    known: Sequence[tuple[list[Event], Position]]

    def turns(self, *, only_certain: bool = False) -> Sequence[ReplayedTurn[int]]:
        return list(self._worded(only_certain))

    def events(self) -> Iterator[list[Event]]:
        """Turn by turn."""
        return (events for events, _, _ in self._played())

    def count_certain(self) -> int:
        return sum(certain for _, _, certain in self._played())

    def _worded(self, only_certain: bool) -> Iterator[ReplayedTurn[int]]:
        marker = self.start.marker
        for events, after, certain in self._played():
            if only_certain and not certain:
                return
            yield ReplayedTurn(steps(self.game, marker, events), after.rows, after.marker, certain)
            marker = after.marker

    def _played(self) -> Iterator[tuple[list[Event], Position, bool]]:
        game, position, script, guessed = self.game, self.start, self.script, 0
        for known_events, position in self.known[: len(self.recorded)]:
            yield known_events, position, True
        for turn in self.recorded[len(self.known) :]:
            events: list[Event] = []
            guesser = Guesser(script[guessed:], [])
            try:
                position = advance(game, position, turn.plays, turn.choices, guesser, events)[0]
            except Refusal:
                return
            guessed += len(guesser.guesses)
            yield events, position, script[:guessed] == self.last_script[:guessed]
