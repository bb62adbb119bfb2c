"""The shuffle. It is a promise to clients (see docs/api.md), so it can never change."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

HIGHEST_SEED = 2**53 - 1

CardT = TypeVar("CardT")


def shuffled(deck: Sequence[CardT], seed: int, occasion: int | str) -> list[CardT]:
    """The deck sorted by the SHA-256 of "seed:occasion:position", positions counted from 1."""

    def lot(index: int) -> bytes:
        return sha256(f"{seed}:{occasion}:{index + 1}".encode()).digest()

    return [deck[index] for index in sorted(range(len(deck)), key=lot)]
