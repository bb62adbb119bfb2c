"""Playing out one guess at the hidden hands, once for each card that could be played now."""

from collections.abc import Iterator, Sequence
from random import Random

from referee.advice.view import View
from referee.engine.state import Play
from referee.engine.table import Question, Table, always


class ThriftyTable(Table):
    """A table at which everyone takes the cheapest row, the marker's landing included."""

    def __init__(self, view: View) -> None:
        super().__init__(view.game, view.rows, view.marker, always(0))

    def ask(self, question: Question) -> int:
        offers = question.offers
        if self.full_cost(question, 0) == offers[0].points:
            return 0
        return min(range(len(offers)), key=lambda index: self.full_cost(question, index))


class Playouts:
    """Every card meets the same guesses, so luck largely cancels out between them."""

    def __init__(self, view: View, seed: int) -> None:
        self.view = view
        self._random = Random(seed)
        self._seat = view.players.index(view.player)
        self._own = [Play(view.player, card) for card in view.hand]
        self._others = [
            {card: Play(other, card) for card in view.unseen}
            for other in view.players
            if other != view.player
        ]

    def sample(self, cards: Sequence[int]) -> Iterator[tuple[int, bool]]:
        """Per card: the points that it leads to, and whether it takes a row at once."""
        hidden = iter(self._random.sample(self.view.unseen, len(self._own) * len(self._others)))
        turns = [[plays[next(hidden)] for plays in self._others] for _ in self._own]
        order = self._random.sample(self._own, len(self._own))
        for card in cards:
            first = next(index for index, play in enumerate(order) if play.card == card)
            # Swapping leaves the other turns as they are for every card.
            own = list(order)
            own[0], own[first] = own[first], own[0]
            yield self._play_out(own, turns)

    def _play_out(self, own: Sequence[Play], turns: Sequence[Sequence[Play]]) -> tuple[int, bool]:
        view, seat = self.view, self._seat
        table = ThriftyTable(view)
        play_turn, takes_now = view.game.rulebook.play_turn, None
        for play, others in zip(own, turns, strict=True):
            play_turn(table, [*others[:seat], play, *others[seat:]])
            if takes_now is None:
                takes_now = any(take.player == view.player for take in table.takes)
        points = sum(take.points for take in table.takes if take.player == view.player)
        return points, bool(takes_now)
