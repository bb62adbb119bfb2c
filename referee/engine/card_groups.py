"""Checking that all the cards in a request can come from one deck."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from typing import NamedTuple

from referee.engine.faults import Fault, pointer
from referee.engine.setup import Setup
from referee.engine.state import CardsByPlayer, Play, Rows
from referee.text.phrases import Phrase, listing, plural, say, say_in


class Location(NamedTuple):
    """Where a card shows: its JSON pointer, that place in words, and whose card it is."""

    pointer: str
    name: Phrase
    owner: str | None = None


class CardGroup(NamedTuple):
    """Cards that lie in one kind of place, such as all the rows or all the hands.

    `locations` says where each of them is, in the same order. It is a function, so that this work
    is done only when there is a fault to report.
    """

    cards: Sequence[int]
    locations: Callable[[], Iterable[Location]]


def _locations(cards: Sized, name: Phrase, at: str, owner: str | None = None) -> Iterator[Location]:
    return (Location(f"{at}/{index}", name, owner) for index in range(len(cards)))


def list_group(cards: Sequence[int], name: Phrase, *path: str | int) -> CardGroup:
    """Group a plain list of cards, which is found at `path` and called `name` in messages."""
    return CardGroup(cards, lambda: _locations(cards, name, pointer(*path)))


def row_group(rows: Rows, *path: str | int) -> CardGroup:
    """Group the cards in the rows, which are found at `path`."""

    def locations() -> Iterator[Location]:
        for index, row in enumerate(rows):
            yield from _locations(row, say("row {row}", row=index + 1), pointer(*path, index))

    return CardGroup([card for row in rows for card in row], locations)


def player_group(held: CardsByPlayer, name: Callable[[str], Phrase], *path: str | int) -> CardGroup:
    """Group the players' hands or piles. `name` says what to call one player's in messages."""

    def locations() -> Iterator[Location]:
        for player, cards in held.items():
            yield from _locations(cards, name(player), pointer(*path, player), player)

    return CardGroup([card for cards in held.values() for card in cards], locations)


def hand_of(player: str) -> Phrase:
    return say_in("where a card is", "{player}'s hand", player=player)


def pile_of(player: str) -> Phrase:
    return say_in("where a card is", "{player}'s pile", player=player)


def card_of(player: str, turn: int | None = None) -> Phrase:
    if turn is None:
        return say_in("where a card is", "{player}'s card", player=player)
    return say("{player}'s card in turn {turn}", player=player, turn=turn)


def play_group(
    hands: CardsByPlayer, plays: Sequence[Play], *path: str | int, turn: int | None = None
) -> CardGroup:
    """Group the played cards that are not already counted as part of a known hand."""
    unaccounted: dict[int, Play] = {}
    playing: set[str] = set()
    for index, play in enumerate(plays):
        if (hand := hands.get(play.player)) is None:
            unaccounted[index] = play
        elif play.player not in playing:
            playing.add(play.player)
        elif plays[: index + 1].count(play) > max(1, hand.count(play.card)):
            unaccounted[index] = play  # The same card is played more often than it is held.

    def locations() -> Iterator[Location]:
        for index, play in unaccounted.items():
            yield Location(pointer(*path, index, "card"), card_of(play.player, turn), play.player)

    return CardGroup([play.card for play in unaccounted.values()], locations)


def swap_group(
    hands: CardsByPlayer, plays: Sequence[Play], placed: Sequence[Play], *path: str | int
) -> CardGroup:
    """Group the cards that a "Replace" special card brings out of a hand that is not known.

    `plays` are the cards that were revealed, and `placed` those that went on the table instead.
    """
    brought = [play for play in placed if play not in plays and play.player not in hands]
    return CardGroup(
        [play.card for play in brought],
        lambda: (Location(pointer(*path), card_of(play.player), play.player) for play in brought),
    )


def cards_of(groups: Iterable[CardGroup]) -> list[int]:
    return [card for group in groups for card in group.cards]


def card_faults(setup: Setup, groups: Sequence[CardGroup]) -> Iterator[Fault]:
    """Find each card that is not in the deck, or that shows more often than the deck has it.

    The fault points to the surplus copy, so put the most trusted groups first.
    """
    cards = cards_of(groups)
    # The first test is a quick one for the usual case: all different, and all in the deck.
    if len(setup.copies.keys() & cards) == len(cards) or Counter(cards) <= setup.copies:
        return
    sightings: dict[int, list[Phrase]] = defaultdict(list)
    locations = (place for group in groups for place in group.locations())
    for card, (at, name, owner) in zip(cards, locations, strict=True):
        copies = setup.copies[card]
        if copies == 0:
            yield Fault("card_not_in_deck", at, _not_in_deck(setup, card, name), owner)
        elif len(sightings[card]) == copies:
            yield Fault("duplicate_card", at, _too_often(card, [*sightings[card], name]), owner)
        else:
            sightings[card].append(name)


def _not_in_deck(setup: Setup, card: int, place: Phrase) -> Phrase:
    return say(
        "The {card} ({place}) is not in this deck, which runs from {lowest} to {highest}.",
        card=card,
        place=place,
        lowest=setup.deck[0],
        highest=setup.deck[-1],
    )


def _too_often(card: int, locations: Sequence[Phrase]) -> Phrase:
    return plural(
        "The deck has the {card} only once, but it appears more often: {places}.",
        "The deck has the {card} only {count} times, but it appears more often: {places}.",
        len(locations) - 1,
        card=card,
        places=listing(locations),
    )
