"""The four rows during a turn, and the placing of one card."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from referee.engine.cards import Cards
from referee.engine.rulebook import ROW_NUMBERS, End, Ends
from referee.engine.state import CardsByPlayer, Marker, Rows

if TYPE_CHECKING:
    from referee.engine.game import Game

Kind = Literal["row", "first", "keep"]
Price = Callable[[Cards], int]


class Offer(NamedTuple):
    """One legal answer to a question, the cards it takes, and their cost."""

    answer: int | Cards
    taken: Cards = ()
    points: int = 0


class Question(NamedTuple):
    """Something only a player can decide. The offers are in the order to show them."""

    player: str
    card: int
    kind: Kind
    offers: Sequence[Offer]


# Picks an offer, by its index, and says who picked it.
Chooser = Callable[[Question], tuple[int, str]]


def always(index: int) -> Chooser:
    """A chooser that picks the same offer every time; 0 is the cheapest."""
    return lambda question: (index, "auto")


class Take(NamedTuple):
    """Cards that went to a player's pile, and the card that caused it."""

    player: str
    card: int
    pile: Cards
    points: int


_ANY_ROW: Ends = tuple(End(row, None) for row in ROW_NUMBERS)


class Table:
    """A scratch copy of the table that a turn changes card by card. It trusts its input."""

    def __init__(
        self,
        game: Game,
        rows: Rows,
        marker: Marker | None,
        choose: Chooser,
        hands: CardsByPlayer | None = None,
    ) -> None:
        self.game = game
        self.rows: list[Cards] = list(map(tuple, rows))
        self.marker = marker
        self.choose = choose
        self.hands = dict(hands) if hands else {}
        self.takes: list[Take] = []
        self.row_length = game.rules.row_length
        self._closest = game.rulebook.closest
        self._marker_rule = game.rulebook.marker

    def lay(self, player: str, card: int) -> None:
        """Place a card where it must go; its owner takes what it displaces."""
        end, taken = self.aim(player, card)
        self.put(player, card, end, taken, self.game.points(taken) if taken else 0)
        if self._marker_rule and self._marker_rule.land:
            self._marker_rule.land(self, player, card)

    def aim(self, player: str, card: int, price: Price | None = None) -> tuple[End, Cards]:
        """Where the card goes and what it takes there, asking its owner if the rules do."""
        ends = self._closest(self.rows, self.marker, card)
        if len(ends) == 1:
            return ends[0], self.displaced(ends[0])
        price = price or self.game.points
        ranked = []
        for end in ends or _ANY_ROW:
            taken = self.displaced(end)
            ranked.append((price(taken), -self.rows[end.row - 1][-1], end, taken))
        ranked.sort()
        offers = [Offer(end.row, taken, points) for points, _, end, taken in ranked]
        _, _, end, taken = ranked[self.ask(Question(player, card, "row", offers))]
        return end, taken

    def displaced(self, end: End) -> Cards:
        """A card takes a row that is full, or one it was sent to for fitting nowhere."""
        number, side, stacks = end
        row = self.rows[number - 1]
        if side is None:
            return row
        if stacks or len(row) + 1 < self.row_length:  # Not even a marker would fill it.
            return ()
        return row if self.slots(number) >= self.row_length else ()

    def slots(self, number: int) -> int:
        marked = self.marker is not None and self.marker.row == number
        return self.game.rulebook.slots(self.rows[number - 1], marked)

    def ask(self, question: Question) -> int:
        return self.choose(question)[0]

    def put(
        self, player: str, card: int, end: End, taken: Cards, points: int, kept: Cards = ()
    ) -> None:
        """Put the card down, charge its owner, and let the marker react."""
        number, side, _ = end
        if taken:
            self.rows[number - 1] = (card,)
        elif side == "left":
            self.rows[number - 1] = (card, *self.rows[number - 1])
        else:
            self.rows[number - 1] += (card,)
        if taken or points:
            pile = tuple(other for other in taken if other not in kept) if kept else taken
            self.takes.append(Take(player, card, pile, points))
        if self.marker and self._marker_rule:
            self.marker = self._marker_rule.move(self.rows, self.marker, number, bool(taken))

    def strip(self, player: str, card: int, number: int, rule: str, marker: Marker) -> None:
        """The marker costs the player all but the last card of a row, and moves on."""
        row = self.rows[number - 1]
        self.rows[number - 1] = row[-1:]
        self.takes.append(Take(player, card, row[:-1], self.game.points(row[:-1])))
        self.marker = marker

    def full_cost(self, question: Question, index: int) -> int:
        """What a row that is on offer costs, with whatever the marker's landing adds."""
        if not (self._marker_rule and self._marker_rule.land):
            return question.offers[index].points
        trial = Table(self.game, self.rows, self.marker, always(index))
        trial.lay(question.player, question.card)
        return sum(take.points for take in trial.takes)

    def penalties(self, players: Sequence[str]) -> dict[str, int]:
        points = dict.fromkeys(players, 0)
        for take in self.takes:
            points[take.player] += take.points
        return points
