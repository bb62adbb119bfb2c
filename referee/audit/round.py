"""Judging one recorded round: what its points are, and which claims about them are wrong."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from referee.audit import checks
from referee.audit import findings as say
from referee.audit.record import Record
from referee.audit.replay import Replay, ReplayedTurn
from referee.audit.search import Lines
from referee.audit.slips import points_slip
from referee.audit.ways import Budget, Score, agreed
from referee.engine.faults import Fault, pointer, within
from referee.engine.game import Game
from referee.engine.results import Step
from referee.scoring.claims import impossible_score, known, missing_scores
from referee.scoring.ledger import RoundResult
from referee.scoring.piles import pile_faults, pile_points
from referee.scoring.report import Finding, Points, broken_rules, errors

_NO_CAP = 10**9
_UNCOUNTABLE = ("incompatible_rules", "unknown_player")


class RoundAudit:
    """After `judge`, the points are `written` ones, or follow from `lines`, or are unknown."""

    def __init__(self, game: Game, record: Record, number: int) -> None:
        self.game, self.record, self.number = game, record, number
        self.players = record.players
        self.recorded = record.rounds[number - 1]
        self.at = pointer("rounds", number - 1)
        self.start = checks.start_of(game, self.players, self.recorded, number)
        self.piled = pile_points(game, self.recorded.piles)
        self.written = {**self.recorded.claimed.penalties, **self.piled}
        self.is_last = number == len(record.rounds)
        self.findings: list[Finding] = []
        self.replay: Replay | None = None
        self.lines: Lines = {}
        self.points_follow = False
        self.points: Points = dict.fromkeys(self.players)
        self.complete: bool | None = True if self.written or not self.is_last else None
        # Whether lines were dropped for passing the game's claimed totals, which may be wrong.
        self.trusted_totals = False

    def judge(self, budget: Budget, diagnosis: Budget, room: Mapping[str, int]) -> None:
        """`room` is the most that the claimed totals leave for each player in this round."""
        if self._report(self._start_faults()):
            return
        if self.recorded.rows is None:
            self._take_as_written()
            return
        playable, faults = checks.first_faulty_turn(self.game, self.start, self.recorded)
        replay, unfit = self._search(playable, budget, diagnosis, room)
        self.replay, self.lines = replay, replay.lines()
        self.findings += replay.findings
        self._settle_completeness(replay)
        if replay.broken or self._report(faults, self.recorded.turns_played + playable + 1):
            return
        if unfit:
            self._blame_nobody()
        elif replay.out_of_work:
            self.findings.append(self._choice_unknown(replay.turns_done, out_of_work=True))
        else:
            self._judge_points(replay)

    def _start_faults(self) -> list[Fault]:
        faults = list(checks.start_faults(self.game, self.start, self.recorded))
        if self.game.rulebook.passes_hands and self.number > 1:
            before = self.record.rounds[self.number - 2]
            faults += checks.passing_faults(self.players, before, self.recorded)
        # Which cards are in the piles matters only once we know that they are counted.
        return faults + [f for f in self._pile_faults() if f.code in _UNCOUNTABLE]

    def _pile_faults(self) -> list[Fault]:
        piles = self.recorded.piles
        return list(pile_faults(self.game, self.players, piles)) if piles else []

    def _report(self, faults: Iterable[Fault], turn: int | None = None) -> bool:
        found = broken_rules(within(self.at, faults), self.number, turn)
        self.findings += found
        return bool(found)

    def _search(
        self, playable: int, budget: Budget, diagnosis: Budget, room: Mapping[str, int]
    ) -> tuple[Replay, bool]:
        """The replay, and whether the claims are known not to fit although it was cut short.

        Dropping lines that pass a claim is what makes the search feasible. But if that finds
        anything wrong, the claim itself may be, and only a search without it can say who erred.
        """
        limits = {**room, **self.written}
        caps = tuple(limits.get(player, _NO_CAP) for player in self.players) if limits else None
        where = (self.game, self.start, self.recorded, playable)
        capped = Replay(*where, caps, budget, diagnosis)
        fits = not capped.findings and not capped.broken
        if capped.out_of_work or not capped.search.pruned or (fits and self._some_fit(capped)):
            if capped.search.pruned and capped.out_of_work:
                capped.findings.clear()
            self.trusted_totals = capped.search.pruned and limits != self.written
            return capped, False
        whole = Replay(*where, None, diagnosis, diagnosis)
        return whole, whole.out_of_work and not whole.findings and limits == self.written

    def _some_fit(self, replay: Replay) -> bool:
        if self.recorded.turns_played or replay.lines(over=False):
            return True
        return bool(self._fitting(replay.lines(), self._claims()))

    def _settle_completeness(self, replay: Replay) -> None:
        if self.complete:
            return
        if not self.game.rulebook.picks_up_cards:
            turns = self.recorded.turns_played + len(self.recorded.turns)
            ends = {turns >= self.game.turn_count}
        elif replay.turns_done == len(self.recorded.turns):
            ends = {position.over for position in replay.search.frontier}
        else:
            return
        if ends == {True} or (ends == {False} and not self.recorded.turns_played):
            self.complete = ends.pop()

    def _judge_points(self, replay: Replay) -> None:
        finished, unfinished = replay.lines(over=True), replay.lines(over=False)
        if self.recorded.turns_played:
            self._take_as_written()
        elif not unfinished or (self.written and self._fitting(finished, self._claims())):
            self.lines = finished
            self._check_claims(replay)
        elif self.is_last and not self.written:
            self.points_follow = True  # Still being played.
        else:
            self.lines = unfinished
            self._take_as_written()

    # Every turn is there, so the piles and the written points are only claims.

    def _claims(self) -> list[tuple[str, int, str]]:
        """Each claim on the round's points: whose, how many, and where it is written."""
        sources = (
            (self.recorded.claimed.penalties, ("claimed", "penalties")),
            (self.piled, ("piles",)),
        )
        return [
            (player, points[player], self.at + pointer(*path, player))
            for player in self.players
            for points, path in sources
            if player in points
        ]

    def _fitting(self, lines: Lines, claims: Sequence[tuple[str, int, str]]) -> Lines:
        """A claim also fits if it is off by just what was miscounted in single turns."""
        off = self.replay.miscounted if self.replay else {}
        allowed = [
            (self.players.index(player), (points, points - off.get(player, 0)))
            for player, points, _ in claims
        ]
        return {
            score: span
            for score, span in lines.items()
            if all(score[seat] in values for seat, values in allowed)
        }

    def _check_claims(self, replay: Replay) -> None:
        true, blamed, rest = self._agreed(), {}, []
        for claim in self._claims():
            player, points, at = claim
            expected = true[player]
            if expected is None or points - expected in (0, replay.miscounted[player]):
                rest.append(claim)
            elif player not in blamed:
                blamed[player] = say.wrong_penalty(at, self.number, None, player, expected, points)
        fitting = self._fitting(self.lines, rest)
        self.lines = fitting or self.lines
        self._add_miscounts(blamed.values(), true)
        self.points_follow = bool(fitting)
        if not fitting:
            self._blame_nobody()
        elif not self.findings:
            self._report(self._pile_faults())

    def _add_miscounts(
        self, findings: Iterable[Finding], true: Points, *, from_piles: bool = False
    ) -> None:
        claimed = {**self.piled, **self.recorded.claimed.penalties}
        steps: list[Step[int]] | None = None
        for finding in findings:
            player = finding.player or ""
            if steps is None:
                steps = [step for turn in self._turns() for step in turn.steps]
            if finding.actual == claimed[player]:
                pile = self.recorded.piles[player] if from_piles else None
                say.add_cause(finding, points_slip(self.game, player, claimed, true, steps, pile))
            self.findings.append(finding)

    def _blame_nobody(self) -> None:
        at = self.at + ("/claimed/penalties" if self.recorded.claimed.penalties else "/piles")
        self.findings.append(say.no_way_gives(at, self.number, None, self.written))

    # Turns are missing, so the piles and the written points are all there is.

    def _take_as_written(self) -> None:
        if self._report(self._pile_faults()):
            return
        points = {player: self.written.get(player) for player in self.players}
        if findings := impossible_score(self.game, points, self.number, self.at):
            self.findings += findings
            return
        if not self._covers_the_turns():
            return
        claimed, at = self.recorded.claimed.penalties, self.at + "/claimed/penalties"
        miscounts = [
            say.wrong_penalty(
                at + pointer(name), self.number, None, name, held, claimed[name], "the pile holds"
            )
            for name, held in self.piled.items()
            if claimed.get(name, held) != held
        ]
        self._add_miscounts(miscounts, points, from_piles=True)
        self.findings += missing_scores(points, self.number, self.at)
        self.points = points

    def _covers_the_turns(self) -> bool:
        """Nobody can end a round with less than its recorded turns gave them."""
        seats = [(self.players.index(name), points) for name, points in self.written.items()]
        covered = {
            score: span
            for score, span in self.lines.items()
            if all(score[seat] <= points for seat, points in seats)
        }
        if covered or not self.lines:
            self.lines = covered
            return True
        least, source = self.at_least(), "the recorded turns alone give"
        short = [
            say.wrong_penalty(at, self.number, None, player, least[player], points, source)
            for player, points, at in self._claims()
            if points == self.written[player] < least[player]
        ]
        self.findings += {finding.player: finding for finding in short}.values()
        if not short:
            self._blame_nobody()
        return False

    # The outcome.

    def _agreed(self) -> dict[str, int | None]:
        return dict(zip(self.players, agreed(self.lines), strict=True))

    def at_least(self) -> dict[str, int]:
        least = dict(zip(self.players, map(min, zip(*self.lines, strict=True)), strict=False))
        return {**least, **known(self.points)}

    def possible_scores(self) -> list[Score] | None:
        if self.points_follow:
            return list(self.lines)
        points = known(self.points)
        return [tuple(points.values())] if len(points) == len(self.players) else None

    def narrow(self, scores: Iterable[Score]) -> None:
        if self.points_follow:
            self.lines = {score: self.lines[score] for score in scores}

    def give_up(self) -> None:
        """Forget the lines: they were picked to fit totals that turned out not to hold."""
        if self.points_follow:
            self.findings.append(self._choice_unknown(0))
        self.points_follow, self.lines, self.replay = False, {}, None

    def _turns(self) -> list[ReplayedTurn[int]]:
        return list(self.replay.turns(self.lines)) if self.replay else []

    def _choice_unknown(self, index: int, *, out_of_work: bool = False) -> Finding:
        index = min(index, len(self.recorded.turns) - 1)
        turn = self.recorded.turns_played + index + 1
        at = self.at + pointer("turns", index)
        return say.choice_unknown(at, self.number, turn, out_of_work)

    def result(self, *, with_turns: bool = True) -> RoundResult:
        points = self._agreed() if self.points_follow else self.points
        findings, turns = list(self.findings), self._turns() if with_turns else []
        if None in points.values():  # Showing one line of several would be a guess.
            turns = list(takewhile(lambda turn: turn.certain, turns))
            if self.points_follow:
                findings.append(self._choice_unknown(len(turns)))
        off = self.replay.miscounted if self.replay else {}
        believed = {player: value + off.get(player, 0) for player, value in known(points).items()}
        sound = self.points_follow or not errors(self.findings)
        return RoundResult(
            at=self.at,
            points=points,
            findings=findings,
            complete=self.complete,
            at_least=self.at_least() if sound else {},
            believed={**believed, **self.piled, **self.recorded.claimed.penalties},
            turns=turns,
        )
