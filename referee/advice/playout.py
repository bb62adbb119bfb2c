"""Playing out one guess at the hidden hands, once for each card that could be played now."""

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

# What one turn of a sample leads to, by the player's card and the position before it.
Known = dict[tuple[int, Position], TurnResult]
_EXAMPLES = 7


class Playouts:
    """Every card meets the same guesses, so luck largely cancels out between them."""

    def __init__(self, view: View, outlooks: Mapping[int, Outlook], seed: int) -> None:
        self.view = view
        self._random = Random(seed)
        self._risks = {card: outlook.risk for card, outlook in outlooks.items()}
        # By card, the first few sampled turns in which it took a row at once.
        self.costly_turns: dict[int, list[Sequence[Play]]] = {card: [] for card in view.hand}
        # A playout ends with the hand, so it need not count turns.
        self._start = view.position._replace(turns_played=None)
        self._seat = view.position.players.index(view.player)
        self._own = [Play(view.player, card) for card in view.hand]
        self._others = [
            {card: Play(other, card) for card in view.unseen}
            for other in view.position.players
            if other != view.player
        ]

    def sample(self, cards: Sequence[int]) -> Iterator[tuple[int, bool]]:
        """Per card: the points that it leads to, and whether it takes a row at once."""
        turns = list(zip(*self._hidden_hands(), strict=True))
        order = self._random.sample(self._own, len(self._own))
        known: list[Known] = [{} for _ in turns]
        for card in cards:
            yield self._play_out(_leading_with(card, order), turns, known)

    def _hidden_hands(self) -> Iterator[Sequence[Play]]:
        """Each opponent's cards, in the order played."""
        size = len(self._own)
        hidden = self._random.sample(self.view.unseen, size * len(self._others))
        for seat, plays in enumerate(self._others):
            cards = hidden[seat * size : (seat + 1) * size]
            hand = [plays[card] for card in cards]
            if self._random.random() < _CAUTIOUS_SHARE:
                hand = _leading_with(min(cards, key=self._risks.__getitem__), hand)
            yield hand

    def _play_out(
        self, own: Sequence[Play], turns: Sequence[Sequence[Play]], known: Sequence[Known]
    ) -> tuple[int, bool]:
        """A sample's playouts differ in two turns only, so they often reach the same table."""
        game, position, seat = self.view.game, self._start, self._seat
        costs = []
        for play, others, outcomes in zip(own, turns, known, strict=True):
            key = play.card, position
            if not (outcome := outcomes.get(key)):
                outcome = outcomes[key] = advance(game, position, (play, *others), (), cheapest)
            position = outcome.position
            costs.append(outcome.points[seat])
        if costs[0] and len(examples := self.costly_turns[own[0].card]) < _EXAMPLES:
            examples.append((own[0], *turns[0]))
        return sum(costs), costs[0] > 0


def _leading_with(card: int, hand: Sequence[Play]) -> list[Play]:
    """A swap, so that the other turns stay as they are whichever card leads."""
    first = next(index for index, play in enumerate(hand) if play.card == card)
    swapped = list(hand)
    swapped[0], swapped[first] = swapped[first], swapped[0]
    return swapped
