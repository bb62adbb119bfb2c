"""The shuffle. It is a promise to clients (see docs/api.md), so it can never change."""

from collections.abc import Sequence
from functools import cache, lru_cache
from hashlib import sha256
from typing import TypeVar

MAX_SEED = 2**53 - 1

CardT = TypeVar("CardT")


def shuffled(deck: Sequence[CardT], seed: int, occasion: int | str) -> list[CardT]:
    """The deck sorted by the SHA-256 of "seed:occasion:position", positions counted from 1."""
    return [deck[index] for index in order(len(deck), f"{seed}:{occasion}:")]


# Every move of a match over HTTP deals its round again.
@lru_cache(maxsize=256)
def order(count: int, prefix: str) -> Sequence[int]:
    start, lots = sha256(prefix.encode()), []
    for position in _positions(count):
        lot = start.copy()
        lot.update(position)
        lots.append(lot.digest())
    return sorted(range(count), key=lots.__getitem__)


@cache
def _positions(count: int) -> list[bytes]:
    return [str(position).encode() for position in range(1, count + 1)]
