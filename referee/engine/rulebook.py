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
    """The rules of a game, as a set of values and functions that can be replaced one by one."""

    # Setting up.
    hand_size: int
    # For each row that a round starts with, how many cards it holds when it is full.
    row_lengths: Callable[[Rules], tuple[int, ...]]
    # How many more rows can be started during a round.
    spare_rows: int
    extras: Extras[Any] | None
    # Finds house settings that do not go with these rules.
    setting_faults: Callable[[Rules], Iterable[Fault]]
    # The deck in ascending order, given how many cards the hands hold, if that is known.
    deck: Callable[[int | None], Cards]
    # Deals a round from its number, the seed and the picks so far.
    deal: Callable[[Setup, int, int, Cards], DealtRound | Draft]
    # Whether later rounds replay the hands of round 1, each moved on by one seat.
    passes_hands: bool

    # Checking a caller's state.
    rows_ascend: bool
    table_faults: Callable[[Setup, Rows], Iterable[Fault]]
    hand_faults: Callable[[Setup, State], Iterable[Fault]]

    # Playing a turn.
    reveal: Literal["together", "clockwise", "one_player"]
    # The seat that plays first, from the round's number and the turns played. The result is taken
    # modulo the number of players. None if all reveal together.
    next_seat: Callable[[Setup, int, int], int] | None
    # The numbers of cards that a player may play in one turn.
    cards_per_turn: Sequence[int]
    play_turn: Callable[[Table, Sequence[Play]], None]
    # Splits a turn's plays into groups that can be played one after the other, each as if it were
    # a turn. An audit searches such a turn group by group, which is much quicker.
    parts: Callable[[Sequence[Play]], Sequence[Sequence[Play]]]
    # Whether cards from the table can get into a hand, and so be played again.
    hands_grow: bool
    # Gives the cards that end up on the table. None unless a choice can swap a revealed card.
    cards_placed: Callable[[Sequence[Play], Sequence[Choice]], Sequence[Play]] | None
    # Says whether a choice can give a player points back. None if no choice can.
    lowers_points: Callable[[Choice], bool] | None

    # Ending a round and the game.
    # Says whether the round is over, or None if that is unknown. Without this function, a round has
    # a fixed number of turns.
    round_end: Callable[[Setup, Position], bool | None] | None
    # Whether `round_end` looks at the size of the piles.
    piles_end_round: bool
    # How many times a card counts in a pile, and in a hand at the end.
    pile_weight: int
    hand_weight: int
    # Whether a player's points are just what the cards that they took are worth.
    points_follow_cards: bool
    # Whether a pile may hold cards that were never dealt, to even out a shared take.
    spare_cards: bool
    # Gives the number of rounds from the number of players. None unless the variant fixes it.
    round_count: Callable[[int], int] | None


@dataclass(frozen=True, kw_only=True)
class Description:
    """What players are told about the classic game, a variant or a mode of Junior."""

    id: str
    name: Phrase
    summary: Phrase
    players: range = range(2, 11)
    # Who stands behind the rules as we play them, and where they can be read.
    sourcing: Literal["publisher", "distributor", "reported"] = "publisher"
    source: Phrase = say("AMIGO's English rulebook, 2005.")
    # What we decided where the source is silent.
    rulings: Sequence[Phrase] = ()


@dataclass(frozen=True, kw_only=True)
class CardDescription:
    """What players are told about one kind of special card."""

    kind: str
    name: Phrase
    summary: Phrase
    # What a player must name when using it.
    names: Sequence[Literal["card", "row"]] = ()


@dataclass(frozen=True, kw_only=True)
class Variant(Description):
    """A variant's description, and how it changes the classic rules."""

    # A game has at most one variant from each group, and none beside one that is played "alone".
    group: Literal["deal", "placement", "play", "alone"]
    # Returns the rulebook with this variant's parts put in.
    change: Callable[[Rulebook], Rulebook]
    # Cards of its own that a player may use.
    cards: Sequence[CardDescription] = ()
    # Other groups that it cannot join, each with the reason.
    excludes: Sequence[tuple[str, Phrase]] = ()
