"""Junior's cards: one to three animals each, in any order."""

from collections.abc import Iterable, Sequence

from referee.engine.words import listing

Card = Sequence[str]

ROW_COUNT = 4
ANIMAL_COUNT = 6
ANIMALS_2009 = ("pony", "goat", "rabbit", "duck", "chicken", "mouse")
ANIMALS_2020 = ("zebu", "holstein", "water_buffalo", "wagyu", "bison", "galloway")
DECK_SIZE = 52

# Which animals share a card is not published, so ours are spread evenly.
_PAIRS = ((0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (0, 5))
_TRIPLES = ((0, 2, 4), (1, 3, 5), (0, 1, 3), (2, 4, 5))


def own_deck(animals: Sequence[str]) -> list[Card]:
    singles = [(animal,) for animal in animals for _ in range(7)]
    return [*singles, *(tuple(animals[index] for index in card) for card in _PAIRS + _TRIPLES)]


def animals_in(cards: Iterable[Card]) -> set[str]:
    return {animal for card in cards for animal in card}


def find(card: Card, cards: Sequence[Card]) -> int | None:
    return next((index for index, other in enumerate(cards) if set(other) == set(card)), None)


def named(card: Card) -> str:
    return "+".join(card)


def all_named(cards: Iterable[Card]) -> str:
    return listing(map(named, cards))
