"""Why a card is safe or risky now, in a sentence."""

from referee.advice.playout import ThriftyTable
from referee.advice.view import View
from referee.engine.rulebook import End
from referee.engine.words import count


def reason(view: View, card: int) -> str:
    game, table = view.game, ThriftyTable(view)
    end, taken = table.aim(view.player, card)
    if end.stacks:
        return f"The {card} stacks on its twin in row {end.row}, if that is still the last card."
    cost = count(game.points(taken), game.unit)
    if end.side is None:
        words = f"fits no row as the table lies; the cheapest, row {end.row}, costs {cost}"
    else:
        fill = f"is full ({cost})" if taken else _fill(view, end.row, table.slots(end.row))
        words = f"is headed for row {end.row}, which {fill}, and {_rivals(view, card, end)}"
    table.lay(view.player, card)
    further = sum(take.points for take in table.takes) - game.points(taken)
    if further and (marker := game.rulebook.marker):
        words += f"; {marker.name} then lands on a full row ({count(further, game.unit)})"
    return f"The {card} {words}."


def _fill(view: View, number: int, slots: int) -> str:
    """Twins share a place and the cow takes one, so cards and places can differ."""
    if slots == len(view.rows[number - 1]):
        return f"has {count(slots, 'card')}"
    return f"has {slots} of its {view.game.rules.row_length} places filled"


def _rivals(view: View, card: int, end: End) -> str:
    closest = view.game.rulebook.closest
    earlier = sum(end in closest(view.rows, view.marker, c) for c in view.unseen if c < card)
    some = {0: "no unseen card fits", 1: "1 unseen card fits"}
    return some.get(earlier, f"{earlier} unseen cards fit") + " before it"
