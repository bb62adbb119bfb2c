"""What the marker variants share."""

from referee.engine.cards import HIGHEST_CARD
from referee.engine.placing import RIGHT_ENDS
from referee.engine.state import Marker, Rows
from referee.text.phrases import say

_MARKERS = tuple(Marker(end.row) for end in RIGHT_ENDS)
CLOSED = (HIGHEST_CARD,)  # A row that no card goes behind.

FAN_SUMMARY = say(
    "Reported only: one fan summary of the 30th anniversary box, co-written by a model, and for "
    "several details only its code (github.com/st2eam/boardgames)."
)


def lowest_row(rows: Rows, leaving: Marker | None = None) -> Marker:
    """The row with the lowest last card, other than the one that the marker is leaving."""
    lowest, found, left = HIGHEST_CARD + 1, 0, leaving.row - 1 if leaving else None
    for index, row in enumerate(rows):
        if row[-1] < lowest and index != left:
            lowest, found = row[-1], index
    return _MARKERS[found]
