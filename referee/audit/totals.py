"""Using a game's final claim to settle rounds that their own claims leave open."""

from collections.abc import Callable, Sequence
from operator import add

from referee.audit.ways import Budget, Score


class Totals:
    """Every total that one possible score from each round can add up to."""

    def __init__(
        self,
        before: Score,
        rounds: Sequence[Sequence[Score]],
        is_over: Callable[[int, Score], bool],
        budget: Budget,
    ) -> None:
        self._rounds = rounds
        self._starts: list[set[Score]] = []
        self.possible = {before}
        for played, scores in enumerate(rounds):
            # They played on, so prefer the totals with which the game was not over.
            starts = {total for total in self.possible if not is_over(played, total)}
            self._starts.append(starts or self.possible)
            if len(self._starts[-1]) > 1 and len(scores) > 1:
                budget.spend(len(self._starts[-1]) * len(scores))
            else:  # Adding one score to each total is far less work than trying a turn.
                budget.spend(len(self._starts[-1]) // 10)
            self.possible = {_plus(start, score) for start in self._starts[-1] for score in scores}

    def leading_to(self, totals: set[Score]) -> list[list[Score]]:
        """Round by round, the scores that can lead to one of these totals."""
        kept = []
        for starts, scores in zip(reversed(self._starts), reversed(self._rounds), strict=True):
            pairs = [(t, score) for score in scores for t in starts if _plus(t, score) in totals]
            kept.append(list(dict.fromkeys(score for _, score in pairs)))
            totals = {start for start, _ in pairs}
        return kept[::-1]


def _plus(total: Score, score: Score) -> Score:
    return tuple(map(add, total, score))
