"""What the marker variants share."""

from referee.engine.cards import HIGHEST_CARD
from referee.engine.placing import RIGHT_ENDS
from referee.engine.state import Marker, Rows
from referee.text.phrases import say

_MARKERS = tuple(Marker(end.row) for end in RIGHT_ENDS)
# Stands in for a row that a card may not join: no card is higher than its last.
CLOSED = (HIGHEST_CARD,)

FAN_SUMMARY = say(
    "Known only at second hand, from one fan's summary of the 30th anniversary box, which was "
    "written with a language model. Several details come only from that fan's code "
    "(github.com/st2eam/boardgames)."
)


def lowest_row(rows: Rows, leaving: Marker | None = None) -> Marker:
    """Put a marker on the row with the lowest last card, other than the one that it is leaving."""
    left = leaving.row - 1 if leaving else None
    lowest, found = HIGHEST_CARD + 1, 0
    for index, row in enumerate(rows):
        if row[-1] < lowest and index != left:
            lowest, found = row[-1], index
    return _MARKERS[found]
