"""Adding up a game's rounds, some of which may be unknown, and finding where the game ended."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from referee.engine.faults import pointer
from referee.engine.result import Result, game_result
from referee.engine.state import Marker
from referee.scoring import claims
from referee.scoring.claims import FinalClaim, known
from referee.scoring.report import (
    AsWritten,
    Finding,
    Points,
    Report,
    RoundScore,
    as_written,
    has_errors,
    verdict,
    with_result,
)
from referee.scoring.scorer import Scorer
from referee.scoring.totals import shows_play, totals_report
from referee.text.phrases import Phrase, listing, say, sentences


@dataclass(kw_only=True)
class RoundEntry:
    """What is known of one round, ready to be entered in the ledger."""

    # The pointer to the round in the request.
    at: str
    # Has exactly the players of this round: anybody else was absent.
    points: Points
    findings: Sequence[Finding] = ()
    # False while the round is being played, and None if the record does not tell.
    complete: bool | None = True
    # The least that a player with unknown points has taken.
    at_least: Mapping[str, int] = field(default_factory=dict)
    # Totals after this round that are known even though some points are not.
    totals: Mapping[str, int] = field(default_factory=dict)
    # The points that the players went by, which may differ from the true ones.
    believed: Mapping[str, int] = field(default_factory=dict)
    starting_marker: Marker | None = None
    turns: Sequence[object] = ()


class Ledger:
    """The running totals of a game. Making one adds up all its rounds; `report` gives the answer.

    A player's total is None once the points of one of their rounds are unknown.
    """

    def __init__(
        self,
        scorer: Scorer,
        players: Sequence[str],
        scores_before: Mapping[str, int],
        entries: Sequence[RoundEntry] = (),
        first_round: int = 1,
    ) -> None:
        self.scorer = scorer
        self.players = players
        self._scores_before = scores_before
        self._entries = entries
        self._first_round = first_round
        self._findings: list[Finding] = []
        self.rounds: list[RoundScore] = []
        # The least that each total can be. Where the total is known, the two are the same.
        self.minimums = {player: scores_before.get(player, 0) for player in players}
        self.totals: dict[str, int | None] = dict(self.minimums)
        # Those who did not play the latest counted round. They are not ranked, and cannot win.
        self.left = self._absent_from(entries[0]) if entries else []
        # How far the players' own totals are off, through miscounts and rounds after the end.
        self.miscounted = dict.fromkeys(players, 0)
        self._taken_after_end = dict.fromkeys(players, 0)

        self.game_over = self._is_over(first_round - 1, self.minimums)
        played_before = min(first_round - 1, scorer.last_round or first_round)
        self.ended_after_round = played_before if self.game_over and played_before else None
        for number, entry in enumerate(entries, first_round):
            if self.game_over:
                self._set_aside(number, entry)
            else:
                self._add(number, entry)
                self._check_for_end(number, entry)

    @property
    def scores(self) -> dict[str, int] | None:
        """Everybody's total, or None unless all are known."""
        scores = known(self.totals)
        return scores if len(scores) == len(self.players) else None

    def add_findings(self, findings: Sequence[Finding]) -> None:
        self._findings += findings

    def _absent_from(self, entry: RoundEntry) -> list[str]:
        return [player for player in self.players if player not in entry.points]

    def _still_playing(self, totals: Mapping[str, int]) -> dict[str, int]:
        return {player: total for player, total in totals.items() if player not in self.left}

    def _is_over(self, rounds_played: int, totals: Mapping[str, int]) -> bool | None:
        """Return whether the game has ended. An absent player's total cannot end it."""
        return self.scorer.is_over(rounds_played, self._still_playing(totals))

    def _result(self, totals: Mapping[str, int], over: bool | None) -> Result:
        return game_result(totals, over=over, most_wins=self.scorer.most_wins, left=self.left)

    def _add(self, number: int, entry: RoundEntry) -> None:
        """Add a round that counts to the totals."""
        self.left = self._absent_from(entry)
        for player, points in entry.points.items():
            if points is None:
                self.minimums[player] += entry.at_least.get(player, 0)
                self.totals[player] = None
                continue
            self.minimums[player] += points
            self.miscounted[player] += entry.believed.get(player, points) - points
            if (total := self.totals[player]) is not None:
                self.totals[player] = total + points
        self.totals.update(entry.totals)
        self.minimums.update(entry.totals)
        self.add_findings(entry.findings)
        self.rounds.append(
            RoundScore(
                number,
                entry.points,
                dict(self.totals),
                starting_marker=entry.starting_marker,
                turns=entry.turns,
                complete=entry.complete,
                absent=self.left,
            )
        )

    def _check_for_end(self, number: int, entry: RoundEntry) -> None:
        """Update `game_over` after a round: True, False, or None if it could be either."""
        if entry.complete is False:
            return
        reached_end = self._is_over(number, self.minimums)
        if entry.complete and reached_end:
            # With a total unknown before this round, the end may have come sooner.
            self.ended_after_round = number if self.game_over is False else None
            self.game_over = True
        elif reached_end or (self.scorer.target is not None and self.scores is None):
            self.game_over = None
        else:
            self.game_over = False

    def _set_aside(self, number: int, entry: RoundEntry) -> None:
        """List a round that was played after the end, without counting it."""
        if all(earlier.counted for earlier in self.rounds):
            message = self._too_late(number)
            finding = Finding(code="game_over", pointer=entry.at, round=number, message=message)
            self.add_findings([finding])
        for player, points in entry.points.items():
            self._taken_after_end[player] += entry.believed.get(player, points or 0)
        absent = self._absent_from(entry)
        self.rounds.append(
            RoundScore(number, entry.points, dict(self.totals), counted=False, absent=absent)
        )

    def _too_late(self, number: int) -> Phrase:
        if self.scorer.target is not None:
            return say(
                "Round {round} does not count, because the game was already over: a total of "
                "{total} ends a game to {target}.",
                round=number,
                total=max(self._still_playing(self.minimums).values()),
                target=self.scorer.target,
            )
        return say(
            "Round {round} does not count, because the game ended with round {last}.",
            round=number,
            last=self.scorer.last_round,
        )

    def report(self, claim: FinalClaim | None = None, at: str = "/claimed/scores") -> Report:
        """Return the report, after checking the final claim. `at` points to the claimed totals."""
        blank = Report(
            verdict="undetermined",
            findings=(),
            rules=self.scorer.rules,
            players=self.players,
            target=self.scorer.target,
            last_round=self.scorer.last_round,
            scores_before=self._scores_before,
        )
        if claim and not self.rounds and shows_play(claim, self.minimums):
            return totals_report(self.scorer, blank, claim, at)
        findings = list(self._findings)
        if claim:
            findings += self._claim_findings(claim, at)
        scores = self.scores
        report = replace(
            blank,
            verdict=verdict(findings, scores),
            findings=findings,
            rounds=self.rounds,
            game_over=self.game_over,
            ended_after_round=self.ended_after_round,
            left=self.left,
            as_written=self._as_written(),
        )
        if scores is None:
            return report
        return with_result(report, scores, self._result(scores, self.game_over))

    def _as_written(self) -> AsWritten | None:
        """Add the game up again with the points that the players went by, if those differ."""
        if all(entry.believed.items() <= entry.points.items() for entry in self._entries):
            return None
        entries = [
            RoundEntry(
                at=entry.at,
                points={name: entry.believed.get(name, n) for name, n in entry.points.items()},
                complete=entry.complete,
                at_least=entry.at_least,
                starting_marker=entry.starting_marker,
            )
            for entry in self._entries
        ]
        ledger = Ledger(self.scorer, self.players, self._scores_before, entries, self._first_round)
        return as_written(ledger.report())

    def _claim_findings(self, claim: FinalClaim, at: str) -> Iterator[Finding]:
        """Check the claimed totals and winners, without reporting any mistake a second time."""
        strangers = claims.final_stranger_findings(claim, self.players, at)
        yield from strangers
        # The totals that the players would reach by carrying on from mistakes already reported.
        miscounted = {name: self.minimums[name] + self.miscounted[name] for name in self.players}
        overplayed = {name: miscounted[name] + self._taken_after_end[name] for name in self.players}
        yield from claims.wrong_scores(claim.scores, self.totals, [miscounted, overplayed], at)
        if not has_errors(self._findings):
            yield from self._below_minimum(claim.scores, at)
        if self.scores is None or self.game_over is None or strangers:
            return
        written = {name: claim.scores.get(name, overplayed[name]) for name in self.players}
        excused = [
            self._result(totals, self.game_over or self._is_over(0, totals)).winners
            for totals in (miscounted, overplayed, written)
            if totals != self.scores
        ]
        if self.rounds and self.rounds[-1].absent != self.left:
            # They played on after the end, and ranked whoever was at the table by then.
            left = self.rounds[-1].absent
            most_wins = self.scorer.most_wins
            excused.append(game_result(written, over=True, most_wins=most_wins, left=left).winners)
        winners = self._result(self.scores, self.game_over).winners
        for finding in claims.wrong_winner(claim.winners, winners, excused):
            if gone := [name for name in self.left if name in (claim.winners or ())]:
                reason = say(
                    "{players} cannot win, because only those who played the last round can.",
                    players=listing(gone),
                )
                finding.message = sentences(finding.message, reason)
            yield finding

    def _below_minimum(self, claimed: Mapping[str, int], at: str) -> Iterator[Finding]:
        """Report each claim for an unknown total that is less than the player's known points."""
        for player, minimum in self.minimums.items():
            if self.totals[player] is None and claimed.get(player, minimum) < minimum:
                yield Finding(
                    code="wrong_score",
                    pointer=at + pointer(player),
                    player=player,
                    actual=claimed[player],
                    message=say(
                        "{player}'s total is written as {written}, but the known points already "
                        "add up to {least}.",
                        player=player,
                        written=claimed[player],
                        least=minimum,
                    ),
                )
