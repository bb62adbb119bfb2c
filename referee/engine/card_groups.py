"""Checking that the cards in sight can all come from one deck."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from typing import NamedTuple

from referee.engine.faults import Fault, pointer
from referee.engine.setup import Setup
from referee.engine.state import CardsByPlayer, Play, Rows
from referee.text.phrases import Phrase, listing, plural, say, say_in


class Place(NamedTuple):
    pointer: str
    name: Phrase
    owner: str | None = None


class CardGroup(NamedTuple):
    """Cards of one kind. Their `places`, in the same order, are worked out only for a fault."""

    cards: Sequence[int]
    places: Callable[[], Iterable[Place]]


def _places(cards: Sized, name: Phrase, at: str, owner: str | None = None) -> Iterator[Place]:
    return (Place(f"{at}/{index}", name, owner) for index in range(len(cards)))


def list_group(cards: Sequence[int], name: Phrase, *path: str | int) -> CardGroup:
    return CardGroup(cards, lambda: _places(cards, name, pointer(*path)))


def row_group(rows: Rows, *path: str | int) -> CardGroup:
    def places() -> Iterator[Place]:
        for index, row in enumerate(rows):
            yield from _places(row, say("row {row}", row=index + 1), pointer(*path, index))

    return CardGroup([card for row in rows for card in row], places)


def player_group(held: CardsByPlayer, name: Callable[[str], Phrase], *path: str | int) -> CardGroup:
    def places() -> Iterator[Place]:
        for player, cards in held.items():
            yield from _places(cards, name(player), pointer(*path, player), player)

    return CardGroup([card for cards in held.values() for card in cards], places)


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
    """The played cards that no known hand accounts for."""
    loose, playing = {}, set()
    for index, play in enumerate(plays):
        if (hand := hands.get(play.player)) is None:
            loose[index] = play
        elif play.player not in playing:
            playing.add(play.player)
        elif plays[: index + 1].count(play) > max(1, hand.count(play.card)):
            loose[index] = play

    def places() -> Iterator[Place]:
        for index, play in loose.items():
            yield Place(pointer(*path, index, "card"), card_of(play.player, turn), play.player)

    return CardGroup([play.card for play in loose.values()], places)


def swap_group(
    hands: CardsByPlayer, plays: Sequence[Play], placed: Sequence[Play], *path: str | int
) -> CardGroup:
    """The cards that choices bring from unknown hands, in place of those revealed."""
    brought = [play for play in placed if play not in plays and play.player not in hands]
    return CardGroup(
        [play.card for play in brought],
        lambda: (Place(pointer(*path), card_of(play.player), play.player) for play in brought),
    )


def cards_of(groups: Iterable[CardGroup]) -> list[int]:
    return [card for group in groups for card in group.cards]


def card_faults(setup: Setup, groups: Sequence[CardGroup]) -> Iterator[Fault]:
    """A card that shows too often is blamed where it shows last."""
    cards = cards_of(groups)
    if len(setup.copies.keys() & cards) == len(cards) or Counter(cards) <= setup.copies:
        return
    sightings: dict[int, list[Phrase]] = defaultdict(list)
    places = (place for group in groups for place in group.places())
    for card, (at, name, owner) in zip(cards, places, strict=True):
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


def _too_often(card: int, places: Sequence[Phrase]) -> Phrase:
    return plural(
        "The deck has the {card} only once, but it shows more often: {places}.",
        "The deck has the {card} only {count} times, but it shows more often: {places}.",
        len(places) - 1,
        card=card,
        places=listing(places),
    )
