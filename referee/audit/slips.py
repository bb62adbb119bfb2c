"""Naming the human slip behind a wrong claim, by making each slip once and comparing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from referee.audit.record import RecordedTurn
from referee.audit.search import Position, Search
from referee.audit.ways import Budget, OutOfWork, guessers
from referee.engine.cards import Cards
from referee.engine.faults import Refusal
from referee.engine.game import Game
from referee.engine.results import Step
from referee.engine.rulebook import RIGHT_ENDS, End
from referee.engine.state import Play
from referee.engine.table import Price, Table
from referee.engine.turn import in_seat_order
from referee.engine.words import count
from referee.scoring.claims import swapped_with
from referee.scoring.report import Points


class Slip(NamedTuple):
    cause: str
    words: str


class Mistake(NamedTuple):
    """A card sent to `end`, taking `taken`; or pushed into that row before position `inside`."""

    end: End
    taken: Cards
    words: str
    inside: int | None = None


# The mistakes of one kind that can be made with a card, given the ends where it belongs.
Mistakes = Callable[[Table, int, Sequence[End]], Iterator[Mistake]]


def _row_not_taken(table: Table, card: int, ends: Sequence[End]) -> Iterator[Mistake]:
    for end in ends:
        if table.displaced(end):
            words = f"The {card} was added to row {end.row}, but that row was full and is taken."
            yield Mistake(end, (), words)


def _took_early(table: Table, card: int, ends: Sequence[End]) -> Iterator[Mistake]:
    for end in ends:
        if table.slots(end.row) == table.row_length - 1:
            words = f"The {card} took row {end.row}, but there was still room for it."
            yield Mistake(end, table.rows[end.row - 1], words)


def _inserted_in_row(table: Table, card: int, ends: Sequence[End]) -> Iterator[Mistake]:
    for row, end in zip(table.rows, RIGHT_ENDS, strict=True):
        for at in range(1, len(row)):
            words = (
                f"The {card} was put between the {row[at - 1]} and the {row[at]}, "
                "but a card only ever goes at the end of a row."
            )
            yield Mistake(end, (), words, inside=at)


def _wrong_row(table: Table, card: int, ends: Sequence[End]) -> Iterator[Mistake]:
    right = ends[0] if ends else End(1, None)
    why = table.game.rulebook.why(table.rows, table.marker, card, right)
    for row, end in zip(table.rows, RIGHT_ENDS, strict=True):
        if end not in ends:
            words = f"The {card} was put behind the {row[-1]} in row {end.row}, but it {why}."
            yield Mistake(end, table.displaced(end), words)


class _SlippingTable(Table):
    """Makes one mistake with one card, and plays all the others by the rules."""

    victim: Play
    mistakes: Mistakes
    pick: int
    made: Mistake | None = None
    _inside: int | None = None

    def aim(self, player: str, card: int, price: Price | None = None) -> tuple[End, Cards]:
        if card == self.victim.card and player == self.victim.player:
            ends = self.game.rulebook.closest(self.rows, self.marker, card)
            for mistake in list(self.mistakes(self, card, ends))[self.pick :][:1]:
                self.made, self._inside = mistake, mistake.inside
                return mistake.end, mistake.taken
        return super().aim(player, card, price)

    def put(
        self, player: str, card: int, end: End, taken: Cards, points: int, kept: Cards = ()
    ) -> None:
        row, at, self._inside = self.rows[end.row - 1], self._inside, None
        super().put(player, card, end, taken, points, kept)
        if at is not None:
            self.rows[end.row - 1] = (*row[:at], card, *row[at:])


TableT = TypeVar("TableT", bound=Table)


class TableDiagnosis:
    """Looks for the one slip that turns a position of the search into the claimed table."""

    def __init__(self, search: Search, turn: RecordedTurn, budget: Budget) -> None:
        self.search, self.turn, self.budget = search, turn, budget
        self.plays = in_seat_order(turn.plays, search.players)
        self.claimed = [tuple(row) for row in turn.claimed.rows or ()]

    def slip(self) -> Slip | None:
        attempts: dict[str, Callable[[Position], Iterator[str]]] = {
            "row_not_taken": lambda position: self._one_card(position, _row_not_taken),
            "took_early": lambda position: self._one_card(position, _took_early),
            "inserted_in_row": lambda position: self._one_card(position, _inserted_in_row),
            "seat_order": self._seat_order,
            "wrong_row": lambda position: self._one_card(position, _wrong_row),
        }
        with suppress(OutOfWork):
            for cause, attempt in attempts.items():
                for position in self.search.frontier:
                    for words in attempt(position):
                        return Slip(cause, words)
        return None

    def _one_card(self, position: Position, mistakes: Mistakes) -> Iterator[str]:
        for victim in self.plays:
            pick, more = 0, True
            while more:
                more = False
                for table in self._tables(position, _SlippingTable):
                    table.victim, table.mistakes, table.pick = victim, mistakes, pick
                    with suppress(Refusal):
                        table.game.rulebook.play_turn(table, self.plays)
                        if table.made and table.rows == self.claimed:
                            yield table.made.words
                    more = more or table.made is not None
                pick += 1

    def _seat_order(self, position: Position) -> Iterator[str]:
        for table in self._tables(position, Table):
            with suppress(Refusal):
                for play in self.plays:
                    table.lay(play.player, play.card)
                if table.rows == self.claimed:
                    yield "The cards were placed in seat order, but the lowest goes first."

    def _tables(self, position: Position, kind: type[TableT]) -> Iterator[TableT]:
        hands = self.search.hands_at(position, self.plays)
        for guesser in guessers(self.turn.choices):
            self.budget.spend(1)
            yield kind(self.search.game, position.rows, position.marker, guesser, hands)


def points_slip(
    game: Game,
    player: str,
    claimed: Mapping[str, int],
    true: Points,
    steps: Sequence[Step[int]],
    pile: Sequence[int] | None = None,
) -> Slip | None:
    """Why a player's points were miscounted, from the steps played or else the pile itself."""
    if other := swapped_with(player, claimed, true):
        return Slip("scores_swapped", f"{player} and {other} have each other's points.")
    takes = [step for step in steps if step.player == player and step.taken]
    if pile is None:
        pile = [card for step in takes for card in step.taken if card not in step.kept]
    if pile and claimed[player] == len(pile):
        words = f"That is the pile's {count(len(pile), 'card')}, but their bullheads count."
        return Slip("counted_cards", words)
    for step in takes:
        if claimed[player] - game.points([step.card]) == true[player]:
            words = f"The {step.card} was counted with the row it took, but it stays on the table."
            return Slip("took_own_card", words)
    return None
