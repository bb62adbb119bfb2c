"""Saying why a card went where it did, and not elsewhere."""

from functools import lru_cache

from referee.engine.events import Placed
from referee.text.phrases import Phrase, say, sentences


def where(placed: Placed) -> Phrase:
    """Say where a card went, and by which rule."""
    reason = placed.reason
    facts: dict[str, object] = {
        "player": placed.player,
        "card": placed.card,
        "row": placed.row,
        "to": reason.follows,
    }
    match reason.code:
        case "closest":
            return _closest(placed, facts)
        case "closest_end" if reason.tied_with is None:
            return _closest(placed, facts)
        case "closest_end":
            return say(
                "{player}'s {card} is as close to the {to} in row {row} as to the {other}.",
                other=reason.tied_with,
                **facts,
            )
        case "descending" if reason.tied_with is None:
            return sentences(_closest(placed, facts), say("The marked row runs downhill."))
        case "descending":
            return sentences(
                _closest(placed, facts), say("The marked row runs downhill, and wins a tie.")
            )
        case "twin":
            return say("{player}'s {card} stacks on its twin at the end of row {row}.", **facts)
        case "landed_on_full_row":
            return say(
                "{player}'s {card} sent the cow to row {row}, which is full: only the {last} "
                "stays.",
                last=placed.row_after[0],
                **facts,
            )
        case "too_low":
            return say("{player}'s {card} is lower than the last card of every row.", **facts)
        case "inside_every_row":
            return say("{player}'s {card} lies between the two ends of every row.", **facts)
        case "too_high_and_too_low":
            return say(
                "{player}'s {card} is too high for the marked row, which runs downhill, and too "
                "low for every other row.",
                **facts,
            )
        case "no_other_row":
            return say("{player}'s {card} fits none of the rows that it may go to.", **facts)
    raise NotImplementedError(reason.code)


def _closest(placed: Placed, facts: dict[str, object]) -> Phrase:
    if placed.crowded:
        return say(
            "{player}'s {card} is closest to the {to} in row {row}, which is full with the cow "
            "in it.",
            **facts,
        )
    if placed.taken:
        return say("{player}'s {card} is closest to the {to} in row {row}, which is full.", **facts)
    if placed.side == "left":
        return say(
            "{player}'s {card} is closest to the {to} in row {row} and goes in front.", **facts
        )
    return say(
        "{player}'s {card} is closest to the {to} in row {row} and goes at the end.", **facts
    )


@lru_cache(maxsize=1024)
def why_not(why: str, row: int, card: int) -> Phrase | None:
    """Say why a card could not follow the nearer `card` in `row`. `why` is a `Barred` code."""
    facts = {"row": row, "card": card}
    match why:
        case "higher":
            return say("It cannot follow the higher {card}.", **facts)
        case "inside":
            return say("It cannot go inside row {row}.", **facts)
        case "descends":
            return say("It is too high for row {row}, which runs downhill.", **facts)
        case "only_even":
            return say(
                "It may not follow the {card} in row {row}, where the marker allows only even "
                "cards.",
                **facts,
            )
        case "only_odd":
            return say(
                "It may not follow the {card} in row {row}, where the marker allows only odd "
                "cards.",
                **facts,
            )
        case "blocked":
            return say("It may not follow the {card}, because row {row} is blocked.", **facts)
        case "not_chosen":
            return None
    raise NotImplementedError(why)
