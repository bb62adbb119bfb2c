"""What is said to a player: English where it arises, translated late by `words.languages`.

A message is a whole sentence, a label or a quantity, with named facts. `make words` collects them
from the calls of `say`, `say_in` and `plural`, so they must be literals.
"""

from collections.abc import Iterable, Mapping, Sequence


class Phrase(str):
    """English text that remembers what it was made from."""

    __slots__ = ()

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)  # A copy or a pickle is only the text.


class Message(Phrase):
    """An entry of the catalogues, filled in."""

    __slots__ = ("entry", "facts")
    # Its English; or its context, its English and its English plural.
    entry: str | tuple[str | None, str, str | None]
    facts: Mapping[str, object]


class Joined(Phrase):
    __slots__ = ("parts", "separator")
    separator: str
    parts: Sequence[object]


def say(english: str, /, **facts: object) -> Phrase:
    message = Message(english.format_map(facts))
    message.entry, message.facts = english, facts
    return message


def say_in(context: str, english: str, /, **facts: object) -> Phrase:
    """For English that other languages word differently from place to place."""
    message = Message(english.format_map(facts))
    message.entry, message.facts = (context, english, None), facts
    return message


def plural(one: str, many: str, count: int, /, **facts: object) -> Phrase:
    """The form that goes with `count`, which is also the fact `{count}`."""
    facts["count"] = count
    message = Message((one if count == 1 else many).format_map(facts))
    message.entry, message.facts = (None, one, many), facts
    return message


def joined(separator: str, parts: Iterable[object]) -> Phrase:
    parts = tuple(parts)
    phrase = Joined(separator.join(map(str, parts)))
    phrase.separator, phrase.parts = separator, parts
    return phrase


def sentences(*whole: str | None) -> Phrase:
    """Whole sentences one after the other. Those that are None are left out."""
    parts = tuple(filter(None, whole))
    phrase = Joined(" ".join(parts))
    phrase.separator, phrase.parts = " ", parts
    return phrase


def listing(items: Iterable[object]) -> Phrase:
    """Such as "12, 14 and 15"."""
    all_items = tuple(items)
    if len(all_items) < 2:
        return joined("", all_items)
    return say("{most} and {last}", most=joined(", ", all_items[:-1]), last=all_items[-1])


def either(items: Iterable[object]) -> Phrase:
    """Such as "1, 2 or 4"."""
    all_items = tuple(items)
    if len(all_items) < 2:
        return joined("", all_items)
    return say("{most} or {last}", most=joined(", ", all_items[:-1]), last=all_items[-1])
