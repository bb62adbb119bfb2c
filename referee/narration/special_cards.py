"""The sentences for the events and choices of the special cards."""

from referee.engine.game import Game
from referee.engine.state import Special
from referee.engine.variants.special_cards.events import (
    Exchanged,
    PlacedBySpecial,
    RowRemoved,
    RowsUnblocked,
    SpecialUsed,
    TookWithCredit,
)
from referee.engine.variants.special_cards.state import NAMES, NONE
from referee.narration.events import cost, narrates, takes
from referee.text.phrases import Phrase, say, sentences


@narrates(SpecialUsed)
def _special_used(used: SpecialUsed, game: Game) -> Phrase:
    special = used.special
    facts = {"row": special.row, "card": special.card, "revealed": used.card}
    effect = {
        "seven": say("Row {row} now has room for one more card.", **facts),
        "replace": say("The {revealed} returns to the hand, and the {card} is played.", **facts),
        "shift": say("The {card} moves to row {row}.", **facts),
        "stop": say("Row {row} is blocked.", **facts),
    }
    uses = say("{player} uses “{name}”.", player=used.player, name=NAMES[special.kind])
    return sentences(uses, effect.get(special.kind))


@narrates(PlacedBySpecial)
def _placed_by_special(placed: PlacedBySpecial, game: Game) -> Phrase:
    facts = {"player": placed.player, "card": placed.card, "row": placed.row}
    if placed.reason.code == "fifth_row":
        return say("{player}'s {card} starts a fifth row.", **facts)
    if placed.taken:
        return say("{player}'s {card} is inserted in row {row}, which is full.", **facts)
    return say("{player}'s {card} is inserted in row {row}.", **facts)


@narrates(RowRemoved)
def _row_removed(gone: RowRemoved, game: Game) -> Phrase:
    return say(
        "There were five rows, so all of row {row} is taken and four rows remain.", row=gone.row
    )


@narrates(TookWithCredit)
def _took_with_credit(credited: TookWithCredit, game: Game) -> Phrase:
    player, whole = credited.player, cost(game, game.points(credited.taken))
    counts = say(
        "The {card} is subtracted instead of added, so {player} scores {points} for these cards.",
        card=credited.card,
        player=player,
        points=credited.points,
    )
    floor = say("A round's points never fall below 0.")
    return sentences(takes(credited, whole), counts, floor if credited.wasted else None)


@narrates(RowsUnblocked)
def _rows_unblocked(unblocked: RowsUnblocked, game: Game) -> Phrase:
    return say("No row is blocked any more.")


@narrates(Exchanged)
def _exchanged(exchanged: Exchanged, game: Game) -> Phrase:
    return say(
        "{player} discards “{name}” and draws another special card.",
        player=exchanged.player,
        name=NAMES[exchanged.kind],
    )


def offered(special: Special, price: Phrase) -> Phrase:
    """Return the label for one use of a special card, or for using none."""
    if special.kind == NONE:
        return say("Use no special card ({cost})", cost=price)
    facts = {"name": NAMES[special.kind], "row": special.row, "card": special.card, "cost": price}
    if special.row and special.card:
        return say("{name}: the {card} to row {row} ({cost})", **facts)
    if special.row:
        return say("{name}: row {row} ({cost})", **facts)
    if special.card:
        return say("{name}: the {card} ({cost})", **facts)
    return say("{name} ({cost})", **facts)


def exchange_offered(kind: str) -> Phrase:
    """Return the label for exchanging a special card of this kind, or for keeping them all."""
    if kind == NONE:
        return say("Keep the special cards")
    return say("Discard “{name}” and draw another", name=NAMES[kind])
