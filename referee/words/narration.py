"""The sentence for a step."""

from collections.abc import Sequence

from referee.engine.events import Event, MarkerMoved, Placed, Took, WentFirst
from referee.engine.game import Game
from referee.engine.placing import End, Reason
from referee.engine.words import count, listing

_CHOOSING = {
    "player": "{player} chooses row {row}",
    "auto": "row {row} is picked for {player} as the first option",
    "inferred": "the record fits {player} choosing row {row}",
}
_NO_ROW = {
    "too_low": "is lower than the last card of every row",
    "no_other_row": "fits no row",
    "inside_every_row": "lies between the two ends of every row",
    "too_high_and_too_low": (
        "is too high for the marked row, which descends, and too low for every other row"
    ),
}


def cost(game: Game, points: int) -> str:
    return count(points, "bullhead" if game.rules.scoring == "bullheads" else "point")


def why(reason: Reason, end: End) -> str:
    words = _NO_ROW.get(reason.code, f"is closest to the {reason.follows} in row {end.row}")
    here = f"the {reason.follows} at the {end.side} end of row {end.row}"
    if reason.code == "twin":
        words = f"is the twin of the last card in row {end.row}"
    elif reason.code == "closest_end":
        words = f"is closest to {here}"
        for other in reason.barred[:1] if reason.tied_with else ():
            side = "left" if end.side == "right" else "right"
            there = f"the {other.card} at the {side} end of row {other.row}"
            ends = (here, there) if end.row < other.row else (there, here)
            return "is as close to {} as to {}".format(*ends)
    for barred in reason.barred:
        if barred.why == "higher":
            words += f" (it cannot follow the higher {barred.card})"
        elif barred.why == "inside":
            words += f" (it cannot go inside row {barred.row})"
        elif barred.why == "descends":
            words = f"is too high for row {barred.row}, which descends, so it {words}"
        else:
            words = (
                f"may not follow the {barred.card} in row {barred.row}, where the marker admits "
                f"only {barred.why[5:]} cards, so it {words}"
            )
    if reason.code == "descending":
        words += f" (the marked row descends{' and wins a tie' if reason.tied_with else ''})"
    return words


def tell(game: Game, events: Sequence[Event]) -> str:
    placed = next(event for event in events if isinstance(event, Placed))
    took = next((event for event in events if isinstance(event, Took)), None)
    player, marker = placed.player, f"the {game.rulebook.marker and game.rulebook.marker.kind}"
    taking = ""
    if took:
        taking = f"{player} takes {listing(took.taken)}"
        half = f", half of {took.share_of}" * ((took.share_of or 0) > took.points)
        taking += f", keeping {listing(took.kept)} in hand" * bool(took.kept)
        taking += f" ({cost(game, took.points)}{half})"
    order = "(the first of the pair) " * isinstance(events[0], WentFirst)
    end = End(placed.row, placed.side)
    text = f"{player}'s {placed.card} {order}{why(placed.reason, end)}"
    if placed.chosen_by:
        text += ", and " + _CHOOSING[placed.chosen_by].format(player=player, row=placed.row)
    if placed.rule == "cow":
        text = (
            f"{player}'s {placed.card} sent {marker} to row {placed.row}, which was full: "
            f"{taking} and the {placed.row_after[0]} stays"
        )
    elif placed.rule == "twin":
        text += " and stacks on it"
        text += f": {player} shares the take ({cost(game, took.points)})" if took else ""
    elif placed.rule == "placed":
        place = "in front" if placed.side == "left" else "at the end"
        text += f", where it goes {place}" if placed.chosen_by else f" and goes {place}"
    elif placed.rule == "no_row":
        text += f": {taking}"
    else:
        text += f", which is full{f' with {marker} in it' * placed.crowded}: {taking}"
    if isinstance(events[-1], MarkerMoved):
        text += f"; {marker} moves to row {events[-1].marker.row}"
    return text + "."
