"""What a caller tells the referee: the rules, the table, the cards played, the choices made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

# No score, round or turn count goes above this, so every client can hold them exactly.
MAX_COUNT = 1_000_000

MAX_NAME_LENGTH = 40
# Any text without control characters.
NAME_PATTERN = r"^[^\u0000-\u001f\u007f-\u009f]*$"

Rows = Sequence[Sequence[int]]
CardsByPlayer = Mapping[str, Sequence[int]]
Direction = Literal["up", "down"]


def leave_out_if_none(instance: object, *names: str) -> None:
    """Keep these fields of a dataclass out of its JSON while they are None.

    Answers are encoded from `vars`, so the fields are deleted there. They still read as None, which
    is the class's default.
    """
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
class Specials:
    """The special cards, by their kinds, as far as they are known."""

    # The rows on which a "Stop" or a "7 nimmt!" lies.
    stops: Sequence[int] = ()
    sevens: Sequence[int] = ()
    # Each player's points so far in this round.
    points: Mapping[str, int] = field(default_factory=dict)
    hands: Mapping[str, Sequence[str]] = field(default_factory=dict)
    draw_pile: Sequence[str] | None = None
    discards: Sequence[str] = ()
    # For shuffling the discards into a new draw pile.
    seed: int | None = None


# The fields of a state that only one variant has.
EXTRA_FIELDS = ("specials", "x_rows")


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
    specials: Specials | None = None
    x_rows: CardsByPlayer | None = None

    def __post_init__(self) -> None:
        leave_out_if_none(self, *EXTRA_FIELDS)  # Released clients refuse fields they do not know.

    def names(self) -> set[str]:
        """Return every player who has a score, a hand, a pile or a variant's cards here."""
        specials = (*self.specials.points, *self.specials.hands) if self.specials else ()
        return {*self.scores, *self.hands, *self.taken, *(self.x_rows or ()), *specials}


@dataclass(frozen=True)
class Play:
    """A card that a player reveals."""

    player: str
    card: int


@dataclass(frozen=True)
class Special:
    """The use of a special card, with the row and the card that its kind names."""

    kind: str
    row: int | None = field(default=None, kw_only=True)
    card: int | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        leave_out_if_none(self, "row", "card")


@dataclass(frozen=True)
class Choice:
    """A player's answer: exactly one of the fields after `card`, optionally for one `card`."""

    player: str
    card: int | None = field(default=None, kw_only=True)
    row: int | None = field(default=None, kw_only=True)
    first: int | None = field(default=None, kw_only=True)
    keep: Sequence[int] | None = field(default=None, kw_only=True)
    special: Special | None = field(default=None, kw_only=True)
    exchange: str | None = field(default=None, kw_only=True)
    x_card: int | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        leave_out_if_none(self, *vars(self))
