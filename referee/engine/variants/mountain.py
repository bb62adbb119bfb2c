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
    """The smallest difference decides, and the marked row wins a tie."""
    if marker is None:
        return classic.closest(rows, marker, card)
    others, index = list(rows), marker.row - 1
    others[index], gap = CLOSED, rows[index][-1] - card
    below = classic.closest(others, marker, card)
    if gap > 0 and not (below and card - rows[below[0].row - 1][-1] < gap):
        return (RIGHT_ENDS[index],)
    return below


def directions(row: int) -> tuple[Direction, ...]:
    """The marker turns round at the top and at the bottom."""
    if row == 1:
        return ("down",)
    return ("up",) if row == ROW_COUNT else ("up", "down")


def move(rows: Rows, marker: Marker, row: int, took: bool) -> Marker:
    return _one_row_on(marker.row, marker.direction) if took else marker


@cache
def _one_row_on(row: int, direction: Direction | None) -> Marker:
    arrival = row - 1 if direction == "up" else row + 1
    onward = directions(arrival)
    return Marker(arrival, direction if direction in onward else onward[0])


def explain(rows: Rows, marker: Marker | None, card: int, end: End) -> Reason:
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
    summary=say("The marked row takes only lower cards, and the marker moves a row at every take."),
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
