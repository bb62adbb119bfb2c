"""Professional: rows grow at both ends."""

from dataclasses import replace

from referee.engine.cards import HIGHEST_CARD
from referee.engine.classic import ROW_COUNT
from referee.engine.placing import LEFT_ENDS, NOWHERE, RIGHT_ENDS, Barred, End, Ends, Reason
from referee.engine.rulebook import Variant
from referee.engine.state import Marker, Rows
from referee.text.phrases import say, say_in

_ROW_ENDS = tuple(zip(range(ROW_COUNT), LEFT_ENDS, RIGHT_ENDS, strict=False))
_ALL_ENDS = LEFT_ENDS[:ROW_COUNT] + RIGHT_ENDS[:ROW_COUNT]


def closest(rows: Rows, marker: Marker | None, card: int) -> Ends:
    """Return the ends, left or right, where the card fits with the smallest difference."""
    smallest, found = HIGHEST_CARD, NOWHERE
    for index, left, right in _ROW_ENDS:
        row = rows[index]
        if card < row[0]:
            gap, end = row[0] - card, left
        else:
            gap, end = card - row[-1], right
        if 0 < gap < smallest:
            smallest, found = gap, (end,)
        elif gap == smallest:
            found = (*found, end)
    return found


def explain(rows: Rows, marker: Marker | None, card: int, end: End) -> Reason:
    """Say why a card goes to this end, naming an end that was as near or nearer."""

    def card_at(end: End) -> int:
        return rows[end.row - 1][0 if end.side == "left" else -1]

    if end.side is None:
        return Reason("inside_every_row")
    reason = Reason("closest_end", card_at(end))
    nearest = min(_ALL_ENDS, key=lambda other: abs(card - card_at(other)))
    if len(ends := closest(rows, marker, card)) > 1:
        other = ends[1] if ends[0] == end else ends[0]
        reason.tied_with = card_at(other)
        reason.barred = [Barred(other.row, card_at(other), "not_chosen")]
    elif abs(card - card_at(nearest)) < abs(card - card_at(end)):
        reason.barred = [Barred(nearest.row, card_at(nearest), "inside")]
    return reason


PROFESSIONAL = Variant(
    id="professional",
    name=say_in("way to play", "Professional"),
    group="placement",
    summary=say(
        "A card may also go in front of a row, and must go to whichever end is closest in number."
    ),
    source=say(
        "AMIGO's English rulebook, 2005. One rule is known only from a translation of Board Game "
        "Arena's help page: the player chooses when a left and a right end are equally close."
    ),
    change=lambda rulebook: replace(rulebook, closest=closest, explain=explain),
)
