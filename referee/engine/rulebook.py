"""The parts of the rules that a variant can replace. `classic.py` fills in every one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from referee.engine.cards import ROW_COUNT, Cards
from referee.engine.faults import Fault
from referee.engine.results import Side
from referee.engine.state import CardsByPlayer, Direction, Marker, Play, Rows, Rules, State

if TYPE_CHECKING:
    from referee.engine.game import Game
    from referee.engine.table import Table


class End(NamedTuple):
    """Where a card goes. `side` is None for a row taken because the card fits nowhere."""

    row: int
    side: Side | None
    stacks: bool = False


Ends = tuple[End, ...]

ROW_NUMBERS = range(1, ROW_COUNT + 1)
LEFT_ENDS: Ends = tuple(End(row, "left") for row in ROW_NUMBERS)
RIGHT_ENDS: Ends = tuple(End(row, "right") for row in ROW_NUMBERS)


class Layout(NamedTuple):
    """A dealt round: the hands in seat order, the rows, and a draft that later rounds need."""

    hands: Sequence[Sequence[int]]
    rows: Rows
    picks: Cards | None = None


class Draft(NamedTuple):
    """A deal that waits for the player in `seat` to pick one of `cards`."""

    seat: int
    cards: Cards


@dataclass(frozen=True)
class MarkerRule:
    """How an extra card on the table behaves."""

    name: str
    start: Callable[[Rows], Marker]
    # The marker after a card went to the given row, with or without taking it.
    move: Callable[[Rows, Marker, int, bool], Marker]
    # What its arrival does to the player who laid the card.
    land: Callable[[Table, str, int], None] | None = None
    directions: Callable[[int], Sequence[Direction | None]] = lambda row: (None,)


@dataclass(frozen=True, kw_only=True)
class Rulebook:
    # Setting up.
    hand_size: int
    setting_faults: Callable[[Rules], Iterable[Fault]]
    # The deck in ascending order, given how many cards the hands hold, if that is known.
    deck: Callable[[int | None], Cards]
    # Deals a round from its number, the seed and the picks so far.
    deal: Callable[[Game, int, int, Cards], Layout | Draft]
    passes_hands: bool

    # Placing one card.
    # The closest ends that accept it: one as a rule, several at a tie, none if it fits nowhere.
    closest: Callable[[Rows, Marker | None, int], Ends]
    # The words between "Ann's 14" and what follows from it, for an end or for fitting nowhere.
    why: Callable[[Rows, Marker | None, int, End], str]
    # How many places a row fills, given whether the marker is on it.
    slots: Callable[[Sequence[int], bool], int]
    rows_ascend: bool
    marker: MarkerRule | None

    # Playing a turn, whose plays come in seat order.
    play_turn: Callable[[Table, Sequence[Play]], None]
    cards_per_turn: Sequence[int]
    reveal: Literal["together", "clockwise", "one_player"]
    next_seat: Callable[[Game, int, int], int] | None

    # Playing a round.
    hand_faults: Callable[[Game, State], Iterable[Fault]]
    # From the turns played, the hands, and the number of cards in each pile.
    round_is_over: Callable[[Game, int, CardsByPlayer, Iterable[int]], bool]
    # How many times a card counts that is still in a hand at the end.
    hand_weight: int
    # The length of the game for so many players, if the variant fixes it.
    round_count: Callable[[int], int] | None

    @property
    def picks_up_cards(self) -> bool:
        """Players then move one at a time, and their hands decide when a round ends."""
        return self.reveal == "one_player"


@dataclass(frozen=True, kw_only=True)
class Description:
    """What players are told about a way to play."""

    id: str
    name: str
    summary: str
    players: range = range(2, 11)
    sourcing: Literal["publisher", "distributor", "reported"] = "publisher"
    source: str = "AMIGO's English rulebook, 2005."
    rulings: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Variant(Description):
    group: Literal["deal", "placement", "play", "alone"]
    change: Callable[[Rulebook], Rulebook]
    # Other groups that it cannot join, each with the reason.
    excludes: Sequence[tuple[str, str]] = ()
