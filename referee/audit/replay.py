"""Replaying a round's turns as far as they hold up, and judging each turn's claims."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from referee.audit import findings as say
from referee.audit.record import RecordedRound, RecordedTurn
from referee.audit.search import Advance, Lines, Search, merge
from referee.audit.slips import TableDiagnosis, points_slip
from referee.audit.ways import Budget, Guesser, OutOfWork, Score
from referee.engine.faults import Refusal, pointer, within
from referee.engine.game import Game
from referee.engine.narration import NarratedTable
from referee.engine.results import CardT, Step
from referee.engine.state import Marker, State
from referee.engine.turn import hands_after, in_seat_order
from referee.pace import give_way
from referee.scoring.report import Finding, broken_rules


@dataclass
class ReplayedTurn(Generic[CardT]):
    """A turn by the rules. It is not `certain` once other choices fit the record as well."""

    steps: Sequence[Step[CardT]]
    rows: Sequence[Sequence[CardT]]
    marker: Marker | None
    certain: bool = True


class Replay:
    """The first `turn_count` recorded turns, searched under `caps`."""

    def __init__(
        self,
        game: Game,
        start: State,
        recorded: RecordedRound,
        turn_count: int,
        caps: Score | None,
        budget: Budget,
        diagnosis: Budget,
    ) -> None:
        self.game, self.start, self.recorded = game, start, recorded
        self.search = Search(game, start, budget, caps)
        self.at = pointer("rounds", start.round - 1)
        self.findings: list[Finding] = []
        # By how much each player's points were miscounted in single turns.
        self.miscounted = dict.fromkeys(self.search.players, 0)
        self.turns_done = 0
        self.broken = self.out_of_work = False
        self._diagnosis = diagnosis
        self._miscounts: list[tuple[int, Finding, Mapping[str, int | None]]] = []
        try:
            while self.turns_done < turn_count and not self.broken:
                give_way()
                self._judge(recorded.turns[self.turns_done])
        except OutOfWork:
            self.out_of_work = True
        self._explain_miscounts()

    def lines(self, over: bool | None = None) -> Lines:
        """The lines still standing; or only those in which the round is over, or is not."""
        lines: Lines = {}
        for position, reaching in self.search.frontier.items():
            if over is None or position.over == over:
                for score, span in reaching.items():
                    merge(lines, score, span)
        return lines

    def turns(self, lines: Lines) -> Iterator[ReplayedTurn[int]]:
        """The turns along the first of these lines, and one more if it shows the right table."""
        scripts = [script for span in lines.values() for script in span] or [b""]
        script, last = min(scripts), max(scripts)
        rows, marker, hands, guessed = self.start.rows, self.start.marker, self.start.hands, 0
        shown = self.turns_done + any(f.code == "wrong_rows" and f.expected for f in self.findings)
        for turn in self.recorded.turns[:shown]:
            others: list[bytes] = []
            guesser = Guesser(turn.choices, script[guessed:], others)
            table = NarratedTable(self.game, rows, marker, guesser, hands_after(hands, turn.plays))
            try:
                self.game.rulebook.play_turn(table, in_seat_order(turn.plays, self.search.players))
            except Refusal:
                return
            rows, marker, hands = tuple(table.rows), table.marker, table.hands
            guessed += len(guesser.guesses)
            yield ReplayedTurn(table.steps, rows, marker, script[:guessed] == last[:guessed])

    def _judge(self, turn: RecordedTurn) -> None:
        number = self.recorded.turns_played + self.turns_done + 1
        at = self.at + pointer("turns", self.turns_done)
        claimed, is_last = turn.claimed.penalties, turn is self.recorded.turns[-1]
        advance = self.search.advance(turn, number, claimed, is_last=is_last)
        if not advance.frontier and advance.points is not None:
            claimed = self._blame(turn, number, at, advance.points)
            if len(claimed) < len(turn.claimed.penalties):
                advance = self.search.advance(turn, number, claimed, is_last=is_last)
        if advance.frontier:
            self.search.frontier = advance.frontier
            self.turns_done += 1
        else:
            self.broken = True
            self.findings += self._dead_end(turn, number, at, advance)

    def _blame(
        self, turn: RecordedTurn, number: int, at: str, points: Sequence[int | None]
    ) -> dict[str, int]:
        """Report the claims that every way contradicts, and return the rest."""
        true, claimed = dict(zip(self.search.players, points, strict=True)), turn.claimed.penalties
        rest = dict(claimed)
        for player, value in true.items():
            if value is not None and claimed.get(player, value) != value:
                here = at + pointer("claimed", "penalties", player)
                finding = say.wrong_penalty(
                    here, self.start.round, number, player, value, rest.pop(player)
                )
                self.findings.append(finding)
                self._miscounts.append((self.turns_done, finding, true))
                self.miscounted[player] += claimed[player] - value
        return rest

    def _explain_miscounts(self) -> None:
        turns = list(self.turns(self.lines())) if self._miscounts else []
        for index, finding, true in self._miscounts:
            steps = turns[index].steps if index < len(turns) else ()
            claimed = self.recorded.turns[index].claimed.penalties
            say.add_cause(
                finding, points_slip(self.game, finding.player or "", claimed, true, steps)
            )

    def _dead_end(
        self, turn: RecordedTurn, number: int, at: str, advance: Advance
    ) -> list[Finding]:
        round_number = self.start.round
        if advance.points is not None:
            claimed = turn.claimed.penalties
            return [say.no_way_gives(at + "/claimed/penalties", round_number, number, claimed)]
        if advance.tables:
            expected = next(iter(advance.tables)) if len(advance.tables) == 1 else None
            finding = say.wrong_rows(at, round_number, number, expected, turn.claimed.rows or ())
            if not self.search.pruned:  # A pruned search is run again, so spare the work.
                say.add_cause(finding, TableDiagnosis(self.search, turn, self._diagnosis).slip())
            return [finding]
        return broken_rules(within(at, advance.faults), round_number, number)
