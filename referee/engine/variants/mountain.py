"""Mountain climbing: the marked row descends, and the marker walks up and down the table."""

from dataclasses import replace
from functools import cache

from referee.engine import classic
from referee.engine.classic import ROW_COUNT
from referee.engine.placing import RIGHT_ENDS, Barred, End, Ends, MarkerRule, Reason
from referee.engine.rulebook import Variant
from referee.engine.state import Direction, Marker, Rows
from referee.engine.variants.markers import CLOSED, FAN_SUMMARY
from referee.text.phrases import say, say_in


def closest(rows: Rows, marker: Marker | None, card: int) -> Ends:
    """Return the nearest end, where the marked row takes only lower cards and wins a tie."""
    if marker is None:
        return classic.closest(rows, marker, card)
    index = marker.row - 1
    gap = rows[index][-1] - card
    others = list(rows)
    others[index] = CLOSED
    below = classic.closest(others, marker, card)
    if gap > 0 and not (below and card - rows[below[0].row - 1][-1] < gap):
        return (RIGHT_ENDS[index],)
    return below


def directions(row: int) -> tuple[Direction, ...]:
    """Return where the marker can be heading in this row. It turns round at the top and bottom."""
    if row == 1:
        return ("down",)
    return ("up",) if row == ROW_COUNT else ("up", "down")


def move(rows: Rows, marker: Marker, row: int, took: bool) -> Marker:
    """After any take, move the marker on by one row."""
    return _next_marker(marker.row, marker.direction) if took else marker


@cache
def _next_marker(row: int, direction: Direction | None) -> Marker:
    arrival = row - 1 if direction == "up" else row + 1
    onward = directions(arrival)
    return Marker(arrival, direction if direction in onward else onward[0])


def explain(rows: Rows, marker: Marker | None, card: int, end: End) -> Reason:
    """Give the classic reason, adjusted if the marked row took the card or turned it away."""
    if end.side is None:
        return Reason("too_high_and_too_low")
    reason = classic.explain(rows, marker, card, end)
    if marker and end.row == marker.row:
        as_close = 2 * card - rows[end.row - 1][-1]
        tied_with = as_close if any(row[-1] == as_close for row in rows) else None
        return replace(reason, code="descending", tied_with=tied_with)
    if marker and classic.closest(rows, marker, card) != (end,):
        barred = Barred(marker.row, rows[marker.row - 1][-1], "descends")
        return replace(reason, barred=[barred, *reason.barred])
    return reason


MOUNTAIN = Variant(
    id="mountain",
    name=say_in("way to play", "Mountain climbing"),
    group="placement",
    summary=say(
        "The marked row accepts only lower cards, and the marker moves one row whenever anyone "
        "takes cards."
    ),
    sourcing="reported",
    source=FAN_SUMMARY,
    change=lambda rulebook: replace(
        rulebook,
        closest=closest,
        explain=explain,
        rows_ascend=False,
        marker=MarkerRule(
            "marker", lambda rows: Marker(ROW_COUNT, "up"), move, directions=directions
        ),
    ),
)
