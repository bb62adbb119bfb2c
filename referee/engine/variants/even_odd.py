"""Even/Odd: the marked row accepts only cards with the parity of its last card."""

from dataclasses import replace

from referee.engine import classic
from referee.engine.placing import Barred, End, Ends, MarkerRule, Reason
from referee.engine.rulebook import Variant
from referee.engine.state import Marker, Rows
from referee.engine.variants.markers import CLOSED, lowest_row
from referee.text.phrases import say, say_in


def closest(rows: Rows, marker: Marker | None, card: int) -> Ends:
    """Place as usual, but skip the marked row if only one of the card and its last card is even."""
    if marker and rows[marker.row - 1][-1] % 2 != card % 2:
        rows = list(rows)
        rows[marker.row - 1] = CLOSED
    return classic.closest(rows, marker, card)


def move(rows: Rows, marker: Marker, row: int, took: bool) -> Marker:
    """After any take, move the marker to the other row with the lowest last card."""
    return lowest_row(rows, leaving=marker) if took else marker


def explain(rows: Rows, marker: Marker | None, card: int, end: End) -> Reason:
    """Give the classic reason, and add the marked row if it turned the card away."""
    reason = classic.explain(rows, marker, card, end)
    if not marker or closest(rows, marker, card) == classic.closest(rows, marker, card):
        return reason
    last = rows[marker.row - 1][-1]
    barred = Barred(marker.row, last, "only_odd" if last % 2 else "only_even")
    return Reason(
        reason.code if end.side else "no_other_row", reason.follows, [barred, *reason.barred]
    )


EVEN_ODD = Variant(
    id="even_odd",
    name=say_in("way to play", "Even/Odd"),
    group="placement",
    summary=say("The marked row accepts only cards that are even or odd like its last card."),
    sourcing="distributor",
    source=say(
        "Mobius Games, the Japanese distributor. A fan translation of AMIGO's rules confirms that "
        "the marker moves only after the played card has started its row again."
    ),
    rulings=(say("If a card fits no row, its player may take any row, including the marked one."),),
    change=lambda rulebook: replace(
        rulebook, closest=closest, explain=explain, marker=MarkerRule("marker", lowest_row, move)
    ),
)
