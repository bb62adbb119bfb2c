"""Using a game's claimed totals and winners to choose among the branches of its rounds."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from operator import add

from referee.audit import findings as wording
from referee.audit.diagnosis.wrong_points import fitting_swaps, swap_cause
from referee.audit.record import Record
from referee.audit.rounds.round_audit import RoundAudit
from referee.audit.search.branches import Budget, BudgetExhausted, Score, agreed
from referee.engine.game import Game
from referee.engine.result import game_result
from referee.scoring.claims import final_stranger_findings, known, true_points_allowed
from referee.scoring.ledger import Ledger
from referee.scoring.report import Finding
from referee.scoring.scorer import NumberScorer


def _plus(total: Score, score: Score) -> Score:
    return tuple(map(add, total, score))


class PossibleTotals:
    """The final totals that the rounds' branches can add up to, and which of them fit the claim.

    `possible` and `fitting` are both empty if nothing is claimed, if a round's points are unknown,
    or if there are too many totals to try.
    """

    def __init__(
        self, game: Game, record: Record, audits: Sequence[RoundAudit], budget: Budget
    ) -> None:
        self.game, self.players, self.claim = game, record.players, record.claimed
        self.audits = audits
        # For each round, the totals that it can start from.
        self._starts: list[set[Score]] = []
        entries = [audited.entry(with_turns=False) for audited in audits]
        ledger = Ledger(NumberScorer(game), record.players, record.scores_before, entries)
        self._miscounted = ledger.miscounted
        self.possible: set[Score] = set()
        claimed = self.claim.scores or self.claim.winners is not None
        strangers = final_stranger_findings(self.claim, self.players, "")
        if claimed and not strangers and all(one.counted for one in ledger.rounds):
            before = tuple(record.scores_before.get(player, 0) for player in self.players)
            with suppress(BudgetExhausted):
                self.possible = self._add_up(before, budget)
        # Those that fit the claimed totals, and of these, those that fit the claimed winners too.
        self._scored = {t for t in self.possible if self._claim_allows(self._by_name(t))}
        self.fitting = set(filter(self._winners_fit, self._scored))

    def _add_up(self, before: Score, budget: Budget) -> set[Score]:
        """Add each round's possible scores to each possible total, and return the final ones."""
        totals = {before}
        for played, audited in enumerate(self.audits):
            # This round was played, so prefer the totals that had not already ended the game.
            starts = {total for total in totals if not self._is_over(played, total)} or totals
            scores = self._possible_scores(audited)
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
        playing = self.audits[max(0, played - 1)].round.players
        return bool(self.game.is_over(played, {player: totals[player] for player in playing}))

    def _possible_scores(self, audited: RoundAudit) -> dict[Score, Score]:
        """Return a round's possible scores, in a form that can be added to everybody's totals.

        Each key has a 0 put in for every absent player. Its value is the round's own score.
        """
        playing, scores = audited.round.players, audited.possible_scores()
        if len(playing) == len(self.players):
            return {score: score for score in scores}
        possible = {}
        for score in scores:
            points = dict(zip(playing, score, strict=True))
            possible[tuple(points.get(player, 0) for player in self.players)] = score
        return possible

    def _claim_allows(self, totals: Mapping[str, int]) -> bool:
        """Return whether these totals agree with the claimed ones, allowing for known miscounts."""
        return all(
            totals[player] in true_points_allowed(score, self._miscounted[player])
            for player, score in self.claim.scores.items()
            if player in totals
        )

    def _winners_fit(self, total: Score) -> bool:
        """Return False only if these totals would contradict the claimed winners."""
        complete = self.audits[-1].complete
        if self.claim.winners is None or complete is None or any(self._miscounted.values()):
            return True
        over = complete and self._is_over(len(self.audits), total)
        left = self.audits[-1].round.recorded.absent
        result = game_result(self._by_name(total), over=over, left=left)
        return set(self.claim.winners) == set(result.winners)

    def narrow_rounds(self) -> None:
        """Keep in each round only the scores that can lead to a fitting total."""
        totals = self.fitting
        for starts, audited in zip(reversed(self._starts), reversed(self.audits), strict=True):
            scores = self._possible_scores(audited)
            pairs = [(t, score) for score in scores for t in starts if _plus(t, score) in totals]
            audited.narrow(dict.fromkeys(scores[score] for _, score in pairs))
            totals = {start for start, _ in pairs}

    def certain(self) -> Mapping[str, int]:
        """Return each player's total, if it is the same in every possibility that is left."""
        return known(dict(zip(self.players, agreed(self.fitting or self.possible), strict=False)))

    def findings(self, *, blame: bool) -> list[Finding]:
        """Return a finding if no possible total fits the claim.

        With `blame`, say nothing if a certain total is claimed wrongly: the ledger reports that,
        and can name the player.
        """
        if self.fitting or not self.possible:
            return []
        if self._scored:
            return [wording.no_branch_gives_winner(self.claim.winners)]
        if blame and not self._claim_allows(self.certain()):
            return []
        finding = wording.no_branch_gives_totals(self.claim.scores)
        if len(swaps := fitting_swaps(self.claim.scores, self.players, self.possible)) == 1:
            wording.add_cause(finding, swap_cause(*swaps[0]))
        return [finding]
