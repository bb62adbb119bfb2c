"""Double and Doublets: some cards come twice, and twins share a place."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from referee.engine import classic
from referee.engine.cards import ALL_CARDS, Cards
from referee.engine.rulebook import End, Ends, Rulebook, Variant
from referee.engine.state import Marker, Play, Rows
from referee.engine.table import Table


def closest(rows: Rows, marker: Marker | None, card: int) -> Ends:
    """A card equal to a row's last card stacks on it."""
    for number, row in enumerate(rows, 1):
        if row[-1] == card:
            return (End(number, "right", stacks=True),)
    return classic.closest(rows, marker, card)


def why(rows: Rows, marker: Marker | None, card: int, end: End) -> str:
    if end.stacks:
        return f"is the twin of the last card in row {end.row}"
    return classic.why(rows, marker, card, end)


def play_turn(table: Table, plays: Sequence[Play]) -> None:
    """Twins revealed together are placed together, and each owner pays half, rounded up."""

    def half(cards: Cards) -> int:
        return (table.game.points(cards) + 1) // 2

    for card, equal in groupby(sorted(plays, key=classic.by_card), classic.by_card):
        first, *others = (play.player for play in equal)
        if not others:
            table.lay(first, card)
            continue
        end, taken = table.aim(first, card, price=half)
        table.put(first, card, end, taken, half(taken))
        table.put(others[0], card, End(end.row, "right", stacks=True), (), half(taken))


def _with_twins(twins: Cards) -> Callable[[Rulebook], Rulebook]:
    deck = tuple(sorted(ALL_CARDS + twins))
    return lambda rulebook: replace(
        rulebook,
        deck=lambda cards_in_hands: deck,
        closest=closest,
        why=why,
        slots=lambda row, marked: len(set(row)),
        play_turn=play_turn,
    )


_RULINGS = (
    "A card that stacks on its twin never takes the row, even a full one.",
    "When twins take a row, the owner listed first chooses it if need be and holds the cards.",
)

DOUBLE = Variant(
    id="double",
    name="Double",
    group="alone",
    summary="Two of every card; twins stack in one place and split what they take.",
    rulings=(*_RULINGS, "At most ten play."),
    change=_with_twins(ALL_CARDS),
)

DOUBLETS = Variant(
    id="doublets",
    name="Doublets",
    group="alone",
    summary="Like Double, but only 11, 22 and so on up to 99 come twice.",
    rulings=_RULINGS,
    change=_with_twins(tuple(range(11, 100, 11))),
)
