"""A turn with special cards: one may come with each card, and one be exchanged after each take."""

from collections.abc import Iterator, Sequence
from itertools import product

from referee.engine.choices import Offer, Question
from referee.engine.classic import by_card
from referee.engine.events import Placed, Shown
from referee.engine.faults import Fault, Refusal
from referee.engine.placing import Reason
from referee.engine.state import Choice, Play, Special
from referee.engine.table import Table, first_offer
from referee.engine.variants.special_cards.cards import CARDS
from referee.engine.variants.special_cards.events import Exchanged, SpecialReason, Used
from referee.engine.variants.special_cards.kit import COPIES, NAMES, NONE, Kinds
from referee.engine.variants.special_cards.rows import arrange, kit_of, lay
from referee.text.phrases import Phrase, say, sentences

DECLINE = Special(NONE)


def play_turn(table: Table, plays: Sequence[Play]) -> None:
    arrange(table, kit_of(table))
    for play in sorted(plays, key=by_card):
        takes_before, special = len(table.takes), _special(table, play)
        _play(table, play, special)
        placed = None
        if table.events is not None:
            placed = next((e for e in reversed(table.events) if isinstance(e, Placed)), None)
            if placed and special != DECLINE:
                placed.reason = SpecialReason(**vars(placed.reason), special=special)
            table.record(Shown(table.position()))
        if len(table.takes) > takes_before:
            _exchange(table, play.player, special, play.card, placed)
        elif table.given and (given := table.given.take(play.player, (play.card,), "exchange")):
            message = say("A special card is exchanged only after a take.")
            raise Refusal(Fault("unneeded_choice", given[1], message, play.player))


def _held(table: Table, player: str) -> Kinds | None:
    return kit_of(table).hands[table.players.index(player)]


def _special(table: Table, play: Play) -> Special:
    """Whoever is known to hold one is asked, even if none fits: silence would tell the others."""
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
        *(use for kind in NAMES if kind in held for use in _uses(table, play, kind)),
    ]
    offers = [_offer(table, play, use) for use in uses]
    index, _ = table.ask(Question(play.player, (play.card,), "special", offers))
    return uses[index]


def _uses(table: Table, play: Play, kind: str) -> Iterator[Special]:
    """Every legal use of one kind, with the cards that are known."""
    in_sight = [play.card, *(card for row in table.rows for card in row)]
    cards = sorted({*in_sight, *(table.hand_of(play.player) or ())})
    values = {"card": cards, "row": range(1, len(table.rows) + 1)}
    card = CARDS[kind]
    for named in product(*(values[name] for name in card.names)):
        if not card.objection(table, play, *named):
            yield Special(kind, **dict(zip(card.names, named, strict=True)))


def _offer(table: Table, play: Play, special: Special) -> Offer:
    """With what the card then takes; the cheapest row, if there is a choice."""
    trial = Table(table.setup, table.position(), (), (), first_offer)
    arrange(trial, kit_of(table))
    _play(trial, play, special)
    return Offer(special, *trial.takes[0][1:]) if trial.takes else Offer(special)


def _objection(table: Table, play: Play, special: Special) -> Phrase | None:
    names = CARDS[special.kind].names if special.kind != NONE else ()
    if {*vars(special)} != {"kind", *names}:
        return {
            (): say("Neither a row nor a card is named with this choice."),
            ("row",): say("This special card names a row, and no card."),
            ("card",): say("This special card names a card, and no row."),
        }.get(tuple(names), say("This special card names both a card and a row."))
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
    held = _held(table, player)
    could_hold = held is None and kit_of(table).in_sight(len(table.rows))[kind] < COPIES
    if could_hold or kind in (held or ()):
        return None
    return say("{player} holds no “{name}”.", player=player, name=NAMES[kind])


def _play(table: Table, play: Play, special: Special) -> None:
    if special.kind == NONE:
        return lay(table, play)
    card = CARDS[special.kind]
    kit = kit_of(table).without(table.players.index(play.player), card.kind)
    table.extras = kit if card.stays else kit.discarding(card.kind)
    table.record(Used(play.player, play.card, special))
    return card.use(table, play, *(getattr(special, name) for name in card.names))


def _exchange(
    table: Table, player: str, special: Special, revealed: int, took: Placed | None
) -> None:
    """The taker may discard a special card and draw another; asked only if both are known."""
    card, held, kind = _placed_card(special, revealed), _held(table, player), NONE
    if table.given and (given := table.given.take(player, (card,), "exchange")):
        kind, at = given
        if kind != NONE and (objection := _not_held(table, player, kind)):
            raise Refusal(Fault("illegal_choice", at, objection, player))
    elif held and kit_of(table).draw_pile is not None:
        kinds = [NONE, *(kind for kind in NAMES if kind in held)]
        index, _ = table.ask(Question(player, (card,), "exchange", list(map(Offer, kinds))))
        kind = kinds[index]
    if kind == NONE:
        return
    seat = table.players.index(player)
    table.extras = kit_of(table).without(seat, kind).discarding(kind).drawing(seat)
    if took:
        row, reason = (took.row, took.row_after), Reason("exchange")
        table.record(Exchanged(player, card, *row, "exchange", reason, kind=kind))
        table.record(Shown(table.position()))


def _placed_card(special: Special | None, revealed: int) -> int:
    return special.card if special and special.kind == "replace" and special.card else revealed


def cards_placed(plays: Sequence[Play], choices: Sequence[Choice]) -> Sequence[Play]:
    specials = {choice.player: choice.special for choice in choices if choice.special}
    return [Play(p.player, _placed_card(specials.get(p.player), p.card)) for p in plays]


def is_positive(choice: Choice) -> bool:
    return choice.special is not None and choice.special.kind == "positive"
