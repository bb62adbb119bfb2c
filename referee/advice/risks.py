"""Working out how a card that looks safe can end up taking a row."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from referee.advice.outlook import Outlook
from referee.advice.view import View
from referee.engine.events import Event, Placed
from referee.engine.state import Play
from referee.engine.step import advance
from referee.engine.table import cheapest


class Risk(NamedTuple):
    """What goes wrong for a card that looked safe."""

    cause: Literal["row_fills", "row_taken", "table_changes", "twin"]
    # The row that the card ends up taking; None if it fits nowhere by then.
    row: int | None


def likeliest_risk(view: View, outlook: Outlook, turns: Iterable[Sequence[Play]]) -> Risk | None:
    """Return the most common cause among sampled `turns` in which the card took a row.

    Return None if there are no such turns, or if the card is already costly as the table lies.
    """
    if outlook.full_cost:
        return None
    risks = Counter(_risk(view, outlook.end.row, plays) for plays in turns)
    return max(risks, key=risks.__getitem__, default=None)


def _risk(view: View, headed_for: int, plays: Sequence[Play]) -> Risk:
    """Replay one sampled turn to see why the player's card took a row."""
    events: list[Event] = []
    advance(view.game, view.position, plays, (), cheapest, events)
    placings = [event for event in events if isinstance(event, Placed)]
    own = next((p for p in placings if p.player == view.player and p.taken), None)
    if own is None:
        return Risk("twin", None)
    if own.rule == "no_row":
        return Risk("table_changes", None)
    if any(p.taken and p.row == headed_for for p in placings[: placings.index(own)]):
        return Risk("row_taken", own.row)
    return Risk("row_fills" if own.row == headed_for else "table_changes", own.row)
