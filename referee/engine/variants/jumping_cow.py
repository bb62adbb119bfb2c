"""Jumping cow: the cow fills a place in a row, and jumps whenever a card joins it."""

from dataclasses import replace

from referee.engine.events import Placed
from referee.engine.placing import MarkerRule, Reason
from referee.engine.rulebook import Variant
from referee.engine.state import Marker, Rows
from referee.engine.table import Table
from referee.engine.variants.markers import FAN_SUMMARY, lowest_row
from referee.text.phrases import say, say_in


def jump(rows: Rows, cow: Marker) -> Marker:
    """Move the cow to the other row with the lowest last card."""
    return lowest_row(rows, leaving=cow)


def move(rows: Rows, cow: Marker, row: int, took: bool) -> Marker:
    """Let the cow jump if a card went to its row."""
    return jump(rows, cow) if row == cow.row else cow


def bounce(table: Table, player: str, card: int) -> None:
    """If the cow has landed on a full row, charge the player who moved it, and jump again.

    That player takes all of the row but its last card.
    """
    while (cow := table.marker) and table.room(cow.row) < 0:
        cards = table.rows[cow.row - 1]
        taken, last = cards[:-1], cards[-1:]
        table.rows[cow.row - 1] = last
        reason = Reason("landed_on_full_row")
        table.record(Placed(player, card, cow.row, last, "cow", reason, taken))
        table.charge(player, taken, table.setup.points(taken))
        table.set_marker(jump(table.rows, cow))


JUMPING_COW = Variant(
    id="jumping_cow",
    name=say_in("way to play", "Jumping cow"),
    group="placement",
    summary=say(
        "The cow fills a place in a row and jumps when a card joins it, even onto a full row."
    ),
    sourcing="reported",
    source=FAN_SUMMARY,
    change=lambda rulebook: replace(
        rulebook,
        slots=lambda row, marked: len(row) + marked,
        marker=MarkerRule("cow", lowest_row, move, on_landing=bounce),
    ),
)
