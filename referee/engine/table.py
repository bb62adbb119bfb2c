"""The table during a turn, and the placing of one card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from referee.engine.cards import Cards
from referee.engine.choices import GivenChoices, Offer, Question
from referee.engine.events import Event, MarkerMoved, Placed, Took
from referee.engine.placing import WHOLE_ROWS, End, Ends
from referee.engine.position import Position
from referee.engine.setup import Setup
from referee.engine.state import Choice, Marker, Play
from referee.text.phrases import Phrase, either, say

# Gives the points that taking these cards would cost.
Price = Callable[[Cards], int]

# Answers a question that none of the given choices answers. It returns the index of the offer
# that it picks, and the word for the step's `chosen_by`.
Chooser = Callable[["Table", Question], tuple[int, str]]


class Take(NamedTuple):
    """Cards that went to a player's pile, and the points charged for them."""

    player: str
    pile: Cards
    points: int


class Table:
    """A working copy of a position, which a turn changes card by card. It trusts its input.

    `lay` places one card by the rules. A variant that does something in between calls the three
    parts of that itself: `aim`, `put` and `charge`. Rows are numbered from 1.
    """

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
        # What has happened so far, or None if the caller does not want it recorded.
        self.events = events
        # Who picked the row of the card that is put down next.
        self._chosen_by: str | None = None

    def room(self, row: int) -> int:
        """Count the places that are still free in a row. A row without room is full."""
        marked = self.marker is not None and self.marker.row == row
        return self.row_lengths[row - 1] - self.placing.slots(self.rows[row - 1], marked)

    def slots(self, row: int) -> int:
        """Count the places that are filled in a row. Twins share one, and the cow fills one."""
        return self.row_lengths[row - 1] - self.room(row)

    def lay(self, player: str, card: int, aimed: tuple[End, Cards] | None = None) -> None:
        """Place a card by the rules, charge its owner for what it takes, and move the marker.

        `aimed` is where the card goes and what it takes, if the caller has already settled that.
        """
        if aimed is None:
            ends = self.placing.closest(self.rows, self.marker, card)
            # A shortcut for a card that simply joins a row. Audits and advice spend most of
            # their time on those.
            if self.events is None and len(ends) == 1:
                row, side, _ = ends[0]
                if side == "right" and self.room(row):
                    self.rows[row - 1] += (card,)
                    if self.marker:
                        self._move_marker(player, card, row, took=False)
                    return
            aimed = self._aim_at(player, card, ends)
        end, taken = aimed
        self.put(player, card, end, taken)
        if taken:
            self.charge(player, taken, self.setup.points(taken))
        if self.marker:
            self._move_marker(player, card, end.row, took=bool(taken))

    def aim(self, player: str, card: int, price: Price | None = None) -> tuple[End, Cards]:
        """Return where a card goes and what it takes there, asking its owner if there is a choice.

        No card is moved. `price` says what a row costs, if that is not what its cards are worth.
        """
        return self._aim_at(player, card, self.placing.closest(self.rows, self.marker, card), price)

    def _aim_at(
        self, player: str, card: int, ends: Ends, price: Price | None = None
    ) -> tuple[End, Cards]:
        if len(ends) == 1:
            return ends[0], self.displaced(ends[0])
        return self.pick_row(player, card, ends or WHOLE_ROWS[: len(self.rows)], price)

    def pick_row(
        self,
        player: str,
        card: int,
        ends: Ends,
        price: Price | None = None,
        objection: Callable[[Question, int], Phrase] | None = None,
        also: Cards = (),
    ) -> tuple[End, Cards]:
        """Ask a player which of these ends the card goes to. Return it, and what the card takes.

        The cheapest row is offered first, and of equally cheap ones that with the highest last
        card. `also` are cards that the player takes whichever row is picked.
        """
        price = price or self.setup.points
        ranked = []
        for end in ends:
            cards = self.rows[end.row - 1]
            taken = self.displaced(end) if end.side else cards
            ranked.append((price(taken + also), -cards[-1], end, taken))
        ranked.sort()
        if self.choose is cheapest and not (self.given or self.marker):
            # Advice gets here in most turns, so spare it the building of a question.
            index, self._chosen_by = 0, "auto"
        else:
            offers = [Offer(end.row, taken + also, points) for points, _, end, taken in ranked]
            question = Question(player, (card,), "row", offers, objection or rows_on_offer)
            index, self._chosen_by = self.ask(question)
        _, _, end, taken = ranked[index]
        return end, taken

    def displaced(self, end: End) -> Cards:
        """Return the cards that a card takes by going to this end: the whole row, or none.

        A card takes a row that is full, or one that it was sent to because it fits nowhere.
        """
        row, side, stacks = end
        if side is None or not (stacks or self.room(row)):
            return self.rows[row - 1]
        return ()

    def ask(self, question: Question) -> tuple[int, str]:
        """Answer a question from the given choices, or else with the chooser.

        Return the index of the offer picked, and who picked it.
        """
        given = self.given and self.given.take(question.player, question.cards, question.kind)
        if given:
            answer, at = given
            return question.offer_for(answer, at), "player"
        return self.choose(self, question)

    def put(self, player: str, card: int, end: End, taken: Cards) -> None:
        """Put a card down at that end. If it takes cards, it starts the row again."""
        index = end.row - 1
        if taken:
            cards: Cards = (card,)
        elif end.side == "left":
            cards = (card, *self.rows[index])
        else:
            cards = self.rows[index] + (card,)
        if self.events is not None:
            self.events.append(self._placed_event(player, card, end, taken, cards))
        self.rows[index] = cards

    def charge(
        self, player: str, taken: Cards, points: int, kept: Cards = (), share_of: int | None = None
    ) -> None:
        """Give a player points for a take. The cards go to the pile, except those `kept` in hand.

        `share_of` is what the whole take is worth, if this player pays only a part of it.
        """
        pile = tuple(card for card in taken if card not in kept) if kept else taken
        self.takes.append(Take(player, pile, points))
        if self.events is not None:
            self.events.append(Took(player, taken, points, kept, share_of))

    def hand_of(self, player: str) -> Cards | None:
        """Return a player's hand without the cards of this turn, or None if it is not known."""
        return self.hands[self.players.index(player)] if self.hands else None

    def pick_up(self, player: str, cards: Cards) -> None:
        """Add cards to a player's hand, if that hand is known."""
        if (hand := self.hand_of(player)) is not None:
            self.hands[self.players.index(player)] = hand + cards

    def record(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)

    def position(self) -> Position:
        """Return a snapshot of the table as it lies now, in the middle of the turn."""
        rows, hands = tuple(self.rows), tuple(self.hands)
        return Position(self.players, rows, self.marker, self.turns_played, hands, (), self.extras)

    def full_cost(self, question: Question, index: int) -> int:
        """Return what the offer at `index` costs, with any take that the marker then causes."""
        rule = self.placing.marker
        row, taken, points = question.offers[index]
        if not (rule and rule.on_landing and self.marker and question.kind == "row"):
            return points
        landing = rule.move(self.rows, self.marker, row, bool(taken))
        if landing is self.marker or self.room(landing.row):
            return points
        trial = Table(self.setup, self.position(), (), (), first_offer)
        trial.lay(question.player, question.cards[0], (WHOLE_ROWS[row - 1], taken))
        return sum(take.points for take in trial.takes)

    def set_marker(self, marker: Marker) -> None:
        if self.events is not None and marker != self.marker:
            self.events.append(MarkerMoved(marker))
        self.marker = marker

    def _move_marker(self, player: str, card: int, row: int, *, took: bool) -> None:
        """Move the marker as the variant says, after a player's card went to that row."""
        rule = self.placing.marker
        if not (rule and self.marker):
            return
        moved = rule.move(self.rows, self.marker, row, took)
        if moved is not self.marker:
            self.set_marker(moved)
            if rule.on_landing:
                rule.on_landing(self, player, card)

    def _placed_event(self, player: str, card: int, end: End, taken: Cards, after: Cards) -> Placed:
        """Describe the placing of a card. The rows must not have been changed yet."""
        row, side, stacks = end
        if stacks:
            rule = "twin"
        elif side is None:
            rule = "no_row"
        else:
            rule = "full_row" if taken else "placed"
        reason = self.placing.explain(self.rows, self.marker, card, end)
        crowded = rule == "full_row" and self.slots(row) > len(taken)
        chosen_by, self._chosen_by = self._chosen_by, None
        return Placed(player, card, row, after, rule, reason, taken, side, chosen_by, crowded)


def rows_on_offer(question: Question, row: int) -> Phrase:
    """Say which rows a card may go to, for a player who chose another."""
    rows = either(sorted(offer.answer for offer in question.offers))
    player, card = question.player, question.cards[0]
    return say("{player}'s {card} may go only to row {rows}.", player=player, card=card, rows=rows)


def first_offer(table: Table, question: Question) -> tuple[int, str]:
    """A chooser that always picks the first offer."""
    return 0, "auto"


def cheapest(table: Table, question: Question) -> tuple[int, str]:
    """A chooser that picks the offer that costs least, counting any take that the marker causes."""
    best = 0
    if table.marker:
        least = table.full_cost(question, 0)
        for index, offer in enumerate(question.offers[1:], 1):
            if offer.points < least and (cost := table.full_cost(question, index)) < least:
                best, least = index, cost
    return best, "auto"
