"""Saying in words why a card is safe or risky now."""

from referee.advice.outlook import Outlook
from referee.advice.risks import Risk
from referee.advice.view import View
from referee.narration.events import cost
from referee.text.phrases import Phrase, plural, say, sentences


def reason(view: View, card: int, outlook: Outlook, risk: Risk | None) -> Phrase:
    """Say where a card is headed, how many unseen cards could get there first, and the risk."""
    further = outlook.full_cost - outlook.row_cost
    landing = say("The cow then lands on a full row ({cost}).", cost=cost(view.game, further))
    return sentences(
        _destination(view, card, outlook),
        _rivals(outlook) if outlook.end.side and not outlook.end.stacks else None,
        landing if further else None,
        _risk(card, outlook, risk) if risk else None,
    )


def _destination(view: View, card: int, outlook: Outlook) -> Phrase:
    game, end, slots = view.game, outlook.end, outlook.slots
    facts = {"card": card, "row": end.row, "cost": cost(game, outlook.row_cost)}
    if end.stacks:
        return say(
            "The {card} stacks on its twin in row {row}, if that is still the last card.", **facts
        )
    if end.side is None:
        return say(
            "Right now the {card} fits no row. The cheapest row to take is row {row} ({cost}).",
            **facts,
        )
    if outlook.row_cost:
        return say("The {card} is headed for row {row}, which is full ({cost}).", **facts)
    # Twins share a place and the cow takes one, so cards and places can differ.
    if slots == len(view.position.rows[end.row - 1]):
        return plural(
            "The {card} is headed for row {row}, which has {count} card.",
            "The {card} is headed for row {row}, which has {count} cards.",
            slots,
            **facts,
        )
    return say(
        "The {card} is headed for row {row}, which has {slots} of its {length} places filled.",
        slots=slots,
        length=game.row_lengths[end.row - 1],
        **facts,
    )


def _rivals(outlook: Outlook) -> Phrase:
    if not outlook.rivals:
        return say("No unseen card can get there before it.")
    return plural(
        "{count} unseen card could get there before it.",
        "{count} unseen cards could get there before it.",
        outlook.rivals,
    )


def _risk(card: int, outlook: Outlook, risk: Risk) -> Phrase:
    facts = {"card": card, "row": outlook.end.row, "other": risk.row}
    if risk.cause == "row_fills":
        return say("The risk is that row {row} fills up first.", **facts)
    if risk.cause == "twin":
        return say(
            "The risk is that its twin is played too, and the two take a row together.", **facts
        )
    if risk.row is None:
        return say(
            "The risk is that other cards change the table first, and the {card} then fits no row.",
            **facts,
        )
    if risk.cause == "row_taken":
        return say(
            "The risk is that another card takes row {row} first, and the {card} then takes "
            "row {other}.",
            **facts,
        )
    return say(
        "The risk is that other cards change the table first, and the {card} then takes "
        "row {other}.",
        **facts,
    )
