"""Professional: rows grow at both ends."""

from dataclasses import replace

from referee.engine.cards import HIGHEST_CARD, ROW_COUNT
from referee.engine.rulebook import LEFT_ENDS, RIGHT_ENDS, End, Ends, Variant
from referee.engine.state import Marker, Rows

_SIDES = tuple(zip(range(ROW_COUNT), LEFT_ENDS, RIGHT_ENDS, strict=True))
_NOWHERE: Ends = ()


def closest(rows: Rows, marker: Marker | None, card: int) -> Ends:
    """Of all the ends where the card fits, those with the smallest difference."""
    smallest, found = HIGHEST_CARD, _NOWHERE
    for index, left, right in _SIDES:
        row = rows[index]
        gap, end = (row[0] - card, left) if card < row[0] else (card - row[-1], right)
        if 0 < gap <= smallest:
            smallest, found = gap, (*found, end) if gap == smallest else (end,)
    return found


def why(rows: Rows, marker: Marker | None, card: int, end: End) -> str:
    def card_at(end: End) -> int:
        return rows[end.row - 1][0 if end.side == "left" else -1]

    def named(end: End) -> str:
        return f"the {card_at(end)} at the {end.side} end of row {end.row}"

    if end.side is None:
        return "lies between the two ends of every row"
    ends = closest(rows, marker, card)
    if len(ends) > 1:
        return f"is as close to {named(ends[0])} as to {named(ends[1])}"
    nearest = min(LEFT_ENDS + RIGHT_ENDS, key=lambda other: abs(card - card_at(other)))
    if abs(card - card_at(nearest)) < abs(card - card_at(end)):
        return f"is closest to {named(end)} (it cannot go inside row {nearest.row})"
    return f"is closest to {named(end)}"


PROFESSIONAL = Variant(
    id="professional",
    name="Professional",
    group="placement",
    summary="A card may also go in front of a row, and must take the closest end of all.",
    source=(
        "AMIGO's English rulebook, 2005. Reported, from a translation of Board Game Arena's help "
        "page only: the owner chooses when a left and a right end are equally close."
    ),
    change=lambda rulebook: replace(rulebook, closest=closest, why=why),
)
