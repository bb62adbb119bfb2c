"""The shuffle. It is a promise to clients (see docs/api.md), so it can never change."""

from collections.abc import Sequence
from functools import cache, lru_cache
from hashlib import sha256
from typing import TypeVar

MAX_SEED = 2**53 - 1

CardT = TypeVar("CardT")


def shuffled(deck: Sequence[CardT], seed: int, occasion: int | str) -> list[CardT]:
    """Shuffle a deck, the same way every time for one seed and occasion.

    The cards are sorted by the SHA-256 of "seed:occasion:position", with positions counted from 1.
    The occasion is usually the number of the round.
    """
    return [deck[index] for index in order(len(deck), f"{seed}:{occasion}:")]


# Cached, because every move of a match over HTTP deals its round again.
@lru_cache(maxsize=256)
def order(count: int, prefix: str) -> Sequence[int]:
    """Return the indexes of `count` cards in shuffled order. `prefix` is "seed:occasion:"."""
    prefix_hash, keys = sha256(prefix.encode()), []
    for position in _positions(count):
        key = prefix_hash.copy()
        key.update(position)
        keys.append(key.digest())
    return sorted(range(count), key=keys.__getitem__)


@cache
def _positions(count: int) -> list[bytes]:
    return [str(position).encode() for position in range(1, count + 1)]
