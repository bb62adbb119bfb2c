"""Using a game's final claim to settle rounds that their own claims leave open."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from operator import add

from referee.audit import findings as found
from referee.audit.diagnosis.wrong_points import fitting_swaps, swap
from referee.audit.record import Record
from referee.audit.rounds.outcome import RoundAudit
from referee.audit.search.branches import Budget, BudgetExhausted, Score, agreed
from referee.engine.game import Game
from referee.engine.result import game_result
from referee.scoring.claims import final_stranger_findings, known, stands_for
from referee.scoring.ledger import Ledger
from referee.scoring.report import Finding
from referee.scoring.scorer import NumberScorer


def _plus(total: Score, score: Score) -> Score:
    return tuple(map(add, total, score))


class Totals:
    """Every total that the rounds can add up to, and which of them fit the final claim.

    There are none if there is no such claim, or nothing sound to hold it against.
    """

    def __init__(
        self, game: Game, record: Record, outcomes: Sequence[RoundAudit], budget: Budget
    ) -> None:
        self.game, self.players, self.claim = game, record.players, record.claimed
        self.outcomes = outcomes
        self._starts: list[set[Score]] = []
        results = [outcome.result(with_turns=False) for outcome in outcomes]
        ledger = Ledger(NumberScorer(game), record.players, record.scores_before, results)
        self._miscounted = ledger.miscounted
        self.possible: set[Score] = set()
        claimed = self.claim.scores or self.claim.winners is not None
        strangers = final_stranger_findings(self.claim, self.players, "")
        if claimed and not strangers and all(line.counted for line in ledger.rounds):
            before = tuple(record.scores_before.get(player, 0) for player in self.players)
            with suppress(BudgetExhausted):
                self.possible = self._add_up(before, budget)
        self._scored = {t for t in self.possible if self._claim_allows(self._by_name(t))}
        self.fitting = set(filter(self._winners_fit, self._scored))

    def _add_up(self, before: Score, budget: Budget) -> set[Score]:
        totals = {before}
        for played, outcome in enumerate(self.outcomes):
            # They played on, so prefer the totals with which the game was not over.
            starts = {total for total in totals if not self._is_over(played, total)} or totals
            scores = self._possible_scores(outcome)
            if len(starts) > 1:
                budget.spend(len(starts) * len(scores))
            self._starts.append(starts)
            totals = {_plus(start, score) for start in starts for score in scores}
        return totals

    def _by_name(self, total: Score) -> dict[str, int]:
        return dict(zip(self.players, total, strict=True))

    def _is_over(self, played: int, total: Score) -> bool:
        """Return whether these totals end the game. An absent player's total cannot end it."""
        totals = self._by_name(total)
        playing = self.outcomes[max(0, played - 1)].round.players
        return bool(self.game.is_over(played, {player: totals[player] for player in playing}))

    def _possible_scores(self, outcome: RoundAudit) -> dict[Score, Score]:
        """Map each score that a round can give, with 0 added for absent players, to that score."""
        playing, scores = outcome.round.players, outcome.possible_scores()
        if len(playing) == len(self.players):
            return {score: score for score in scores}
        possible = {}
        for score in scores:
            points = dict(zip(playing, score, strict=True))
            possible[tuple(points.get(player, 0) for player in self.players)] = score
        return possible

    def _claim_allows(self, totals: Mapping[str, int]) -> bool:
        return all(
            totals[player] in stands_for(score, self._miscounted[player])
            for player, score in self.claim.scores.items()
            if player in totals
        )

    def _winners_fit(self, total: Score) -> bool:
        complete = self.outcomes[-1].complete
        if self.claim.winners is None or complete is None or any(self._miscounted.values()):
            return True
        over = complete and self._is_over(len(self.outcomes), total)
        left = self.outcomes[-1].round.recorded.absent
        result = game_result(self._by_name(total), over=over, left=left)
        return set(self.claim.winners) == set(result.winners)

    def narrow_the_rounds(self) -> None:
        """Keep in each round the scores that can lead to a fitting total."""
        totals = self.fitting
        for starts, outcome in zip(reversed(self._starts), reversed(self.outcomes), strict=True):
            scores = self._possible_scores(outcome)
            pairs = [(t, score) for score in scores for t in starts if _plus(t, score) in totals]
            outcome.narrow(dict.fromkeys(scores[score] for _, score in pairs))
            totals = {start for start, _ in pairs}

    def certain(self) -> Mapping[str, int]:
        """The totals that are the same in every way left."""
        return known(dict(zip(self.players, agreed(self.fitting or self.possible), strict=False)))

    def findings(self, *, blame: bool) -> list[Finding]:
        """Why no way fits. With `blame`, a certain total that is wrong is left to the ledger."""
        if self.fitting or not self.possible:
            return []
        if self._scored:
            return [found.no_way_wins(self.claim.winners)]
        if blame and not self._claim_allows(self.certain()):
            return []
        finding = found.no_way_totals(self.claim.scores)
        if len(swaps := fitting_swaps(self.claim.scores, self.players, self.possible)) == 1:
            found.add_cause(finding, swap(*swaps[0]))
        return [finding]
