"""Jumping cow: the cow fills a place in a row, and jumps whenever a card joins it."""

from dataclasses import replace

from referee.engine.rulebook import MarkerRule, Variant
from referee.engine.state import Marker, Rows
from referee.engine.table import Table
from referee.engine.variants.markers import FAN_SUMMARY, lowest_row


def move(rows: Rows, cow: Marker, row: int, took: bool) -> Marker:
    return lowest_row(rows, leaving=cow) if row == cow.row else cow


def land(table: Table, player: str, card: int) -> None:
    """On a full row the cow leaves only the highest card, and jumps again."""
    while (cow := table.marker) and len(table.rows[cow.row - 1]) >= table.row_length:
        table.strip(player, card, cow.row, "cow", lowest_row(table.rows, leaving=cow))


JUMPING_COW = Variant(
    id="jumping_cow",
    name="Jumping cow",
    group="placement",
    summary="The cow fills a place in a row and jumps when a card joins it, even onto a full row.",
    sourcing="reported",
    source=FAN_SUMMARY,
    change=lambda rulebook: replace(
        rulebook,
        slots=lambda row, marked: len(row) + marked,
        marker=MarkerRule("the cow", lowest_row, move, land),
    ),
)
