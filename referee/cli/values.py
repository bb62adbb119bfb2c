"""The values that flags and words hold."""

import re

from referee.cli.terminal import UsageError
from referee.junior.cards import ANIMALS_2009, ANIMALS_2020

ANIMALS = ANIMALS_2009 + ANIMALS_2020


def cards(text: str | None, place: str) -> list[int]:
    words = (text or "").replace(",", " ").split()
    for word in words:
        if not re.fullmatch("[0-9]{1,9}", word):
            hint = " For animals, add --junior." * (word.lower() in ANIMALS)
            raise UsageError(f"{place}: {word[:40]!r} is not a number.{hint}")
    return [int(word) for word in words]


def pair(word: str, what: str) -> tuple[str, str]:
    """The name is empty for a word without one."""
    name, equals, value = word.rpartition("=")
    if (equals and not name) or not value.strip(" ,"):
        raise UsageError(f"Expected {what} or NAME={what}, not {word[:60]!r}.")
    return name, value
