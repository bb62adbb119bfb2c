"""Checking that the cards in sight can all come from one deck."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from referee.engine.faults import Fault, pointer
from referee.engine.state import CardsByPlayer, Rows
from referee.engine.words import listing

if TYPE_CHECKING:
    from referee.engine.game import Game


class Heap(NamedTuple):
    """Cards that lie together. `path` leads to their list, or to the card if it is `single`."""

    cards: Sequence[int]
    path: tuple[str | int, ...]
    where: str
    owner: str | None = None
    single: bool = False


def row_heaps(rows: Rows, *path: str | int) -> list[Heap]:
    return [Heap(row, (*path, index), f"in row {index + 1}") for index, row in enumerate(rows)]


def player_heaps(cards: CardsByPlayer, noun: str, *path: str | int) -> list[Heap]:
    return [Heap(held, (*path, name), f"in {name}'s {noun}", name) for name, held in cards.items()]


def card_faults(game: Game, heaps: Sequence[Heap]) -> Iterator[Fault]:
    """A card that shows too often is blamed where it shows last."""
    cards = [card for heap in heaps for card in heap.cards]
    if len(game.copies.keys() & cards) == len(cards):
        return
    sightings = defaultdict(list)
    for heap in heaps:
        for index, card in enumerate(heap.cards):
            sightings[card].append(heap.where)
            copies = game.copies[card]
            if len(sightings[card]) <= copies:
                continue
            at = pointer(*heap.path) if heap.single else pointer(*heap.path, index)
            if copies == 0:
                deck = f"{game.deck[0]} to {game.deck[-1]}"
                message = f"The {card} {heap.where} is not in this deck, which runs from {deck}."
                yield Fault("card_not_in_deck", at, message, heap.owner)
            else:
                places = listing([*sightings[card][:copies], heap.where])
                deck = "only one" if copies == 1 else "only two"
                message = f"The {card} shows {places}, but the deck has {deck}."
                yield Fault("duplicate_card", at, message, heap.owner)
