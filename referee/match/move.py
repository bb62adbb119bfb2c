"""One decision of one player."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from referee.engine.state import Choice


@dataclass(frozen=True)
class Move(Choice):
    """The `cards` to play, a `pick` in a draft, Junior's `animals` with a `row`, or a choice."""

    cards: Sequence[int] | None = field(default=None, kw_only=True)
    pick: int | None = field(default=None, kw_only=True)
    animals: Sequence[str] | None = field(default=None, kw_only=True)

    def __repr__(self) -> str:
        given = (f", {name}={value!r}" for name, value in vars(self).items() if name != "player")
        return f"Move({self.player!r}{''.join(given)})"

    def decides(self) -> set[str]:
        return vars(self).keys() - {"player", "card"}


@lru_cache(maxsize=4096)  # The same few are offered again and again, and are slow to make.
def move_of(player: str, kind: str, answer: Any, card: int | None = None) -> Move:
    return Move(player, card=card, **{kind: answer})
