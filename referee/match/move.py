"""One decision of one player."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from referee.engine.cards import Cards
from referee.engine.state import Choice, Play


@dataclass(frozen=True)
class Move(Choice):
    """One decision of one player. Take it from `Match.options`, or write it out.

    It gives the `cards` to play, a `pick` in a draft, Junior's `animals` with a `row`, the answer
    to a question as in a `Choice`, or the `bot` that is to decide in the player's place.

    >>> Move("Ann", cards=[17])
    Move('Ann', cards=(17,))
    >>> Move("Ann", row=2).row
    2
    """

    cards: Sequence[int] | None = field(default=None, kw_only=True)
    pick: int | None = field(default=None, kw_only=True)
    animals: Sequence[str] | None = field(default=None, kw_only=True)
    bot: str | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        # Lists become tuples, so that a move written by hand equals the same among the options.
        fields = vars(self)
        for name, value in fields.items():
            if isinstance(value, list):
                fields[name] = tuple(value)

    def __repr__(self) -> str:
        given = (f", {name}={value!r}" for name, value in vars(self).items() if name != "player")
        return f"Move({self.player!r}{''.join(given)})"

    def decides(self) -> set[str]:
        """Return the names of the fields that hold the decision itself."""
        return vars(self).keys() - {"player", "card"}


# These three are cached: the same few are wanted again and again, and frozen dataclasses are
# slow to make.


@lru_cache(maxsize=4096)
def move_of(player: str, kind: str, answer: Any, card: int | None = None) -> Move:
    """Return the move whose field `kind` holds the answer."""
    return Move(player, card=card, **{kind: answer})


@lru_cache(maxsize=32)
def card_moves(player: str) -> Callable[[Cards], Move]:
    """Return a function from cards to the move in which this player plays them."""
    return lru_cache(maxsize=256)(lambda cards: Move(player, cards=cards))


@lru_cache(maxsize=4096)
def plays_of(player: str, cards: Cards) -> tuple[Play, ...]:
    return tuple(Play(player, card) for card in cards)
