"""Double and Doublets: some cards come twice, and twins share a place."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from referee.engine import classic
from referee.engine.cards import ALL_CARDS, Cards
from referee.engine.faults import Fault, pointer
from referee.engine.placing import End, Ends, Reason
from referee.engine.rulebook import Rulebook, Variant
from referee.engine.setup import Setup
from referee.engine.state import Marker, Play, Rows
from referee.engine.table import Table
from referee.text.phrases import say, say_in


def closest(rows: Rows, marker: Marker | None, card: int) -> Ends:
    """Stack a card on its twin if that ends a row, and otherwise place it as usual."""
    for number, row in enumerate(rows, 1):
        if row[-1] == card:
            return (End(number, "right", stacks=True),)
    return classic.closest(rows, marker, card)


def explain(rows: Rows, marker: Marker | None, card: int, end: End) -> Reason:
    return Reason("twin", card) if end.stacks else classic.explain(rows, marker, card, end)


def play_turn(table: Table, plays: Sequence[Play]) -> None:
    """Place the cards lowest first, and twins together. Each owner pays half a take, rounded up."""

    def half(cards: Cards) -> int:
        return (table.setup.points(cards) + 1) // 2

    for card, equal in groupby(sorted(plays, key=classic.by_card), classic.by_card):
        owners = [play.player for play in equal]
        if len(owners) == 1:
            table.lay(owners[0], card)
            continue
        first, second = sorted(owners, key=table.players.index)
        end, taken = table.aim(first, card, price=half)
        on_twin = End(end.row, "right", stacks=True)
        # The first owner holds the cards that are taken, and the second only pays.
        for owner, to, cards in (first, end, taken), (second, on_twin, ()):
            table.put(owner, card, to, cards)
            if taken:
                table.charge(owner, cards, half(taken), share_of=table.setup.points(taken))


def table_faults(setup: Setup, rows: Rows) -> Iterator[Fault]:
    """Check that no two rows end in twins, since the second would have stacked on the first."""
    lasts = [row[-1] for row in rows]
    for index, last in enumerate(lasts):
        if last in lasts[:index] and setup.copies[last] > 1:
            message = say(
                "Two rows end in {card}, but the second {card} stacks on the first.", card=last
            )
            yield Fault("inconsistent_state", pointer("rows", index), message)


def _with_twins(twins: Cards) -> Callable[[Rulebook], Rulebook]:
    """Return the change to the rules for a deck that has these cards twice."""
    deck = tuple(sorted(ALL_CARDS + twins))
    return lambda rulebook: replace(
        rulebook,
        deck=lambda cards_in_hands: deck,
        closest=closest,
        explain=explain,
        slots=lambda row, marked: len(set(row)),
        table_faults=table_faults,
        play_turn=play_turn,
        points_follow_cards=False,
        spare_cards=True,
    )


_RULINGS = (
    say("A card that stacks on its twin never takes the row, even a full one."),
    say(
        "When twins take a row, the player listed first keeps the cards, and chooses the row if "
        "there is a choice."
    ),
)

DOUBLE = Variant(
    id="double",
    name=say_in("way to play", "Double"),
    group="alone",
    summary=say(
        "Every card comes twice. Twins share one place in a row, and split the points that they "
        "take."
    ),
    rulings=(*_RULINGS, say("At most ten people can play.")),
    change=_with_twins(ALL_CARDS),
)

DOUBLETS = Variant(
    id="doublets",
    name=say_in("way to play", "Doublets"),
    group="alone",
    summary=say("Like Double, but only 11, 22 and so on up to 99 come twice."),
    rulings=_RULINGS,
    change=_with_twins(tuple(range(11, 100, 11))),
)
