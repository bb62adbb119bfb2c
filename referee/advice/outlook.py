"""What each card would do if it were the first to be placed on the table as it lies."""

from collections import Counter
from typing import NamedTuple

from referee.advice.view import View
from referee.engine.placing import End
from referee.engine.table import Table, cheapest


class Outlook(NamedTuple):
    """Where a card would go on the table as it lies, and what it would cost there."""

    end: End
    # The places that are filled in that row.
    slots: int
    # What the card takes there; 0 if it just joins the row.
    row_cost: int
    # The same, plus any take that the cow then causes.
    full_cost: int
    # The unseen cards that are headed for the same end and would be placed first.
    rivals: int

    @property
    def risk(self) -> tuple[int, int]:
        """A rough measure of the card's danger, for sorting. A cautious player picks the lowest."""
        return self.full_cost, (self.rivals + 1) * self.slots


def outlooks(view: View) -> dict[int, Outlook]:
    """Work out the outlook of each card in the player's hand, and of every unseen card."""
    found = {}
    copies = Counter(view.unseen)
    # For each end, the unseen cards that go there and are lower than the current card.
    headed = Counter[End]()
    for card in sorted({*view.hand, *view.unseen}):
        table = Table(view.game, view.position, (), (), cheapest)
        end, taken = table.aim(view.player, card)
        slots = table.slots(end.row)
        table.lay(view.player, card)
        full_cost = sum(take.points for take in table.takes)
        found[card] = Outlook(end, slots, view.game.points(taken), full_cost, headed[end])
        for possible in view.game.rulebook.closest(view.position.rows, view.position.marker, card):
            headed[possible] += copies[card]
    return found
