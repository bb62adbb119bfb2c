"""What each card would do if it were the first to be placed on the table as it lies."""

from collections import Counter
from typing import NamedTuple

from referee.advice.view import View
from referee.engine.placing import End
from referee.engine.table import Table, cheapest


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
        table = Table(view.game, view.position, (), (), cheapest)
        end, taken = table.aim(view.player, card)
        slots = table.slots(end.row)
        table.lay(view.player, card)
        full_cost = sum(take.points for take in table.takes)
        found[card] = Outlook(end, slots, view.game.points(taken), full_cost, headed[end])
        for possible in view.game.rulebook.closest(view.position.rows, view.position.marker, card):
            headed[possible] += copies[card]
    return found
