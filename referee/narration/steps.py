"""Turning a turn's events into steps, one for each card that is placed."""

from collections.abc import Iterable, Sequence

from referee.engine.events import Event, MarkerMoved, Placed, TableShown, Took
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.state import Marker
from referee.narration.answers import Step
from referee.narration.events import narrate, placing


def steps(game: Game, marker: Marker | None, events: Iterable[Event]) -> list[Step[int]]:
    """Turn events into worded steps. `marker` is where the marker stood before the first event."""
    result = []
    for placed, parts in by_step(events):
        kept: Sequence[int] = ()
        points, table = 0, None
        if len(parts) == 1 and type(placed) is Placed:  # A shortcut for most steps.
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
        result.append(
            Step(
                player=placed.player,
                card=placed.card,
                row=placed.row,
                side=placed.side,
                rule=placed.rule,
                taken=placed.taken,
                kept=kept,
                points=points,
                chosen_by=placed.chosen_by,
                row_after=placed.row_after,
                marker=marker,
                text=text,
                reason=placed.reason,
                table=table,
            )
        )
    return result


def whole_table(game: Game, position: Position) -> dict[str, object] | None:
    """Return all that lies face up, or None if the variant has only rows and a marker."""
    if not game.rulebook.extras:
        return None
    seen = game.seen_from(None, position)
    return {"rows": seen.rows, **game.extra_field(seen.players, seen.extras)}


def by_step(events: Iterable[Event]) -> Sequence[tuple[Placed, list[Event]]]:
    """Group events into steps. Return each step's `Placed` event, and all its events in order."""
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
