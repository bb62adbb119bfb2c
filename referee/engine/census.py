"""Checking that the cards in sight can all come from one deck."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from referee.engine.faults import Fault, pointer
from referee.engine.setup import Setup
from referee.engine.state import CardsByPlayer, Play, Rows
from referee.engine.words import listing


class Place(NamedTuple):
    pointer: str
    words: str
    owner: str | None = None


class Heap(NamedTuple):
    """Cards of one kind. Their `places`, in the same order, are worked out only for a fault."""

    cards: Sequence[int]
    places: Callable[[], Iterable[Place]]


def list_heap(cards: Sequence[int], words: str, *path: str | int) -> Heap:
    return Heap(cards, lambda: (Place(pointer(*path, at), words) for at in range(len(cards))))


def row_heap(rows: Rows, *path: str | int) -> Heap:
    def places() -> Iterator[Place]:
        for index, row in enumerate(rows):
            for at in range(len(row)):
                yield Place(pointer(*path, index, at), f"in row {index + 1}")

    return Heap([card for row in rows for card in row], places)


def player_heap(held: CardsByPlayer, noun: str, *path: str | int) -> Heap:
    def places() -> Iterator[Place]:
        for player, cards in held.items():
            for at in range(len(cards)):
                yield Place(pointer(*path, player, at), f"in {player}'s {noun}", player)

    return Heap([card for cards in held.values() for card in cards], places)


def play_heap(
    hands: CardsByPlayer, plays: Sequence[Play], *path: str | int, when: str = ""
) -> Heap:
    """The played cards that no known hand accounts for."""
    loose = {}
    times: dict[tuple[str, int], int] = defaultdict(int)
    for index, play in enumerate(plays):
        hand = hands.get(play.player)
        times[play.player, play.card] += 1
        if hand is None or times[play.player, play.card] > max(1, hand.count(play.card)):
            loose[index] = play

    def places() -> Iterator[Place]:
        for index, play in loose.items():
            yield Place(
                pointer(*path, index, "card"), f"as {play.player}'s card{when}", play.player
            )

    return Heap([play.card for play in loose.values()], places)


def cards_of(heaps: Iterable[Heap]) -> list[int]:
    return [card for heap in heaps for card in heap.cards]


def card_faults(setup: Setup, heaps: Sequence[Heap]) -> Iterator[Fault]:
    """A card that shows too often is blamed where it shows last."""
    cards = cards_of(heaps)
    if len(setup.copies.keys() & cards) == len(cards) or Counter(cards) <= setup.copies:
        return
    sightings = defaultdict(list)
    places = (place for heap in heaps for place in heap.places())
    for card, (at, words, owner) in zip(cards, places, strict=True):
        sightings[card].append(words)
        copies = setup.copies[card]
        if copies == 0:
            deck = f"{setup.deck[0]} to {setup.deck[-1]}"
            message = f"The {card} {words} is not in this deck, which runs from {deck}."
            yield Fault("card_not_in_deck", at, message, owner)
        elif len(sightings[card]) > copies:
            shown = [*sightings[card][:copies], words]
            everywhere = listing(shown) if len(set(shown)) > 1 else f"{len(shown)} times {words}"
            deck = "only one" if copies == 1 else "only two"
            message = f"The {card} shows {everywhere}, but the deck has {deck}."
            yield Fault("duplicate_card", at, message, owner)
