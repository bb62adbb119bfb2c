"""One decision of one player."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from referee.engine.cards import Cards
from referee.engine.state import Choice, Play


@dataclass(frozen=True)
class Move(Choice):
    """The `cards` to play, a `pick` in a draft, Junior's `animals` with a `row`, or a choice."""

    cards: Sequence[int] | None = field(default=None, kw_only=True)
    pick: int | None = field(default=None, kw_only=True)
    animals: Sequence[str] | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        # So that one written with a list equals the same among the options.
        vars(self).update({k: tuple(v) for k, v in vars(self).items() if isinstance(v, list)})

    def __repr__(self) -> str:
        given = (f", {name}={value!r}" for name, value in vars(self).items() if name != "player")
        return f"Move({self.player!r}{''.join(given)})"

    def decides(self) -> set[str]:
        return vars(self).keys() - {"player", "card"}


# The same few are wanted again and again, and frozen dataclasses are slow to make.
@lru_cache(maxsize=4096)
def move_of(player: str, kind: str, answer: Any, card: int | None = None) -> Move:
    return Move(player, card=card, **{kind: answer})


@lru_cache(maxsize=32)
def card_moves(player: str) -> Callable[[Cards], Move]:
    return lru_cache(maxsize=256)(lambda cards: Move(player, cards=cards))


@lru_cache(maxsize=4096)
def plays_of(player: str, cards: Cards) -> tuple[Play, ...]:
    return tuple(Play(player, card) for card in cards)
