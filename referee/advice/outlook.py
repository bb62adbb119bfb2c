"""What each card would do if it were the first to be placed on the table as it lies."""

from collections import Counter
from typing import NamedTuple

from referee.advice.view import View
from referee.engine.rulebook import End
from referee.engine.table import Question, Table, always


class ThriftyTable(Table):
    """A table at which everyone takes the cheapest row, the marker's landing included."""

    def __init__(self, view: View) -> None:
        super().__init__(view.game, view.rows, view.marker, always(0))

    def ask(self, question: Question) -> int:
        offers = question.offers
        if self.full_cost(question, 0) == offers[0].points:
            return 0
        return min(range(len(offers)), key=lambda index: self.full_cost(question, index))


class Outlook(NamedTuple):
    end: End
    slots: int
    row_cost: int
    # With whatever the marker's landing adds.
    full_cost: int
    # The unseen cards that are headed for the same end and would be placed first.
    rivals: int

    @property
    def risk(self) -> tuple[int, int]:
        """How the card looks at a glance; a cautious player picks the least."""
        return self.full_cost, (self.rivals + 1) * self.slots


def outlooks(view: View) -> dict[int, Outlook]:
    """For the player's own cards and every unseen one."""
    found, copies, headed = {}, Counter(view.unseen), Counter[End]()
    for card in sorted({*view.hand, *view.unseen}):
        table = ThriftyTable(view)
        end, taken = table.aim(view.player, card)
        slots = table.slots(end.row)
        table.lay(view.player, card)
        full_cost = sum(take.points for take in table.takes)
        found[card] = Outlook(end, slots, view.game.points(taken), full_cost, headed[end])
        for possible in view.game.rulebook.closest(view.rows, view.marker, card):
            headed[possible] += copies[card]
    return found
