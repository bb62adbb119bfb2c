"""What a caller tells the referee about a Junior game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from referee.junior.cards import ANIMALS_2009, Card

Rows = Sequence[Sequence[Card]]


@dataclass(frozen=True)
class Rules:
    """The settings of a game of Junior, exported as `JuniorRules`.

    `mode` is "basic", "advanced" or "pro". Without `winner`, most cards wins, or fewest in pro.
    Without `deck_size`, the whole deck is used.

    >>> from referee import JuniorRules, Match
    >>> match = Match(["Ann", "Bob"], JuniorRules(mode="advanced"))
    >>> len(match.private("Ann").hand)
    3
    """

    mode: str = "basic"
    winner: Literal["most", "fewest"] | None = None
    animals: Sequence[str] = ANIMALS_2009
    deck_size: int | None = None


@dataclass(frozen=True, kw_only=True)
class State:
    """A game of Junior between two turns. Only `rows` is required."""

    rules: Rules = Rules()
    rows: Rows
    players: Sequence[str] | None = None
    turns_played: int | None = None
    scores: Mapping[str, int] = field(default_factory=dict)
    hands: Mapping[str, Sequence[Card]] = field(default_factory=dict)
    draw_pile: Sequence[Card] | None = None


@dataclass(frozen=True)
class Play:
    """A card that a player plays, and the row that they chose for it, if they have said."""

    player: str
    card: Card
    row: int | None = None
