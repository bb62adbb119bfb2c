"""The parts of the rules that a variant can replace. `classic.py` fills in every one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from referee.engine.cards import Cards
from referee.engine.extras import Extras
from referee.engine.faults import Fault
from referee.engine.placing import Placing
from referee.engine.position import Position
from referee.engine.setup import Setup
from referee.engine.state import Choice, Play, Rows, Rules, State
from referee.engine.table import Table
from referee.text.phrases import Phrase, say


class DealtRound(NamedTuple):
    """A dealt round: the hands in seat order, and the rows."""

    hands: Sequence[Sequence[int]]
    rows: tuple[Cards, ...]


class Draft(NamedTuple):
    """A deal that waits for the player in `seat` to pick one of `cards`."""

    seat: int
    cards: Cards
    # What each seat has picked so far.
    hands: Sequence[Cards]


@dataclass(frozen=True, kw_only=True)
class Rulebook(Placing):
    # Setting up.
    hand_size: int
    row_lengths: Callable[[Rules], tuple[int, ...]]
    # How many more rows can be started during a round.
    spare_rows: int
    extras: Extras[Any] | None
    setting_faults: Callable[[Rules], Iterable[Fault]]
    # The deck in ascending order, given how many cards the hands hold, if that is known.
    deck: Callable[[int | None], Cards]
    # Deals a round from its number, the seed and the picks so far.
    deal: Callable[[Setup, int, int, Cards], DealtRound | Draft]
    passes_hands: bool

    # What a table can look like.
    rows_ascend: bool
    table_faults: Callable[[Setup, Rows], Iterable[Fault]]
    hand_faults: Callable[[Setup, State], Iterable[Fault]]

    # Playing a turn.
    reveal: Literal["together", "clockwise", "one_player"]
    # Who leads or moves, from the round's number and the turns played; counted on past the last.
    next_seat: Callable[[Setup, int, int], int] | None
    cards_per_turn: Sequence[int]
    play_turn: Callable[[Table, Sequence[Play]], None]
    # A turn's plays in groups that can be played one after the other, each as a turn of its own.
    parts: Callable[[Sequence[Play]], Sequence[Sequence[Play]]]
    # Whether cards from the table can get into a hand, and so be played again.
    hands_grow: bool
    # The plays as they end up on the table, where a choice can swap a revealed card for another.
    cards_placed: Callable[[Sequence[Play], Sequence[Choice]], Sequence[Play]] | None
    # Whether a choice can give points back, where any can.
    lowers_points: Callable[[Choice], bool] | None

    # Ending a round and the game.
    # Whether the round is over, or None if unknown. Without this, it lasts until the hands are out.
    open_end: Callable[[Setup, Position], bool | None] | None
    # Whether `open_end` looks at the size of the piles.
    piles_end_round: bool
    # How many times a card counts in a pile, and in a hand at the end.
    pile_weight: int
    hand_weight: int
    # Whether a player's points are just what the cards that they took are worth.
    points_follow_cards: bool
    # Whether a pile may hold cards that were never dealt, to even out a shared take.
    spare_cards: bool
    # The length of the game for so many players, if the variant fixes it.
    round_count: Callable[[int], int] | None


@dataclass(frozen=True, kw_only=True)
class Description:
    """What players are told about a way to play."""

    id: str
    name: Phrase
    summary: Phrase
    players: range = range(2, 11)
    sourcing: Literal["publisher", "distributor", "reported"] = "publisher"
    source: Phrase = say("AMIGO's English rulebook, 2005.")
    rulings: Sequence[Phrase] = ()


@dataclass(frozen=True, kw_only=True)
class CardDescription:
    kind: str
    name: Phrase
    summary: Phrase
    # What a use of it names.
    names: Sequence[Literal["card", "row"]] = ()


@dataclass(frozen=True, kw_only=True)
class Variant(Description):
    group: Literal["deal", "placement", "play", "alone"]
    change: Callable[[Rulebook], Rulebook]
    # Cards of its own that a player may use.
    cards: Sequence[CardDescription] = ()
    # Other groups that it cannot join, each with the reason.
    excludes: Sequence[tuple[str, Phrase]] = ()
