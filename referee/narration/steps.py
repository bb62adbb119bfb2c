"""A turn's events as steps, one for each card."""

from collections.abc import Iterable, Sequence

from referee.engine.events import Event, MarkerMoved, Placed, TableShown, Took
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.state import Marker
from referee.narration.answers import Step
from referee.narration.events import narrate, placing


def steps(game: Game, marker: Marker | None, events: Iterable[Event]) -> list[Step[int]]:
    """`marker` is where it stood before the first of the events."""
    told = []
    for placed, parts in by_step(events):
        kept: Sequence[int] = ()
        points, table = 0, None
        if len(parts) == 1 and type(placed) is Placed:  # As most steps are.
            text = placing(placed, game)
        else:
            text = narrate(game, parts)
            for event in parts:
                if isinstance(event, Took):
                    kept, points = event.kept, event.points
                elif isinstance(event, MarkerMoved):
                    marker = event.marker
                elif isinstance(event, TableShown):
                    table = whole_table(game, event.position)
        told.append(
            Step(
                placed.player, placed.card, placed.row, placed.side, placed.rule, placed.taken,
                kept, points, placed.chosen_by, placed.row_after, marker, text, placed.reason, table
            )
        )  # fmt: skip
    return told


def whole_table(game: Game, position: Position) -> dict[str, object] | None:
    """What all can see, if the variant lays out more than rows and a marker."""
    if not game.rulebook.extras:
        return None
    seen = game.seen_from(None, position)
    return {"rows": seen.rows, **game.extra_field(seen.players, seen.extras)}


def by_step(events: Iterable[Event]) -> Sequence[tuple[Placed, list[Event]]]:
    found: list[tuple[Placed, list[Event]]] = []
    leading: list[Event] = []
    for event in events:
        if isinstance(event, Placed):
            leading.append(event)
            found.append((event, leading))
            leading = []
        elif event.precedes_placing:
            leading.append(event)
        else:
            found[-1][1].append(event)
    return found
