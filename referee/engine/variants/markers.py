"""What the marker variants share."""

from referee.engine.rulebook import ROW_NUMBERS
from referee.engine.state import Marker, Rows

FAN_SUMMARY = (
    "Reported only: one fan summary of the 30th anniversary box, co-written by a model, and for "
    "several details only its code (github.com/st2eam/boardgames)."
)


def lowest_row(rows: Rows, leaving: Marker | None = None) -> Marker:
    """The row with the lowest last card, other than the one that the marker is leaving."""
    others = [row for row in ROW_NUMBERS if leaving is None or row != leaving.row]
    return Marker(min(others, key=lambda row: rows[row - 1][-1]))
