"""Even/Odd: the marked row accepts only cards with the parity of its last card."""

from dataclasses import replace

from referee.engine import classic
from referee.engine.cards import HIGHEST_CARD
from referee.engine.rulebook import End, Ends, MarkerRule, Variant
from referee.engine.state import Marker, Rows
from referee.engine.variants.markers import lowest_row

_CLOSED = (HIGHEST_CARD,)  # No card goes behind the highest.


def closest(rows: Rows, marker: Marker | None, card: int) -> Ends:
    if marker and rows[marker.row - 1][-1] % 2 != card % 2:
        rows = list(rows)
        rows[marker.row - 1] = _CLOSED
    return classic.closest(rows, marker, card)


def move(rows: Rows, marker: Marker, row: int, took: bool) -> Marker:
    return lowest_row(rows, leaving=marker) if took else marker


def why(rows: Rows, marker: Marker | None, card: int, end: End) -> str:
    if not marker or closest(rows, marker, card) == classic.closest(rows, marker, card):
        return classic.why(rows, marker, card, end)
    last = rows[marker.row - 1][-1]
    barred = (
        f"may not follow the {last} in row {marker.row}, where the marker admits only "
        f"{'odd' if last % 2 else 'even'} cards, so it"
    )
    return f"{barred} {classic.why(rows, marker, card, end) if end.side else 'fits no row'}"


EVEN_ODD = Variant(
    id="even_odd",
    name="Even/Odd",
    group="placement",
    summary="The marked row accepts only cards that are even or odd like its last card.",
    sourcing="distributor",
    source="Mobius Games, the Japanese distributor.",
    rulings=(
        "The marker's new row is judged after the taker's card has restarted its row.",
        "A card with no row left takes any row of its owner's choice, the marked one included.",
    ),
    change=lambda rulebook: replace(
        rulebook, closest=closest, why=why, marker=MarkerRule("the marker", lowest_row, move)
    ),
)
