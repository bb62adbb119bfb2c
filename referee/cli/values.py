"""Reads the values that are typed on the command line."""

import re
from unicodedata import normalize

from referee.cli.terminal import UsageError
from referee.junior.cards import ANIMALS_2009, ANIMALS_2020

ANIMALS = ANIMALS_2009 + ANIMALS_2020

# A dash counts only between two numbers, and with the same spacing on both sides: -5 is no card.
_BETWEEN_CARDS = re.compile(r"[,、]|(?<=[0-9])( ?)[-\u2010-\u2014\u2212→]\1(?=[0-9])")


def split_cards(text: str) -> list[str]:
    """Split a list of cards as rules pages write them, such as `20 31`, `20, 31` or `20-31`."""
    plain = normalize("NFKC", text)  # Full-width digits and commas become the usual ones.
    return _BETWEEN_CARDS.sub(" ", plain).split()


def cards(text: str | None, place: str) -> list[int]:
    """Read a list of numbers. `place` is the flag or player that an error names."""
    words = split_cards(text or "")
    for word in words:
        if not re.fullmatch("[0-9]{1,9}", word):
            hint = " For animals, add --junior." * (word.lower() in ANIMALS)
            raise UsageError(f"{place}: {word[:40]!r} is not a number.{hint}")
    return [int(word) for word in words]


def pair(word: str, what: str) -> tuple[str, str]:
    """Split `NAME=VALUE`. The name is empty if the word is only a value."""
    name, equals, value = word.rpartition("=")
    if (equals and not name) or not value.strip(" ,"):
        raise UsageError(f"Expected {what} or NAME={what}, not {word[:60]!r}.")
    return name, value
