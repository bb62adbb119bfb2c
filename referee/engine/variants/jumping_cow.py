"""Jumping cow: the cow fills a place in a row, and jumps whenever a card joins it."""

from dataclasses import replace

from referee.engine.placing import MarkerRule
from referee.engine.rulebook import Variant
from referee.engine.state import Marker, Rows
from referee.engine.variants.markers import FAN_SUMMARY, lowest_row
from referee.text.phrases import say, say_in


def jump(rows: Rows, cow: Marker) -> Marker:
    return lowest_row(rows, leaving=cow)


def move(rows: Rows, cow: Marker, row: int, took: bool) -> Marker:
    return jump(rows, cow) if row == cow.row else cow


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
        marker=MarkerRule("cow", lowest_row, move, bounce=jump),
    ),
)
