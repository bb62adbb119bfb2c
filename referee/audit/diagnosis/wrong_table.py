"""Naming the human slip behind a wrong table, by making each slip once and comparing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, pairwise
from typing import NamedTuple

from referee.audit.findings import Slip
from referee.audit.record import RecordedTurn
from referee.audit.search.branches import Budget, BudgetExhausted, guessers
from referee.audit.search.frontier import Search
from referee.engine.cards import HIGHEST_CARD, Cards
from referee.engine.faults import Refusal
from referee.engine.placing import RIGHT_ENDS, End
from referee.engine.position import Position
from referee.engine.state import Play
from referee.engine.table import Price, Table
from referee.text.phrases import Phrase, either, say, sentences


class Mistake(NamedTuple):
    """A card sent to `end`, taking `taken`; or pushed into that row before position `inside`."""

    end: End
    taken: Cards
    words: Phrase
    inside: int | None = None
    # One that nothing at the table invites is named only if the claim shows the card there.
    tempting: bool = True


# The mistakes of one kind that can be made with a card, given the ends where it belongs.
Mistakes = Callable[[Table, int, Sequence[End]], Iterator[Mistake]]


def _row_not_taken(table: Table, card: int, ends: Sequence[End]) -> Iterator[Mistake]:
    for end in ends:
        if table.displaced(end):
            words = say(
                "Probably the {card} was added to row {row}, but that row was full and is taken.",
                card=card,
                row=end.row,
            )
            yield Mistake(end, (), words)


def _took_early(table: Table, card: int, ends: Sequence[End]) -> Iterator[Mistake]:
    for end in ends:
        if table.room(end.row) == 1:
            words = say(
                "Probably the {card} took row {row}, but there was still room for it.",
                card=card,
                row=end.row,
            )
            yield Mistake(end, table.rows[end.row - 1], words)


def _inserted_in_row(table: Table, card: int, ends: Sequence[End]) -> Iterator[Mistake]:
    """People do that only where the card ascends, and most of all behind a nearer card."""
    for row, end in zip(table.rows, RIGHT_ENDS, strict=False):
        for at, (lower, higher) in enumerate(pairwise(row), 1):
            if lower < card < higher:
                words = say(
                    "Probably the {card} was put between the {lower} and the {higher}, but a card "
                    "never goes inside a row.",
                    card=card,
                    lower=lower,
                    higher=higher,
                )
                yield Mistake(end, (), words, at, tempting=card - lower < _gap(table, card, ends))


def _wrong_row(table: Table, card: int, ends: Sequence[End]) -> Iterator[Mistake]:
    """People overlook the nearest lower card, or follow a higher one because it is nearer."""
    for row, end in zip(table.rows, RIGHT_ENDS, strict=False):
        if end not in ends:
            put = say(
                "Probably the {card} was put behind the {last} in row {row}.",
                card=card,
                last=row[-1],
                row=end.row,
            )
            right = (
                say("It belongs in row {row}.", row=either(right.row for right in ends))
                if ends
                else say("It fits no row, and takes one.")
            )
            tempting = row[-1] - card < _gap(table, card, ends)
            yield Mistake(end, table.displaced(end), sentences(put, right), tempting=tempting)


def _gap(table: Table, card: int, ends: Sequence[End]) -> int:
    """How far the card is from the one that it belongs next to."""
    rows = table.rows
    neighbours = (rows[end.row - 1][0 if end.side == "left" else -1] for end in ends)
    return min((abs(card - other) for other in neighbours), default=HIGHEST_CARD)


class _SlippingTable(Table):
    """Makes one mistake with one card, and plays all the others by the rules."""

    victim: Play | None = None
    mistakes: Mistakes
    pick: int
    made: Mistake | None = None
    _inside: int | None = None

    def lay(self, player: str, card: int, aimed: tuple[End, Cards] | None = None) -> None:
        super().lay(player, card, aimed or self.aim(player, card))

    def aim(self, player: str, card: int, price: Price | None = None) -> tuple[End, Cards]:
        if self.victim and card == self.victim.card and player == self.victim.player:
            ends = self.placing.closest(self.rows, self.marker, card)
            for mistake in list(self.mistakes(self, card, ends))[self.pick :][:1]:
                self.made, self._inside = mistake, mistake.inside
                return mistake.end, mistake.taken
        return super().aim(player, card, price)

    def put(self, player: str, card: int, end: End, taken: Cards) -> None:
        row, at, self._inside = self.rows[end.row - 1], self._inside, None
        super().put(player, card, end, taken)
        if at is not None:
            self.rows[end.row - 1] = (*row[:at], card, *row[at:])


def table_slip(search: Search, turn: RecordedTurn, budget: Budget) -> Slip | None:
    """The one slip that turns a position of the search into the claimed table."""
    plays = sorted(turn.plays, key=lambda play: search.players.index(play.player))
    claimed = [tuple(row) for row in turn.claimed.rows or ()]
    rulebook = search.game.rulebook

    def tables(position: Position) -> Iterator[_SlippingTable]:
        for guesser in guessers():
            budget.spend(1)
            yield _SlippingTable(search.game, position, plays, turn.choices, guesser)

    def shows(mistake: Mistake, victim: Play) -> bool:
        row = mistake.end.row  # A fifth one may have gone since.
        return mistake.tempting or (row <= len(claimed) and victim.card in claimed[row - 1])

    def with_one_card(mistakes: Mistakes, position: Position) -> Iterator[Phrase]:
        for victim in plays:
            for pick in count():
                any_made = False
                for table in tables(position):
                    table.victim, table.mistakes, table.pick = victim, mistakes, pick
                    with suppress(Refusal):
                        rulebook.play_turn(table, plays)
                        if (made := table.made) and table.rows == claimed and shows(made, victim):
                            yield made.words
                    any_made = any_made or table.made is not None
                if not any_made:
                    break

    def in_seat_order(position: Position) -> Iterator[Phrase]:
        for table in tables(position):
            with suppress(Refusal):
                for play in plays:
                    if rulebook.cards_per_turn == (1,):  # Each can then be a turn of its own.
                        rulebook.play_turn(table, [play])
                    else:
                        table.lay(play.player, play.card)
                if table.rows == claimed:
                    yield say(
                        "Probably the cards were placed in seat order, but the lowest goes first."
                    )

    attempts: dict[str, Callable[[Position], Iterator[Phrase]]] = {
        "row_not_taken": partial(with_one_card, _row_not_taken),
        "took_early": partial(with_one_card, _took_early),
        "inserted_in_row": partial(with_one_card, _inserted_in_row),
        "seat_order": in_seat_order,
        "wrong_row": partial(with_one_card, _wrong_row),
    }
    with suppress(BudgetExhausted):
        for cause, attempt in attempts.items():
            for position in search.frontier:
                for words in attempt(position):
                    return Slip(cause, words)
    return None
