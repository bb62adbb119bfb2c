"""Adding up rounds, some of them unknown, and finding where the game ended."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from referee.engine.faults import pointer, refuse
from referee.engine.game import Game
from referee.engine.seating import stranger_faults
from referee.engine.standings import standings
from referee.engine.state import Marker, Rules
from referee.engine.validation.states import seat_players
from referee.scoring import claims
from referee.scoring.claims import FinalClaim, known, winners_of
from referee.scoring.report import (
    AsWritten,
    Finding,
    Points,
    Report,
    RoundScore,
    as_written,
    has_errors,
    verdict,
)
from referee.scoring.totals import is_result, result_report
from referee.text.phrases import Phrase, say


@dataclass(kw_only=True)
class RoundResult:
    """What is known of one round. `at` points to it in the request."""

    at: str
    points: Points
    findings: Sequence[Finding] = ()
    # False while it is being played, None if we cannot tell.
    complete: bool | None = True
    # The least that a player with unknown points has taken.
    at_least: Mapping[str, int] = field(default_factory=dict)
    # Totals after this round that are known even though some points are not.
    totals: Mapping[str, int] = field(default_factory=dict)
    # Points as the players believed them, where that differs from the truth.
    believed: Mapping[str, int] = field(default_factory=dict)
    starting_marker: Marker | None = None
    turns: Sequence[object] = ()


def open_game(rules: Rules, players: Sequence[str], scores_before: Mapping[str, int]) -> Game:
    game = seat_players(rules, players)
    refuse(stranger_faults(scores_before, players, "scores_before"))
    return game


class Ledger:
    """The running totals of a game. A total is None once one of its rounds is unknown."""

    def __init__(
        self,
        game: Game,
        players: Sequence[str],
        scores_before: Mapping[str, int],
        results: Sequence[RoundResult] = (),
        first_round: int = 1,
    ) -> None:
        self.game = game
        self.players = players
        self._before, self._results, self._first_round = scores_before, results, first_round
        self.floors = {player: scores_before.get(player, 0) for player in players}
        self.totals: dict[str, int | None] = dict(self.floors)
        self._findings: list[Finding] = []
        self.rounds: list[RoundScore] = []
        self.game_over = game.is_over(first_round - 1, self.floors)
        played = min(first_round - 1, game.last_round or first_round)
        self.ended_after_round = played if self.game_over and played else None
        # How far the players' own sheet is off, through miscounts and rounds after the end.
        self.miscounted = dict.fromkeys(players, 0)
        self._overplayed = dict.fromkeys(players, 0)
        for number, result in enumerate(results, first_round):
            if self.game_over:
                self._set_aside(number, result)
            else:
                self._add(number, result)

    def note(self, findings: Sequence[Finding]) -> None:
        self._findings += findings

    def _add(self, number: int, result: RoundResult) -> None:
        for player in self.players:
            points, total = result.points[player], self.totals[player]
            if points is not None:
                self.miscounted[player] += result.believed.get(player, points) - points
            self.floors[player] += result.at_least.get(player, 0) if points is None else points
            self.totals[player] = None if points is None or total is None else total + points
        self.totals.update(result.totals)
        self.floors.update(result.totals)
        self.note(result.findings)
        self.rounds.append(
            RoundScore(
                number,
                result.points,
                dict(self.totals),
                starting_marker=result.starting_marker,
                turns=result.turns,
                complete=result.complete,
            )
        )
        if result.complete is False:
            return
        if result.complete and self.game.is_over(number, self.floors):
            # With a total unknown before this round, the end may have come sooner.
            self.ended_after_round = number if self.game_over is False else None
            self.game_over = True
        elif self.game.ends_at_target:
            settled = self.scores is not None and not self.game.is_over(number, self.floors)
            self.game_over = False if settled else None
        else:
            self.game_over = None if self.game.is_over(number, self.floors) else False

    def _set_aside(self, number: int, result: RoundResult) -> None:
        if all(line.counted for line in self.rounds):
            message = self._too_late(number)
            self.note([Finding(code="game_over", pointer=result.at, round=number, message=message)])
        for player in self.players:
            self._overplayed[player] += result.believed.get(player, result.points[player] or 0)
        self.rounds.append(RoundScore(number, result.points, dict(self.totals), counted=False))

    def _too_late(self, number: int) -> Phrase:
        if self.game.ends_at_target:
            return say(
                "The game was over before round {round}, which does not count: "
                "a total of {total} ends a game to {target}.",
                round=number,
                total=max(self.floors.values()),
                target=self.game.rules.target,
            )
        return say(
            "The game was over before round {round}, which does not count: "
            "it ends with round {last}.",
            round=number,
            last=self.game.last_round,
        )

    @property
    def scores(self) -> dict[str, int] | None:
        scores = known(self.totals)
        return scores if len(scores) == len(self.players) else None

    def report(self, claim: FinalClaim | None = None, at: str = "/claimed/scores") -> Report:
        """The answer, with the players' final claim checked; `at` points to its totals."""
        if claim and not self.rounds and is_result(claim, self.floors):
            return result_report(self.game, self.players, self._before, claim, at)
        findings = [*self._findings, *(self._claim_findings(claim, at) if claim else ())]
        scores = self.scores
        return Report(
            verdict=verdict(findings, scores),
            findings=findings,
            rules=self.game.rules,
            players=self.players,
            target=self.game.rules.target if self.game.ends_at_target else None,
            last_round=self.game.last_round,
            rounds=self.rounds,
            scores=scores,
            standings=None if scores is None else standings(scores),
            game_over=self.game_over,
            ended_after_round=self.ended_after_round,
            winners=None if scores is None else winners_of(scores, self.game_over),
            as_written=self._as_written(),
        )

    def _as_written(self) -> AsWritten | None:
        if all(r.believed.items() <= r.points.items() for r in self._results):
            return None
        believed = [
            replace(
                result,
                points={name: result.believed.get(name, p) for name, p in result.points.items()},
                believed={},
                totals={},
                turns=(),
                findings=(),
            )
            for result in self._results
        ]
        told = Ledger(self.game, self.players, self._before, believed, self._first_round).report()
        return as_written(told)

    def _claim_findings(self, claim: FinalClaim, at: str) -> Iterator[Finding]:
        strangers = claims.final_stranger_findings(claim, self.players, at)
        yield from strangers
        miscounted = {name: self.floors[name] + self.miscounted[name] for name in self.players}
        overplayed = {name: miscounted[name] + self._overplayed[name] for name in self.players}
        yield from claims.wrong_scores(claim.scores, self.totals, [miscounted, overplayed], at)
        if not has_errors(self._findings):
            yield from self._too_low(claim.scores, at)
        if self.scores is not None and self.game_over is not None and not strangers:
            written = {name: claim.scores.get(name, overplayed[name]) for name in self.players}
            excused = [
                winners_of(sheet, self.game_over or self.game.is_over(0, sheet))
                for sheet in (miscounted, overplayed, written)
                if sheet != self.scores
            ]
            true = winners_of(self.scores, self.game_over)
            yield from claims.wrong_winner(claim.winners, true, excused)

    def _too_low(self, claimed: Mapping[str, int], at: str) -> Iterator[Finding]:
        """An unknown total is still at least its known rounds."""
        for player, floor in self.floors.items():
            if self.totals[player] is None and claimed.get(player, floor) < floor:
                yield Finding(
                    code="wrong_score",
                    pointer=at + pointer(player),
                    player=player,
                    actual=claimed[player],
                    message=say(
                        "{player}'s total is written as {written}, but the points that are known "
                        "already make {least}.",
                        player=player,
                        written=claimed[player],
                        least=floor,
                    ),
                )
