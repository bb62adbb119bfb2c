"""Guessing at the hidden hands, and playing the rest of the round out with each possible card."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from referee.advice.outlook import Outlook
from referee.advice.view import View
from referee.engine.position import Position
from referee.engine.state import Play
from referee.engine.step import TurnResult, advance
from referee.engine.table import cheapest

# How often an opponent picks the safest card for this turn. A greater share does better against
# careful players and worse against careless ones; this one costs almost nothing against either.
_CAUTIOUS_SHARE = 0.25

# Remembers what one turn of a sample led to, by the player's card and the position before it.
TurnCache = dict[tuple[int, Position], TurnResult]
# How many examples of a card taking a row are kept, to work out the usual reason from.
_MAX_COSTLY_TURNS = 7


class Playouts:
    """Draws samples of how the round could go on, for one player's view.

    In one sample all the player's cards are tried against the same guessed hands, so that luck
    largely cancels out when they are compared.
    """

    def __init__(self, view: View, outlooks: Mapping[int, Outlook], seed: int) -> None:
        self.view = view
        self._random = Random(seed)
        self._risks = {card: outlook.risk for card, outlook in outlooks.items()}
        # By card, the first few sampled turns in which it took a row at once.
        self.costly_turns: dict[int, list[Sequence[Play]]] = {card: [] for card in view.hand}
        # A playout ends when the hand is empty, so the position need not count the turns.
        self._start = view.position._replace(turns_played=None)
        self._seat = view.position.players.index(view.player)
        self._own = [Play(view.player, card) for card in view.hand]
        self._others = [
            {card: Play(other, card) for card in view.unseen}
            for other in view.position.players
            if other != view.player
        ]

    def sample(self, cards: Sequence[int]) -> Iterator[tuple[int, bool]]:
        """Guess the hidden hands once, and play the round out with each of these cards first.

        Yield for each card the points that it led to, and whether it took a row at once.
        """
        turns = list(zip(*self._hidden_hands(), strict=True))
        order = self._random.sample(self._own, len(self._own))
        caches: list[TurnCache] = [{} for _ in turns]
        for card in cards:
            yield self._play_out(_with_card_first(card, order), turns, caches)

    def _hidden_hands(self) -> Iterator[Sequence[Play]]:
        """Deal each opponent a hand from the unseen cards, in the order in which it is played."""
        size = len(self._own)
        hidden = self._random.sample(self.view.unseen, size * len(self._others))
        for seat, plays in enumerate(self._others):
            cards = hidden[seat * size : (seat + 1) * size]
            hand = [plays[card] for card in cards]
            if self._random.random() < _CAUTIOUS_SHARE:
                hand = _with_card_first(min(cards, key=self._risks.__getitem__), hand)
            yield hand

    def _play_out(
        self, own: Sequence[Play], turns: Sequence[Sequence[Play]], caches: Sequence[TurnCache]
    ) -> tuple[int, bool]:
        """Play the round out. Return the player's points, and whether the first card cost any.

        `own` is the player's card for each turn, and `turns` the opponents'. The playouts of one
        sample differ in only two turns and often reach the same table, so each turn has a cache.
        """
        game, position, seat = self.view.game, self._start, self._seat
        costs = []
        for play, others, cache in zip(own, turns, caches, strict=True):
            key = play.card, position
            if not (result := cache.get(key)):
                result = cache[key] = advance(game, position, (play, *others), (), cheapest)
            position = result.position
            costs.append(result.points[seat])
        if costs[0] and len(examples := self.costly_turns[own[0].card]) < _MAX_COSTLY_TURNS:
            examples.append((own[0], *turns[0]))
        return sum(costs), costs[0] > 0


def _with_card_first(card: int, hand: Sequence[Play]) -> list[Play]:
    """Swap this card with the first in the hand, which leaves all other turns as they are."""
    first = next(index for index, play in enumerate(hand) if play.card == card)
    swapped = list(hand)
    swapped[0], swapped[first] = swapped[first], swapped[0]
    return swapped
