"""Small pieces of English."""

from collections.abc import Iterable


def listing(items: Iterable[object], joint: str = "and") -> str:
    """Such as "12, 14 and 15"."""
    *most, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(most)} {joint} {last}" if most else last


def count(number: int, noun: str) -> str:
    """Such as "1 card" or "2 cards"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
