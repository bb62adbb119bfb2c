"""Why a card is safe or risky now, in a sentence."""

from referee.advice.outlook import Outlook
from referee.advice.view import View
from referee.engine.words import count
from referee.words.narration import cost

_FEW_RIVALS = {0: "no unseen card fits", 1: "1 unseen card fits"}


def reason(view: View, card: int, outlook: Outlook) -> str:
    game, end = view.game, outlook.end
    if end.stacks:
        return f"The {card} stacks on its twin in row {end.row}, if that is still the last card."
    if end.side is None:
        price = cost(game, outlook.row_cost)
        words = f"fits no row as the table lies; the cheapest, row {end.row}, costs {price}"
    else:
        rivals = _FEW_RIVALS.get(outlook.rivals, f"{outlook.rivals} unseen cards fit")
        words = f"is headed for row {end.row}, which {_fill(view, outlook)}, and {rivals} before it"
    further = outlook.full_cost - outlook.row_cost
    if further and (marker := game.rulebook.marker):
        words += f"; the {marker.kind} then lands on a full row ({cost(game, further)})"
    return f"The {card} {words}."


def _fill(view: View, outlook: Outlook) -> str:
    if outlook.row_cost:
        return f"is full ({cost(view.game, outlook.row_cost)})"
    # Twins share a place and the cow takes one, so cards and places can differ.
    if outlook.slots == len(view.position.rows[outlook.end.row - 1]):
        return f"has {count(outlook.slots, 'card')}"
    return f"has {outlook.slots} of its {view.game.rules.row_length} places filled"
