"""Junior's cards: one to three animals each, in any order."""

from collections.abc import Iterable, Sequence

from referee.text.phrases import Phrase, joined, say

Card = Sequence[str]

ROW_COUNT = 4
ANIMAL_COUNT = 6
# The animals of each edition, by its year.
BOXES = {
    2009: {
        "pony": say("pony"),
        "goat": say("goat"),
        "rabbit": say("rabbit"),
        "duck": say("duck"),
        "chicken": say("chicken"),
        "mouse": say("mouse"),
    },
    2020: {
        "zebu": say("zebu"),
        "holstein": say("Holstein"),
        "water_buffalo": say("water buffalo"),
        "wagyu": say("wagyu"),
        "bison": say("bison"),
        "galloway": say("Galloway"),
    },
}
ANIMALS_2009, ANIMALS_2020 = map(tuple, BOXES.values())
DECK_SIZE = 52

# Which animals share a card is not published, so ours are spread evenly.
_PAIRS = ((0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (0, 5))
_TRIPLES = ((0, 2, 4), (1, 3, 5), (0, 1, 3), (2, 4, 5))


def own_deck(animals: Sequence[str]) -> list[Card]:
    """Build our deck for these six animals: 42 cards with one, 6 with two and 4 with three."""
    singles = [(animal,) for animal in animals for _ in range(7)]
    return [*singles, *(tuple(animals[index] for index in card) for card in _PAIRS + _TRIPLES)]


def animals_in(cards: Iterable[Card]) -> set[str]:
    return {animal for card in cards for animal in card}


def find(card: Card, cards: Sequence[Card]) -> int | None:
    """Return the index of the first card that shows the same animals, or None."""
    return next((index for index, other in enumerate(cards) if set(other) == set(card)), None)


def name_of(animal: str) -> str:
    """Return an animal's name for players. One that is in neither box keeps the caller's name."""
    return next((box[animal] for box in BOXES.values() if animal in box), animal)


def named(card: Card) -> Phrase:
    """Return a card's name for players, such as "pony+goat"."""
    return joined("+", map(name_of, card))
