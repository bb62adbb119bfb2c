"""The seven special cards: when each may not be used, and what it does."""

from collections.abc import Callable
from dataclasses import dataclass

from referee.engine.classic import not_held
from referee.engine.placing import Reason
from referee.engine.rulebook import CardDescription
from referee.engine.state import Play
from referee.engine.table import Table
from referee.engine.variants.special_cards.events import PlacedBySpecial
from referee.engine.variants.special_cards.rows import (
    blocked_objection,
    fitting_end,
    has_fifth_row,
    lay,
    row_of,
    set_specials,
    specials_of,
    take,
)
from referee.engine.variants.special_cards.state import MAX_STOPS, NAMES
from referee.text.phrases import Phrase, say, sentences

_SHIFT_RULING = say(
    "That is our own ruling: AMIGO's rules allow any card to be shifted, but do not say what "
    "would happen then."
)


@dataclass(frozen=True, kw_only=True)
class SpecialCard(CardDescription):
    """One kind of special card, with its rules."""

    # Both functions get the table, the revealed card's `Play`, and the row or card that the player
    # named, in the order of `names`. This one says why the use is illegal, or returns None.
    objection: Callable[..., Phrase | None]
    # This one does what the special card says, and places the revealed card.
    use: Callable[..., None]
    # Whether it lies on the table while it acts, before it is discarded.
    stays: bool = False


def _fifth_row_objection(table: Table, play: Play) -> Phrase | None:
    return say("There are five rows already.") if has_fifth_row(table) else None


def _use_fifth_row(table: Table, play: Play) -> None:
    table.rows.append(row := (play.card,))
    set_specials(table, specials_of(table))
    table.record(
        PlacedBySpecial(play.player, play.card, len(table.rows), row, "placed", Reason("fifth_row"))
    )


def _seven_objection(table: Table, play: Play, row: int) -> Phrase | None:
    if row in specials_of(table).sevens:
        return say("Row {row} has a “7 nimmt!” already.", row=row)
    return blocked_objection(table, row)


def _use_seven(table: Table, play: Play, row: int) -> None:
    specials = specials_of(table)
    set_specials(table, specials._replace(sevens=tuple(sorted((*specials.sevens, row)))))
    lay(table, play)


def _insert_objection(table: Table, play: Play, row: int) -> Phrase | None:
    if play.card > table.rows[row - 1][-1]:
        return say(
            "The {card} would go at the end of row {row}, but it must go in front or inside.",
            card=play.card,
            row=row,
        )
    return blocked_objection(table, row)


def _use_insert(table: Table, play: Play, row: int) -> None:
    """Put the card into the row in order. If the row was full, take all but its last card."""
    cards = tuple(sorted((*table.rows[row - 1], play.card)))
    taken, left = ((), cards) if table.room(row) else (cards[:-1], cards[-1:])
    table.rows[row - 1] = left
    rule = "full_row" if taken else "placed"
    table.record(PlacedBySpecial(play.player, play.card, row, left, rule, Reason("insert"), taken))
    if taken:
        take(table, play.player, row, taken)


def _replace_objection(table: Table, play: Play, card: int) -> Phrase | None:
    hand = table.hand_of(play.player)
    if card == play.card or row_of(table, card):
        return say(
            "The {card} has already been played. Choose another card from the hand.", card=card
        )
    if table.turns_played is not None and table.turns_played + 1 == table.setup.turn_count:
        hand = ()
    return not_held(play.player, card, hand) if hand is not None and card not in hand else None


def _use_replace(table: Table, play: Play, card: int) -> None:
    """Swap the revealed card for `card` from the hand, and place that instead."""
    if hand := table.hand_of(play.player):
        swapped = sorted(play.card if held == card else held for held in hand)
        table.hands[table.players.index(play.player)] = tuple(swapped)
    lay(table, Play(play.player, card))


def _shift_objection(table: Table, play: Play, card: int, row: int) -> Phrase | None:
    if (source := row_of(table, card)) is None:
        return say("The {card} is not in any row.", card=card)
    if source == row:
        return say("The {card} lies in row {row}, and must move to another.", card=card, row=row)
    if len(table.rows[source - 1]) == 1:
        only = say("The {card} is the only card in its row, and cannot leave it.", card=card)
        return sentences(only, _SHIFT_RULING)
    if not table.room(row):
        full = say("Row {row} is full, so no card can be shifted into it.", row=row)
        return sentences(full, _SHIFT_RULING)
    return blocked_objection(table, source) or blocked_objection(table, row)


def _use_shift(table: Table, play: Play, card: int, row: int) -> None:
    """Move `card` from its row into `row`, and then place the revealed card."""
    table.rows = [tuple(other for other in cards if other != card) for cards in table.rows]
    table.rows[row - 1] = tuple(sorted((*table.rows[row - 1], card)))
    lay(table, play)


def _stop_objection(table: Table, play: Play, row: int) -> Phrase | None:
    if len(specials_of(table).stops) == MAX_STOPS:
        return say("At most two rows are blocked at a time.")
    return blocked_objection(table, row)


def _use_stop(table: Table, play: Play, row: int) -> None:
    specials = specials_of(table)
    set_specials(table, specials._replace(stops=tuple(sorted((*specials.stops, row)))))
    lay(table, play)


def _positive_objection(table: Table, play: Play, card: int) -> Phrase | None:
    end, row = fitting_end(table, play.card), row_of(table, card)
    if end and table.room(end.row):
        return say(
            "The {card} takes no cards, and “Negative = Positive” can be used only when cards are "
            "taken.",
            card=play.card,
        )
    if card == play.card and has_fifth_row(table):
        return None
    if row is None or (end and row != end.row):
        return say("The {card} is not among the cards to be taken.", card=card)
    return blocked_objection(table, row)


def _use_positive(table: Table, play: Play, card: int) -> None:
    """Take the row that holds `card`, with that card counting in the player's favour."""
    lay(table, play, row_of(table, card), positive=card)


CARDS = {
    card.kind: card
    for card in (
        SpecialCard(
            kind="fifth_row",
            name=NAMES["fifth_row"],
            summary=say(
                "Your card starts a fifth row. The next player to take a row takes their own card "
                "too."
            ),
            objection=_fifth_row_objection,
            use=_use_fifth_row,
            stays=True,
        ),
        SpecialCard(
            kind="seven",
            name=NAMES["seven"],
            summary=say("A row has room for one more card until it is taken."),
            names=("row",),
            objection=_seven_objection,
            use=_use_seven,
            stays=True,
        ),
        SpecialCard(
            kind="insert",
            name=NAMES["insert"],
            summary=say("Your card goes in front of a row or inside it."),
            names=("row",),
            objection=_insert_objection,
            use=_use_insert,
        ),
        SpecialCard(
            kind="replace",
            name=NAMES["replace"],
            summary=say("Return your card to your hand, and place another at once."),
            names=("card",),
            objection=_replace_objection,
            use=_use_replace,
        ),
        SpecialCard(
            kind="shift",
            name=NAMES["shift"],
            summary=say("First move a card on the table to another row."),
            names=("card", "row"),
            objection=_shift_objection,
            use=_use_shift,
        ),
        SpecialCard(
            kind="stop",
            name=NAMES["stop"],
            summary=say("Block a row until someone takes cards."),
            names=("row",),
            objection=_stop_objection,
            use=_use_stop,
            stays=True,
        ),
        SpecialCard(
            kind="positive",
            name=NAMES["positive"],
            summary=say("One card of the row that you take is subtracted from your points."),
            names=("card",),
            objection=_positive_objection,
            use=_use_positive,
        ),
    )
}
