"""The table during a turn, and the placing of one card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from referee.engine.cards import Cards
from referee.engine.choices import GivenChoices, Offer, Question
from referee.engine.events import Event, MarkerMoved, Placed, Took
from referee.engine.placing import WHOLE_ROWS, End, Ends, Reason
from referee.engine.position import Position, new_tuple
from referee.engine.setup import Setup
from referee.engine.state import Choice, Marker, Play
from referee.text.phrases import Phrase, either, say

Price = Callable[[Cards], int]

# Answers what no given choice does: picks an offer by its index, and says who picked it.
Chooser = Callable[["Table", Question], tuple[int, str]]


class Take(NamedTuple):
    """Cards that went to a player's pile, and the points charged."""

    player: str
    pile: Cards
    points: int


class Table:
    """A scratch copy of a position that a turn changes card by card. It trusts its input."""

    def __init__(
        self,
        setup: Setup,
        position: Position,
        plays: Sequence[Play],
        choices: Sequence[Choice],
        choose: Chooser,
        events: list[Event] | None = None,
    ) -> None:
        self.setup = setup
        self.placing = setup.placing
        self.players = position.players
        self.rows = list(position.rows)
        self.row_lengths = setup.row_lengths
        self.marker = position.marker
        self.turns_played = position.turns_played
        self.hands = position.hands_after(plays) if position.hands else []
        self.extras = position.extras
        self.takes: list[Take] = []
        self.given = GivenChoices(choices) if choices else None
        self.choose = choose
        # None spares the work of recording them.
        self.events = events
        # Who picked the row of the card that is put down next.
        self._chosen_by: str | None = None

    def lay(self, player: str, card: int, aimed: tuple[End, Cards] | None = None) -> None:
        """Place a card where it must go; its owner takes what it displaces."""
        if aimed is None:
            rows = self.rows
            ends = self.placing.closest(rows, self.marker, card)
            # Most cards just join a row, and playouts and searches spend their time here.
            if self.events is None and len(ends) == 1:
                number, side, _ = ends[0]
                marker, room = self.marker, self.row_lengths[number - 1] - len(rows[number - 1])
                if side == "right" and room > (1 if marker else 0):
                    rows[number - 1] += (card,)
                    if marker:
                        self._move_marker(player, card, number, False)
                    return
            aimed = self._aim_at(player, card, ends)
        end, taken = aimed
        self.put(player, card, end, taken)
        if taken:
            self.charge(player, taken, self.setup.points(taken))
        if self.marker:
            self._move_marker(player, card, end.row, bool(taken))

    def aim(self, player: str, card: int, price: Price | None = None) -> tuple[End, Cards]:
        """Where the card goes and what it takes there, asking its owner if the rules do."""
        return self._aim_at(player, card, self.placing.closest(self.rows, self.marker, card), price)

    def _aim_at(
        self, player: str, card: int, ends: Ends, price: Price | None = None
    ) -> tuple[End, Cards]:
        if len(ends) != 1:
            return self.pick_row(player, card, ends or WHOLE_ROWS[: len(self.rows)], price)
        end = ends[0]
        index = end[0] - 1
        if len(self.rows[index]) + (self.marker is not None) < self.row_lengths[index]:
            return end, ()
        return end, self.displaced(end)

    def pick_row(
        self,
        player: str,
        card: int,
        ends: Ends,
        price: Price | None = None,
        objection: Callable[[Question, int], Phrase] | None = None,
        also: Cards = (),
    ) -> tuple[End, Cards]:
        """Offers the fewest points first, then the highest last card. `also` goes with any row."""
        price, ranked = price or self.setup.points, []
        for end in ends:
            row = self.rows[end[0] - 1]
            taken = self.displaced(end) if end[1] else row
            ranked.append((price(taken + also), -row[-1], end, taken))
        ranked.sort()
        if self.choose is cheapest and not (self.given or self.marker):
            self._chosen_by = "auto"  # Playouts get here at most turns, so spare them the question.
            return ranked[0][2:]
        offers = [
            new_tuple(Offer, (end[0], taken + also, points)) for points, _, end, taken in ranked
        ]
        question = new_tuple(Question, (player, (card,), "row", offers, objection or rows_on_offer))
        index, self._chosen_by = self.ask(question)
        return ranked[index][2:]

    def displaced(self, end: End) -> Cards:
        """A card takes a row that is full, or one it was sent to for fitting nowhere."""
        number, side, stacks = end
        full = not stacks and self.slots(number) >= self.row_lengths[number - 1]
        return self.rows[number - 1] if full or side is None else ()

    def slots(self, number: int) -> int:
        marked = self.marker is not None and self.marker.row == number
        return self.placing.slots(self.rows[number - 1], marked)

    def ask(self, question: Question) -> tuple[int, str]:
        """The index of the offer picked, and who picked it."""
        if self.given and (given := self.given.take(*question[:3])):
            return question.offer_for(*given), "player"
        return self.choose(self, question)

    def put(self, player: str, card: int, end: End, taken: Cards) -> None:
        """Put the card down, in place of the cards it takes."""
        index = end[0] - 1
        if taken:
            row: Cards = (card,)
        elif end[1] == "left":
            row = (card, *self.rows[index])
        else:
            row = self.rows[index] + (card,)
        if self.events is not None:
            self.events.append(self._placed(player, card, end, taken, row))
        self.rows[index] = row

    def charge(
        self, player: str, taken: Cards, points: int, kept: Cards = (), share_of: int | None = None
    ) -> None:
        """What is taken and not kept goes to the player's pile."""
        pile = tuple(card for card in taken if card not in kept) if kept else taken
        self.takes.append(new_tuple(Take, (player, pile, points)))
        if self.events is not None:
            self.events.append(Took(player, taken, points, kept, share_of))

    def hand_of(self, player: str) -> Cards | None:
        return self.hands[self.players.index(player)] if self.hands else None

    def pick_up(self, player: str, cards: Cards) -> None:
        if (hand := self.hand_of(player)) is not None:
            self.hands[self.players.index(player)] = hand + cards

    def record(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)

    def position(self) -> Position:
        """As it lies in the middle of a turn."""
        rows, hands = tuple(self.rows), tuple(self.hands)
        return Position(self.players, rows, self.marker, self.turns_played, hands, (), self.extras)

    def full_cost(self, question: Question, index: int) -> int:
        """What an offer costs, with whatever the marker's landing adds."""
        rule, (row, taken, points) = self.placing.marker, question.offers[index]
        if not (rule and rule.bounce and self.marker and question.kind == "row"):
            return points
        if taken:  # Playouts ask at most turns, and the marker seldom lands on a full row.
            rows = self.rows.copy()
            rows[row - 1] = question.cards
            landing = rule.move(rows, self.marker, row, True).row - 1
            if len(rows[landing]) < self.row_lengths[landing]:
                return points
        trial = Table(self.setup, self.position(), (), (), first_offer)
        trial.lay(question.player, question.cards[0], (WHOLE_ROWS[row - 1], taken))
        return sum(take.points for take in trial.takes)

    def _placed(self, player: str, card: int, end: End, taken: Cards, row: Cards) -> Placed:
        number, side, stacks = end
        rule = "twin" if stacks else "no_row" if side is None else "full_row" if taken else "placed"
        reason = self.placing.why(self.rows, self.marker, card, end)
        crowded = rule == "full_row" and self.slots(number) > len(taken)
        chosen_by, self._chosen_by = self._chosen_by, None
        return Placed(player, card, number, row, rule, reason, taken, side, chosen_by, crowded)

    def _move_marker(self, player: str, card: int, number: int, took: bool) -> None:
        rule, marker = self.placing.marker, self.marker
        if not (rule and marker):
            return
        if (moved := rule.move(self.rows, marker, number, took)) is not marker:
            marker = self._mark(moved)
        while (
            rule.bounce
            and len(row := self.rows[marker.row - 1]) >= self.row_lengths[marker.row - 1]
        ):
            taken, self.rows[marker.row - 1] = row[:-1], row[-1:]
            if self.events is not None:
                reason = Reason("landed_on_full_row")
                self.record(Placed(player, card, marker.row, row[-1:], rule.kind, reason, taken))
            self.charge(player, taken, self.setup.points(taken))
            marker = self._mark(rule.bounce(self.rows, marker))

    def _mark(self, marker: Marker) -> Marker:
        if self.events is not None and marker != self.marker:
            self.events.append(MarkerMoved(marker))
        self.marker = marker
        return marker


def rows_on_offer(question: Question, row: int) -> Phrase:
    rows = either(sorted(offer.answer for offer in question.offers))
    player, card = question.player, question.cards[0]
    return say("{player}'s {card} may go only to row {rows}.", player=player, card=card, rows=rows)


def first_offer(table: Table, question: Question) -> tuple[int, str]:
    return 0, "auto"


def cheapest(table: Table, question: Question) -> tuple[int, str]:
    """The first offer, unless the marker's landing makes another cheaper."""
    best = 0
    if table.marker:
        least = table.full_cost(question, 0)
        for index, offer in enumerate(question.offers[1:], 1):
            if offer.points < least and (cost := table.full_cost(question, index)) < least:
                best, least = index, cost
    return best, "auto"
