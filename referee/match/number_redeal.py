"""Dealing again the cards that one player cannot know, so that a bot can search honestly."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from referee.engine import moves
from referee.engine.position import Hands
from referee.engine.shuffle import MAX_SEED
from referee.match.number_state import NumberMatchState
from referee.match.number_views import hand_view, seen_cards

MatchT = TypeVar("MatchT", bound=NumberMatchState)


def redealt(match: MatchT, player: str, random: Random) -> MatchT:
    """Return a copy with other hidden cards, which looks the same to that player."""
    if match.draft:
        return match.copy()  # Every card lies face up.
    while True:
        twin = _dealt_again(match, player, random)
        # A paused turn is played again from its start, and in it the player may have drawn a
        # special card. Try until they draw the same kind; there are only seven.
        if not match.pause or hand_view(twin, player) == hand_view(match, player):
            return twin


def _dealt_again(match: MatchT, player: str, random: Random) -> MatchT:
    twin, position = match.copy(), match.position
    if not match.picks:  # Drafted hands are no secret: everyone saw them being picked.
        position = position._replace(hands=_new_hands(match, player, random))
    if extras := match.game.rulebook.extras:
        choices = match.turns[-1].choices if match.pause else ()
        by_seat = [[c for c in choices if c.player == name] for name in match.players]
        seat, seed = match.players.index(player), random.randrange(MAX_SEED)
        position = position._replace(extras=extras.redealt(seat, position.extras, by_seat, seed))
    twin.position = position
    if match.pause:
        paused = twin.turns.pop()
        twin.take_turn(paused.plays, paused.choices)
    elif match.game.rulebook.reveal == "together":
        for name, hand in position.known_hands().items():
            if name in match.chosen and name != player:
                twin.chosen[name] = random.choice(moves.legal_cards(match.game, hand))
    return twin


def _new_hands(match: NumberMatchState, player: str, random: Random) -> Hands:
    """Deal the others' unknown cards again, from all the cards that `player` has not seen."""
    unseen = match.game.copies.copy()
    unseen.subtract(seen_cards(match))
    hands = match.position.known_hands()
    shown = match.shown_plays()
    known = {
        name: _known_cards(hand, [play.card for play in shown if play.player == name], unseen)
        for name, hand in hands.items()
    }
    unseen.subtract(hands[player])
    unseen.update(known[player])  # These were among the seen cards, so do not count them twice.
    others = [name for name in hands if name != player]
    needed = sum(len(hands[name]) - len(known[name]) for name in others)
    drawn = random.sample(list(unseen.elements()), needed)
    for name in others:
        missing = len(hands[name]) - len(known[name])
        hands[name], drawn = tuple(sorted(known[name] + drawn[:missing])), drawn[missing:]
    return tuple(hands.values())


def _known_cards(hand: Sequence[int], shown: list[int], unseen: Counter[int]) -> list[int]:
    """List the cards that everyone knows to be in a hand as the turn began.

    They are those `shown` in this turn, and any that were picked up or taken back in sight of all.
    """
    rest = list(hand)
    for card in shown:
        rest.remove(card)
    return shown + [card for card in rest if not unseen[card]]
