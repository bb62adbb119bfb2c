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
    """The variants and house settings of a game. The defaults are the classic rules.

    >>> from referee import Rules, deal
    >>> short_game = Rules(variants=["tactics"], hand_size=5, target=33)
    >>> len(deal(["Ann", "Bob"], short_game).state.hands["Ann"])
    5
    """

    # The ids of the variants. Without any, it is the classic game.
    variants: Sequence[str] = ()
    # The total that ends the game, and whether reaching it is enough.
    target: int = 66
    end_when: Literal["at_target", "above_target"] = "at_target"
    # A fixed number of rounds, which ends the game instead of the target.
    round_count: int | None = None
    # None means the variant's own, which is 10 in the classic game.
    hand_size: int | None = None
    # The cards in a full row; the next one takes it.
    row_length: int = 5
    scoring: Literal["bullheads", "cards"] = "bullheads"


@dataclass(frozen=True)
class Marker:
    """Where a variant's marker or cow stands: its row, from 1, and where it is heading.

    Only the marker of Mountain climbing has a direction.

    >>> from referee import Rules, deal
    >>> deal(["Ann", "Bob"], Rules(variants=["mountain"])).state.marker
    Marker(row=4, direction='up')
    """

    row: int
    direction: Direction | None = None


@dataclass(frozen=True, kw_only=True)
class Specials:
    """Where the special cards of the anniversary box are, as far as that is known.

    Here a "Stop" blocks row 1, so the 13 cannot follow the 12:

    >>> from referee import Play, Rules, Specials, State, resolve_turn
    >>> state = State(
    ...     rules=Rules(variants=["special_cards"]),
    ...     rows=[[12], [7], [43], [58]],
    ...     specials=Specials(stops=[1]),
    ... )
    >>> resolve_turn(state, [Play("Ann", 13)]).steps[0].row
    2
    """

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
    """A game between two turns. Only `rows` is required, and whatever else is given is checked.

    The referee keeps nothing between calls: each turn returns the state to pass to the next.

    >>> from referee import Play, State, resolve_turn
    >>> state = State(rows=[[12], [37], [43], [58]])
    >>> resolve_turn(state, [Play("Ann", 14), Play("Bob", 44)]).state.rows
    ((12, 14), (37,), (43, 44), (58,))
    """

    rules: Rules = Rules()
    rows: Rows
    # Clockwise. Without them, the players are whoever the state or the plays name.
    players: Sequence[str] | None = None
    round: int = 1
    # In this round. Without it, the referee cannot tell when the round ends.
    turns_played: int | None = None
    # The totals, including this round's points so far.
    scores: Mapping[str, int] = field(default_factory=dict)
    hands: CardsByPlayer = field(default_factory=dict)
    # Each player's pile in this round.
    taken: CardsByPlayer = field(default_factory=dict)
    marker: Marker | None = None
    # In a tournament, the draft that every round is dealt from.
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
    """A card that a player reveals. A player who plays two cards in a turn has two plays.

    >>> Play("Ann", 55)
    Play(player='Ann', card=55)
    """

    player: str
    card: int


@dataclass(frozen=True)
class Special:
    """The use of a special card: its kind, and the row or card that this kind needs.

    The kind "none" declines to use one.

    >>> Choice("Ann", special=Special("shift", card=14, row=2)).special.kind
    'shift'
    """

    kind: str
    row: int | None = field(default=None, kw_only=True)
    card: int | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        leave_out_if_none(self, "row", "card")


@dataclass(frozen=True)
class Choice:
    """A player's decision in a turn, such as which row to take.

    Set exactly one of the fields after `card`. `card` itself is optional, and says which of the
    player's cards the decision is for.

    >>> from referee import Choice, Play, State, resolve_turn
    >>> state = State(rows=[[12], [37], [43], [55]])
    >>> resolve_turn(state, [Play("Ann", 3)], [Choice("Ann", row=4)]).penalties
    {'Ann': 7}
    """

    player: str
    card: int | None = field(default=None, kw_only=True)
    # The row that the card goes to.
    row: int | None = field(default=None, kw_only=True)
    # In Nifty, which of the two cards is placed first.
    first: int | None = field(default=None, kw_only=True)
    # In Hand, the taken cards that go into the hand.
    keep: Sequence[int] | None = field(default=None, kw_only=True)
    # The special card to use, and the kind to exchange after a take.
    special: Special | None = field(default=None, kw_only=True)
    exchange: str | None = field(default=None, kw_only=True)
    # In X nimmt!, the taken card that goes to the X row.
    x_card: int | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        leave_out_if_none(self, *vars(self))
