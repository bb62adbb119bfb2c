"""A turn with special cards: a player may use one with a card, and exchange one after a take."""

from collections.abc import Iterator, Sequence
from itertools import product

from referee.engine.choices import Offer, Question
from referee.engine.classic import by_card
from referee.engine.events import Placed, TableShown
from referee.engine.faults import Fault, Refusal
from referee.engine.placing import Reason
from referee.engine.state import Choice, Play, Special
from referee.engine.table import Table, first_offer
from referee.engine.variants.special_cards.cards import CARDS
from referee.engine.variants.special_cards.events import Exchanged, SpecialReason, SpecialUsed
from referee.engine.variants.special_cards.rows import lay, set_specials, specials_of
from referee.engine.variants.special_cards.state import COPIES, NAMES, NONE, Kinds
from referee.text.phrases import Phrase, say, sentences

DECLINE = Special(NONE)


def play_turn(table: Table, plays: Sequence[Play]) -> None:
    """Place the cards lowest first, asking each player about special cards along the way."""
    set_specials(table, specials_of(table))
    for play in sorted(plays, key=by_card):
        takes_before = len(table.takes)
        special = _ask_special(table, play)
        _play_with_special(table, play, special)
        placed = None
        if table.events is not None:
            placed = next((e for e in reversed(table.events) if isinstance(e, Placed)), None)
            if placed and special != DECLINE:
                placed.reason = SpecialReason(**vars(placed.reason), special=special)
            table.record(TableShown(table.position()))
        if len(table.takes) > takes_before:
            _offer_exchange(table, play.player, special, play.card, placed)
        elif table.given and (given := table.given.take(play.player, (play.card,), "exchange")):
            message = say("A player may exchange a special card only after taking cards.")
            raise Refusal(Fault("unneeded_choice", given[1], message, play.player))


def _held(table: Table, player: str) -> Kinds | None:
    """Return a player's special cards, or None if they are not known."""
    return specials_of(table).hands[table.players.index(player)]


def _ask_special(table: Table, play: Play) -> Special:
    """Return the special card that a player uses with this card, or `DECLINE`.

    Whoever is known to hold a special card is asked, even if none can be used. Skipping the
    question would tell the others something about that hand.
    """
    if table.given and (given := table.given.take(play.player, (play.card,), "special")):
        special: Special = given[0]
        objection = _objection(table, play, special)
        if table.given.has(play.player, "special"):
            objection = say("A player uses at most one special card in a turn.")
        if objection:
            raise Refusal(Fault("illegal_choice", given[1], objection, play.player))
        return special
    if not (held := _held(table, play.player)):
        return DECLINE
    uses = [
        DECLINE,
        *(use for kind in NAMES if kind in held for use in _legal_uses(table, play, kind)),
    ]
    offers = [_offer(table, play, use) for use in uses]
    index, _ = table.ask(Question(play.player, (play.card,), "special", offers))
    return uses[index]


def _legal_uses(table: Table, play: Play, kind: str) -> Iterator[Special]:
    """Yield every legal use of one kind of special card, naming only cards that are known."""
    in_sight = [play.card, *(card for row in table.rows for card in row)]
    cards = sorted({*in_sight, *(table.hand_of(play.player) or ())})
    values = {"card": cards, "row": range(1, len(table.rows) + 1)}
    card = CARDS[kind]
    for named in product(*(values[name] for name in card.names)):
        if not card.objection(table, play, *named):
            yield Special(kind, **dict(zip(card.names, named, strict=True)))


def _offer(table: Table, play: Play, special: Special) -> Offer:
    """Try a use out on a copy of the table, and offer it with what it would take at the least."""
    trial = Table(table.setup, table.position(), (), (), first_offer)
    set_specials(trial, specials_of(table))
    _play_with_special(trial, play, special)
    if not trial.takes:
        return Offer(special)
    return Offer(special, trial.takes[0].pile, trial.takes[0].points)


def _objection(table: Table, play: Play, special: Special) -> Phrase | None:
    """Say why a player may not use this special card now, or return None if they may."""
    names = CARDS[special.kind].names if special.kind != NONE else ()
    if {*vars(special)} != {"kind", *names}:
        return {
            (): say("This choice needs neither a row nor a card."),
            ("row",): say("This special card needs a row, but no card."),
            ("card",): say("This special card needs a card, but no row."),
        }.get(tuple(names), say("This special card needs both a card and a row."))
    if special.kind == NONE:
        return None
    if (special.row or 0) > len(table.rows):
        return say("There is no row {row}.", row=special.row)
    rule = _not_held(table, play.player, special.kind) or CARDS[special.kind].objection(
        table, play, *(getattr(special, name) for name in names)
    )
    refused = say("{player} cannot use “{name}”.", player=play.player, name=NAMES[special.kind])
    return rule and sentences(refused, rule)


def _not_held(table: Table, player: str, kind: str) -> Phrase | None:
    """Say that a player holds no card of this kind, or return None if they do or might."""
    held = _held(table, player)
    could_hold = held is None and specials_of(table).in_sight(len(table.rows))[kind] < COPIES
    if could_hold or kind in (held or ()):
        return None
    return say("{player} holds no “{name}”.", player=player, name=NAMES[kind])


def _play_with_special(table: Table, play: Play, special: Special) -> None:
    if special.kind == NONE:
        return lay(table, play)
    card = CARDS[special.kind]
    specials = specials_of(table).without(table.players.index(play.player), card.kind)
    table.extras = specials if card.stays else specials.discarding(card.kind)
    table.record(SpecialUsed(play.player, play.card, special))
    return card.use(table, play, *(getattr(special, name) for name in card.names))


def _offer_exchange(
    table: Table, player: str, special: Special, revealed: int, took: Placed | None
) -> None:
    """After a take, let the player discard a special card and draw another.

    A given choice is always followed. The player is asked only if their special cards and the draw
    pile are both known.
    """
    card = _placed_card(special, revealed)
    held = _held(table, player)
    kind = NONE
    if table.given and (given := table.given.take(player, (card,), "exchange")):
        kind, at = given
        if kind != NONE and (objection := _not_held(table, player, kind)):
            raise Refusal(Fault("illegal_choice", at, objection, player))
    elif held and specials_of(table).draw_pile is not None:
        kinds = [NONE, *(kind for kind in NAMES if kind in held)]
        index, _ = table.ask(Question(player, (card,), "exchange", list(map(Offer, kinds))))
        kind = kinds[index]
    if kind == NONE:
        return
    seat = table.players.index(player)
    table.extras = specials_of(table).without(seat, kind).discarding(kind).drawing(seat)
    if took:
        row, reason = (took.row, took.row_after), Reason("exchange")
        table.record(Exchanged(player, card, *row, "exchange", reason, kind=kind))
        table.record(TableShown(table.position()))


def _placed_card(special: Special | None, revealed: int) -> int:
    """Return the card that goes on the table: the revealed one, unless it was replaced."""
    return special.card if special and special.kind == "replace" and special.card else revealed


def cards_placed(plays: Sequence[Play], choices: Sequence[Choice]) -> Sequence[Play]:
    """Return a turn's plays with each replaced card swapped for its replacement."""
    specials = {choice.player: choice.special for choice in choices if choice.special}
    return [Play(p.player, _placed_card(specials.get(p.player), p.card)) for p in plays]


def is_positive(choice: Choice) -> bool:
    """Return whether a choice uses "Negative = Positive", which can give points back."""
    return choice.special is not None and choice.special.kind == "positive"
