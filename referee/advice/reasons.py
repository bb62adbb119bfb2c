"""Why a card is safe or risky now, in a sentence."""

from referee.advice.view import View
from referee.engine.table import Table, always
from referee.engine.words import count


def reason(view: View, card: int) -> str:
    game, rows, marker = view.game, view.rows, view.marker
    closest = game.rulebook.closest
    end, taken = Table(game, rows, marker, always(0)).aim(view.player, card)
    cost = count(game.points(taken), game.unit)
    if end.side is None:
        return (
            f"The {card} fits no row as the table lies; the cheapest, row {end.row}, costs {cost}."
        )
    if end.stacks:
        return f"The {card} stacks on its twin in row {end.row}, if that is still the last card."
    earlier = sum(other < card and end in closest(rows, marker, other) for other in view.unseen)
    before = {0: "no unseen card fits", 1: "1 unseen card fits"}.get(
        earlier, f"{earlier} unseen cards fit"
    )
    fill = f"is full ({cost})" if taken else f"has {count(len(rows[end.row - 1]), 'card')}"
    return f"The {card} is headed for row {end.row}, which {fill}, and {before} before it."
