"""Naming the mistake that probably caused a wrong table.

The turn is replayed many times, each time with one common mistake, until the result is the table
that the players wrote down.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, pairwise
from typing import NamedTuple

from referee.audit.findings import Cause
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
    """One wrong placing of a card: at `end`, taking the cards `taken`.

    If `inside` is set, the card is pushed into the row at that index instead.
    """

    end: End
    taken: Cards
    explanation: Phrase
    inside: int | None = None
    # Whether a player could easily make this mistake. An unlikely one is named only if the claimed
    # table still shows the card in that row.
    tempting: bool = True


# Lists the mistakes of one kind that can be made with a card, given the ends where it belongs.
Mistakes = Callable[[Table, int, Sequence[End]], Iterator[Mistake]]


def _row_not_taken(table: Table, card: int, ends: Sequence[End]) -> Iterator[Mistake]:
    """Yield the mistake of adding a card to a full row instead of taking the row."""
    for end in ends:
        if table.displaced(end):
            explanation = say(
                "Probably the {card} was added to row {row}, but that row was full and had to be "
                "taken.",
                card=card,
                row=end.row,
            )
            yield Mistake(end, (), explanation)


def _took_early(table: Table, card: int, ends: Sequence[End]) -> Iterator[Mistake]:
    """Yield the mistake of taking a row that had room for one more card."""
    for end in ends:
        if table.room(end.row) == 1:
            explanation = say(
                "Probably the {card} took row {row}, but there was still room for it.",
                card=card,
                row=end.row,
            )
            yield Mistake(end, table.rows[end.row - 1], explanation)


def _inserted_in_row(table: Table, card: int, ends: Sequence[End]) -> Iterator[Mistake]:
    """Yield the mistakes of putting a card between a lower and a higher one inside a row.

    It is tempting if the lower one is nearer than the card that it should have followed.
    """
    for row, end in zip(table.rows, RIGHT_ENDS, strict=False):
        for at, (lower, higher) in enumerate(pairwise(row), 1):
            if lower < card < higher:
                explanation = say(
                    "Probably the {card} was put between the {lower} and the {higher}, but a card "
                    "never goes inside a row.",
                    card=card,
                    lower=lower,
                    higher=higher,
                )
                yield Mistake(
                    end, (), explanation, at, tempting=card - lower < _gap(table, card, ends)
                )


def _wrong_row(table: Table, card: int, ends: Sequence[End]) -> Iterator[Mistake]:
    """Yield the mistakes of putting a card at the end of a row where it does not belong.

    It is tempting if that row ends in a lower card, or in a higher one that is nearer than the
    right one.
    """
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
                else say("It fits no row, so a row must be taken.")
            )
            tempting = row[-1] - card < _gap(table, card, ends)
            yield Mistake(end, table.displaced(end), sentences(put, right), tempting=tempting)


def _gap(table: Table, card: int, ends: Sequence[End]) -> int:
    """Return the difference between a card and the one that it should go next to."""
    rows = table.rows
    neighbours = (rows[end.row - 1][0 if end.side == "left" else -1] for end in ends)
    return min((abs(card - other) for other in neighbours), default=HIGHEST_CARD)


class _MistakenTable(Table):
    """A table that misplaces one card, and places all the others by the rules."""

    # The card to misplace, the kind of mistake, and which one of that kind to make.
    misplayed: Play | None = None
    mistakes: Mistakes
    pick: int
    # The mistake that was made, or None if there was no such one to make.
    made: Mistake | None = None
    _inside: int | None = None

    def lay(self, player: str, card: int, aimed: tuple[End, Cards] | None = None) -> None:
        super().lay(player, card, aimed or self.aim(player, card))

    def aim(self, player: str, card: int, price: Price | None = None) -> tuple[End, Cards]:
        if self.misplayed and card == self.misplayed.card and player == self.misplayed.player:
            ends = self.placing.closest(self.rows, self.marker, card)
            possible = list(self.mistakes(self, card, ends))
            if self.pick < len(possible):
                mistake = possible[self.pick]
                self.made, self._inside = mistake, mistake.inside
                return mistake.end, mistake.taken
        return super().aim(player, card, price)

    def put(self, player: str, card: int, end: End, taken: Cards) -> None:
        row, at, self._inside = self.rows[end.row - 1], self._inside, None
        super().put(player, card, end, taken)
        if at is not None:
            self.rows[end.row - 1] = (*row[:at], card, *row[at:])


def table_cause(search: Search, turn: RecordedTurn, budget: Budget) -> Cause | None:
    """Return the single mistake that gives the table claimed after this turn, or None.

    The turn is tried from every position that the search has reached, until the budget runs out.
    """
    plays = sorted(turn.plays, key=lambda play: search.players.index(play.player))
    claimed = [tuple(row) for row in turn.claimed.rows or ()]
    rulebook = search.game.rulebook

    def tables(position: Position) -> Iterator[_MistakenTable]:
        """Yield a fresh table for each way of filling in the turn's unrecorded choices."""
        for guesser in guessers():
            budget.spend(1)
            yield _MistakenTable(search.game, position, plays, turn.choices, guesser)

    def is_plausible(mistake: Mistake, misplayed: Play) -> bool:
        row = mistake.end.row  # A fifth row may have been removed later in the turn.
        return mistake.tempting or (row <= len(claimed) and misplayed.card in claimed[row - 1])

    def with_one_card(mistakes: Mistakes, position: Position) -> Iterator[Phrase]:
        """Try each mistake of one kind with each card, and explain those that give the claim."""
        for misplayed in plays:
            for pick in count():
                any_made = False
                for table in tables(position):
                    table.misplayed, table.mistakes, table.pick = misplayed, mistakes, pick
                    with suppress(Refusal):
                        rulebook.play_turn(table, plays)
                        if (
                            (made := table.made)
                            and table.rows == claimed
                            and is_plausible(made, misplayed)
                        ):
                            yield made.explanation
                    any_made = any_made or table.made is not None
                if not any_made:
                    break

    def in_seat_order(position: Position) -> Iterator[Phrase]:
        """Try placing the cards in seat order, and explain that if it gives the claim."""
        for table in tables(position):
            with suppress(Refusal):
                for play in plays:
                    # Playing each card as a turn of its own keeps the variant's other rules.
                    if rulebook.cards_per_turn == (1,):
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
        for code, attempt in attempts.items():
            for position in search.frontier:
                for explanation in attempt(position):
                    return Cause(code, explanation)
    return None
