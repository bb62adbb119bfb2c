"""A turn's events as steps, one for each card."""

from collections.abc import Iterable, Sequence

from referee.engine.events import Event, MarkerMoved, Placed, Took
from referee.engine.game import Game
from referee.engine.state import Marker
from referee.phrases import retold
from referee.words.answers import Step
from referee.words.narration import narrate


def steps(game: Game, marker: Marker | None, events: Iterable[Event]) -> list[Step[int]]:
    """`marker` is where it stood before the first of the events."""
    told = []
    for placed, parts in _by_step(events):
        kept: Sequence[int] = ()
        points = 0
        for event in parts:
            if isinstance(event, Took):
                kept, points = event.kept, points + event.points
            elif isinstance(event, MarkerMoved):
                marker = event.marker
        told.append(
            Step(
                placed.player, placed.card, placed.row, placed.side, placed.rule, placed.taken,
                kept, points, placed.chosen_by, placed.row_after, marker,
                retold(narrate, game, parts), placed.reason,
            )
        )  # fmt: skip
    return told


def _by_step(events: Iterable[Event]) -> Sequence[tuple[Placed, list[Event]]]:
    found: list[tuple[Placed, list[Event]]] = []
    leading: list[Event] = []
    for event in events:
        if isinstance(event, Placed):
            found.append((event, [*leading, event]))
            leading = []
        elif event.leads:
            leading.append(event)
        else:
            found[-1][1].append(event)
    return found
