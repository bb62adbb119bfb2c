"""What a caller tells the referee: the rules, the table, the cards played, the choices made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

# No score, round or turn count goes above this, so every client can hold them exactly.
HIGHEST_COUNT = 1_000_000

LONGEST_NAME = 40
NAME_PATTERN = r"^[^\u0000-\u001f\u007f-\u009f]*$"

Rows = Sequence[Sequence[int]]
CardsByPlayer = Mapping[str, Sequence[int]]
Direction = Literal["up", "down"]


def leave_out_if_none(instance: object, *names: str) -> None:
    """Answers are encoded from `vars`, so these fields still read as None but are not sent."""
    fields = vars(instance)
    for name in names:
        if fields[name] is None:
            del fields[name]


@dataclass(frozen=True)
class Rules:
    """The variants and house settings. A `hand_size` of None means the variant's own."""

    variants: Sequence[str] = ()
    target: int = 66
    end_when: Literal["at_target", "above_target"] = "at_target"
    round_count: int | None = None
    hand_size: int | None = None
    row_length: int = 5
    scoring: Literal["bullheads", "cards"] = "bullheads"


@dataclass(frozen=True)
class Marker:
    """The row (1 to 4) where a variant's extra card stands, and where it is heading."""

    row: int
    direction: Direction | None = None


@dataclass(frozen=True, kw_only=True)
class State:
    """A game between two turns. Only `rows` is required; whatever else is given is checked."""

    rules: Rules = Rules()
    rows: Rows
    players: Sequence[str] | None = None
    round: int = 1
    turns_played: int | None = None
    scores: Mapping[str, int] = field(default_factory=dict)
    hands: CardsByPlayer = field(default_factory=dict)
    taken: CardsByPlayer = field(default_factory=dict)
    marker: Marker | None = None
    picks: Sequence[int] | None = None


@dataclass(frozen=True)
class Play:
    """A card that a player reveals."""

    player: str
    card: int


@dataclass(frozen=True)
class Choice:
    """A player's answer: exactly one of `row`, `first` and `keep`, optionally for one `card`."""

    player: str
    card: int | None = field(default=None, kw_only=True)
    row: int | None = field(default=None, kw_only=True)
    first: int | None = field(default=None, kw_only=True)
    keep: Sequence[int] | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        leave_out_if_none(self, *vars(self))
