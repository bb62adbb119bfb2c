"""Sentences for players. They are made in English, and `languages.py` can translate them later.

A message is a whole sentence, a label or a quantity, with named placeholders. `make words` collects
the messages from the calls of `say`, `say_in` and `plural`, so their texts must be literals.
Combine phrases with the functions here: `+` and f-strings give plain English that cannot be
translated.
"""

from collections.abc import Iterable, Mapping, Sequence


class Phrase(str):
    """A string in English that remembers how it was made, so that it can be translated."""

    __slots__ = ()

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)  # Copying or pickling a phrase gives a plain string.


class Message(Phrase):
    """A phrase made from one entry of the catalogues, with its placeholders filled in."""

    __slots__ = ("entry", "facts")
    # The key in the catalogues: the English text, or (context, English text, English plural).
    entry: str | tuple[str | None, str, str | None]
    # The values of its placeholders.
    facts: Mapping[str, object]


class Joined(Phrase):
    """A phrase made by joining other phrases or values with a separator."""

    __slots__ = ("parts", "separator")
    separator: str
    parts: Sequence[object]


def say(english: str, /, **facts: object) -> Phrase:
    """Make a translatable phrase from an English text and the values of its placeholders.

    >>> say("{player} takes row {row}.", player="Ann", row=2)
    'Ann takes row 2.'
    """
    message = Message(english.format_map(facts))
    message.entry, message.facts = english, facts
    return message


def say_in(context: str, english: str, /, **facts: object) -> Phrase:
    """Like `say`, for an English text whose translation depends on the `context` it is used in."""
    message = Message(english.format_map(facts))
    message.entry, message.facts = (context, english, None), facts
    return message


def plural(one: str, many: str, count: int, /, **facts: object) -> Phrase:
    """Like `say`, but choose the form that goes with `count`, which also fills in `{count}`."""
    facts["count"] = count
    message = Message((one if count == 1 else many).format_map(facts))
    message.entry, message.facts = (None, one, many), facts
    return message


def joined(separator: str, parts: Iterable[object]) -> Phrase:
    """Join phrases or values with a separator, so that the phrases can still be translated."""
    parts = tuple(parts)
    phrase = Joined(separator.join(map(str, parts)))
    phrase.separator, phrase.parts = separator, parts
    return phrase


def sentences(*whole: str | None) -> Phrase:
    """Join whole sentences with spaces, leaving out any that are None or empty."""
    parts = tuple(filter(None, whole))
    phrase = Joined(" ".join(parts))
    phrase.separator, phrase.parts = " ", parts
    return phrase


def listing(items: Iterable[object]) -> Phrase:
    """List items in the form "12, 14 and 15"."""
    all_items = tuple(items)
    if len(all_items) < 2:
        return joined("", all_items)
    return say("{most} and {last}", most=joined(", ", all_items[:-1]), last=all_items[-1])


def either(items: Iterable[object]) -> Phrase:
    """List alternatives in the form "1, 2 or 4"."""
    all_items = tuple(items)
    if len(all_items) < 2:
        return joined("", all_items)
    return say("{most} or {last}", most=joined(", ", all_items[:-1]), last=all_items[-1])
