"""Reads the values that are typed on the command line."""

import re
from unicodedata import normalize

from referee.cli.terminal import UsageError
from referee.junior.cards import ANIMALS_2009, ANIMALS_2020
from referee.text.phrases import Phrase, say, sentences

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
            raise UsageError(_not_a_number(word, place))
    return [int(word) for word in words]


def _not_a_number(word: str, place: str) -> Phrase:
    message = say("{place}: “{word}” is not a number.", place=place, word=word[:40])
    if word.lower() in ANIMALS:
        return sentences(message, say("For animals, add {flag}.", flag="--junior"))
    return message


def pair(word: str, example: str) -> tuple[str, str]:
    """Split `NAME=VALUE`. The name is empty if the word is only a value.

    `example` is a good value, which an error shows.
    """
    name, equals, value = word.rpartition("=")
    if (equals and not name) or not value.strip(" ,"):
        raise UsageError(unreadable(word, example))
    return name, value


def unreadable(word: str, example: str) -> Phrase:
    named = f"Ann={example}"
    return say(
        "“{word}” cannot be read. Write it as in {alone} or {named}.",
        word=word[:60],
        alone=example,
        named=named,
    )
