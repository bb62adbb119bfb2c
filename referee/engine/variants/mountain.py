"""Mountain climbing: the marked row descends, and the marker walks up and down the table."""

from dataclasses import replace

from referee.engine import classic
from referee.engine.cards import ROW_COUNT
from referee.engine.rulebook import RIGHT_ENDS, End, Ends, MarkerRule, Variant
from referee.engine.state import Direction, Marker, Rows
from referee.engine.variants.markers import FAN_SUMMARY


def closest(rows: Rows, marker: Marker | None, card: int) -> Ends:
    """The smallest difference decides, and the marked row wins a tie."""
    fits = []
    for row, end in zip(rows, RIGHT_ENDS, strict=True):
        marked = marker is not None and end.row == marker.row
        gap = row[-1] - card if marked else card - row[-1]
        if gap > 0:
            fits.append((gap, not marked, end))
    return (min(fits)[-1],) if fits else ()


def directions(row: int) -> tuple[Direction, ...]:
    """The marker turns round at the top and at the bottom."""
    if row == 1:
        return ("down",)
    return ("up",) if row == ROW_COUNT else ("up", "down")


def move(rows: Rows, marker: Marker, row: int, took: bool) -> Marker:
    if not took:
        return marker
    arrival = marker.row - 1 if marker.direction == "up" else marker.row + 1
    onward = directions(arrival)
    return Marker(arrival, marker.direction if marker.direction in onward else onward[0])


def why(rows: Rows, marker: Marker | None, card: int, end: End) -> str:
    if end.side is None:
        return "is too high for the marked row, which descends, and too low for every other row"
    reason = classic.why(rows, marker, card, end)
    if marker and end.row == marker.row:
        tied = any(card - row[-1] == rows[end.row - 1][-1] - card for row in rows)
        return f"{reason} (the marked row descends{' and wins a tie' if tied else ''})"
    if marker and classic.closest(rows, marker, card) != (end,):
        return f"is too high for row {marker.row}, which descends, so it {reason}"
    return reason


MOUNTAIN = Variant(
    id="mountain",
    name="Mountain climbing",
    group="placement",
    summary="The marked row takes only lower cards, and the marker moves a row at every take.",
    sourcing="reported",
    source=FAN_SUMMARY,
    change=lambda rulebook: replace(
        rulebook,
        closest=closest,
        why=why,
        rows_ascend=False,
        marker=MarkerRule(
            "the marker", lambda rows: Marker(ROW_COUNT, "up"), move, directions=directions
        ),
    ),
)
