"""The seven special cards: when each may not be used, and what it does."""

from collections.abc import Callable
from dataclasses import dataclass

from referee.engine.classic import not_held
from referee.engine.placing import Reason
from referee.engine.rulebook import CardDescription
from referee.engine.state import Play
from referee.engine.table import Table
from referee.engine.variants.special_cards.events import Bent
from referee.engine.variants.special_cards.kit import MAX_STOPS, NAMES
from referee.engine.variants.special_cards.rows import (
    arrange,
    blocked,
    fits,
    has_fifth_row,
    kit_of,
    lay,
    row_of,
    take,
)
from referee.text.phrases import Phrase, say, sentences

_SHIFT_RULING = say(
    "That is our own ruling: AMIGO's rules allow any card to be shifted, but do not say what "
    "would happen then."
)


@dataclass(frozen=True, kw_only=True)
class SpecialCard(CardDescription):
    # Both are called with the table, the revealed card, and what the use `names`.
    objection: Callable[..., Phrase | None]
    use: Callable[..., None]
    # Whether it lies on the table while it acts, before it is discarded.
    stays: bool = False


def _no_fifth_row(table: Table, play: Play) -> Phrase | None:
    return say("There are five rows already.") if has_fifth_row(table) else None


def _fifth_row(table: Table, play: Play) -> None:
    table.rows.append(row := (play.card,))
    arrange(table, kit_of(table))
    table.record(Bent(play.player, play.card, len(table.rows), row, "placed", Reason("fifth_row")))


def _no_seven(table: Table, play: Play, row: int) -> Phrase | None:
    if row in kit_of(table).sevens:
        return say("Row {row} has a “7 nimmt!” already.", row=row)
    return blocked(table, row)


def _seven(table: Table, play: Play, row: int) -> None:
    kit = kit_of(table)
    arrange(table, kit._replace(sevens=tuple(sorted((*kit.sevens, row)))))
    lay(table, play)


def _no_insert(table: Table, play: Play, row: int) -> Phrase | None:
    if play.card > table.rows[row - 1][-1]:
        return say(
            "The {card} would go at the end of row {row}, but it must go in front or inside.",
            card=play.card,
            row=row,
        )
    return blocked(table, row)


def _insert(table: Table, play: Play, row: int) -> None:
    """In a full row, only the last card stays."""
    cards = tuple(sorted((*table.rows[row - 1], play.card)))
    taken, left = ((), cards) if table.room(row) else (cards[:-1], cards[-1:])
    table.rows[row - 1] = left
    rule = "full_row" if taken else "placed"
    table.record(Bent(play.player, play.card, row, left, rule, Reason("insert"), taken))
    if taken:
        take(table, play.player, row, taken)


def _no_replace(table: Table, play: Play, card: int) -> Phrase | None:
    hand = table.hand_of(play.player)
    if card == play.card or row_of(table, card):
        return say("The {card} has been played; another card must come from the hand.", card=card)
    if table.turns_played is not None and table.turns_played + 1 == table.setup.turn_count:
        hand = ()
    return not_held(play.player, card, hand) if hand is not None and card not in hand else None


def _replace(table: Table, play: Play, card: int) -> None:
    if hand := table.hand_of(play.player):
        swapped = sorted(play.card if held == card else held for held in hand)
        table.hands[table.players.index(play.player)] = tuple(swapped)
    lay(table, Play(play.player, card))


def _no_shift(table: Table, play: Play, card: int, row: int) -> Phrase | None:
    if (source := row_of(table, card)) is None:
        return say("The {card} lies in no row.", card=card)
    if source == row:
        return say("The {card} lies in row {row}, and must move to another.", card=card, row=row)
    if len(table.rows[source - 1]) == 1:
        only = say("The {card} is the only card in its row, and cannot leave it.", card=card)
        return sentences(only, _SHIFT_RULING)
    if not table.room(row):
        full = say("Row {row} is full, so no card can be shifted into it.", row=row)
        return sentences(full, _SHIFT_RULING)
    return blocked(table, source) or blocked(table, row)


def _shift(table: Table, play: Play, card: int, row: int) -> None:
    table.rows = [tuple(other for other in cards if other != card) for cards in table.rows]
    table.rows[row - 1] = tuple(sorted((*table.rows[row - 1], card)))
    lay(table, play)


def _no_stop(table: Table, play: Play, row: int) -> Phrase | None:
    if len(kit_of(table).stops) == MAX_STOPS:
        return say("At most two rows are blocked at a time.")
    return blocked(table, row)


def _stop(table: Table, play: Play, row: int) -> None:
    kit = kit_of(table)
    arrange(table, kit._replace(stops=tuple(sorted((*kit.stops, row)))))
    lay(table, play)


def _no_positive(table: Table, play: Play, card: int) -> Phrase | None:
    end, row = fits(table, play.card), row_of(table, card)
    if end and table.room(end.row):
        return say(
            "The {card} takes nothing, and “Negative = Positive” is only for a take.",
            card=play.card,
        )
    if card == play.card and has_fifth_row(table):
        return None
    if row is None or (end and row != end.row):
        return say("The {card} is not among the cards to be taken.", card=card)
    return blocked(table, row)


def _positive(table: Table, play: Play, card: int) -> None:
    lay(table, play, row_of(table, card), positive=card)


CARDS = {
    card.kind: card
    for card in (
        SpecialCard(
            kind="fifth_row",
            name=NAMES["fifth_row"],
            summary=say(
                "Your card starts a fifth row. The next to take a row takes their own card too."
            ),
            objection=_no_fifth_row,
            use=_fifth_row,
            stays=True,
        ),
        SpecialCard(
            kind="seven",
            name=NAMES["seven"],
            summary=say("A row holds one more card until it is taken."),
            names=("row",),
            objection=_no_seven,
            use=_seven,
            stays=True,
        ),
        SpecialCard(
            kind="insert",
            name=NAMES["insert"],
            summary=say("Your card goes in front of a row or inside it."),
            names=("row",),
            objection=_no_insert,
            use=_insert,
        ),
        SpecialCard(
            kind="replace",
            name=NAMES["replace"],
            summary=say("Take your card back, and place another at once."),
            names=("card",),
            objection=_no_replace,
            use=_replace,
        ),
        SpecialCard(
            kind="shift",
            name=NAMES["shift"],
            summary=say("First move a card on the table to another row."),
            names=("card", "row"),
            objection=_no_shift,
            use=_shift,
        ),
        SpecialCard(
            kind="stop",
            name=NAMES["stop"],
            summary=say("Block a row until the next take."),
            names=("row",),
            objection=_no_stop,
            use=_stop,
            stays=True,
        ),
        SpecialCard(
            kind="positive",
            name=NAMES["positive"],
            summary=say("One card of the row that you take counts for you."),
            names=("card",),
            objection=_no_positive,
            use=_positive,
        ),
    )
}
