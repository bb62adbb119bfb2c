"""Replaying a round's turns as far as they hold up, and judging each turn's claims."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Generic, Literal

from referee.audit import findings as found
from referee.audit.miscounts import fitting_swaps, points_slip, swap
from referee.audit.record import RecordedTurn
from referee.audit.round import Round
from referee.audit.search import Lines, Search, Tried, merge
from referee.audit.slips import table_slip
from referee.audit.ways import Budget, Guesser, OutOfWork, Score, agreed
from referee.engine.events import Event
from referee.engine.faults import Refusal, pointer, within
from referee.engine.state import Marker
from referee.engine.step import advance
from referee.pace import give_way
from referee.scoring.report import Finding, Points, broken_rules
from referee.words.answers import CardT, Step
from referee.words.steps import steps


@dataclass
class ReplayedTurn(Generic[CardT]):
    """A turn by the rules. It is not `certain` once other choices fit the record as well."""

    steps: Sequence[Step[CardT]]
    rows: Sequence[Sequence[CardT]]
    marker: Marker | None
    certain: bool = True


@dataclass
class Replay:
    """How far a round's turns hold up, and the lines that get there."""

    round: Round
    search: Search
    # By how much each player's points were miscounted in single turns.
    miscounted: dict[str, int]
    findings: list[Finding] = field(default_factory=list)
    turns_done: int = 0
    stopped_by: Literal["dead_end", "work_limit"] | None = None

    def lines(self, over: bool | None = None) -> Lines:
        """The lines still standing; or only those in which the round is over, or is not."""
        lines: Lines = {}
        for position, reaching in self.search.frontier.items():
            if over is None or bool(self.round.game.round_is_over(position)) == over:
                for score, span in reaching.items():
                    merge(lines, score, span)
        return lines

    def turns(self, lines: Lines) -> Iterator[ReplayedTurn[int]]:
        """The turns along the first of these lines, and one more if it shows the right table."""
        scripts = [script for span in lines.values() for script in span] or [b""]
        script, last = min(scripts), max(scripts)
        game, position, guessed = self.round.game, self.search.first, 0
        shown = self.turns_done + any(f.code == "wrong_rows" and f.expected for f in self.findings)
        for index, turn in enumerate(self.round.recorded.turns[:shown]):
            give_way()
            events: list[Event] = []
            guesser, marker = Guesser(script[guessed:], []), position.marker
            try:
                if index < len(self.search.plain):
                    events, position = self.search.plain[index]
                else:
                    position = advance(game, position, turn.plays, turn.choices, guesser, events)[0]
            except Refusal:
                return
            guessed += len(guesser.guesses)
            certain = script[:guessed] == last[:guessed]
            yield ReplayedTurn(steps(game, marker, events), position.rows, position.marker, certain)


def replay_turns(
    round: Round, turn_count: int, caps: Score | None, budget: Budget, diagnosis: Budget
) -> Replay:
    """Search the first `turn_count` recorded turns, dropping the lines that pass `caps`."""
    search = Search(round.game, round.start, budget, caps)
    replay = Replay(round, search, dict.fromkeys(round.players, 0))
    miscounts: list[tuple[Finding, Points]] = []
    try:
        for turn in round.recorded.turns[:turn_count]:
            give_way()
            tried = _try_turn(replay, turn, miscounts)
            if not tried.frontier:
                replay.stopped_by = "dead_end"
                replay.findings += _dead_end(replay, turn, tried, diagnosis)
                break
            search.frontier = tried.frontier
            replay.turns_done += 1
    except OutOfWork:
        replay.stopped_by = "work_limit"
    _explain(replay, miscounts)
    return replay


def _try_turn(replay: Replay, turn: RecordedTurn, miscounts: list[tuple[Finding, Points]]) -> Tried:
    """Points that every way contradicts are a miscount, and the turn is tried without them."""
    round = replay.round
    claimed = turn.claimed.penalties if round.tells_points_of(turn) else {}
    is_last = turn is round.recorded.turns[-1]
    tried = replay.search.try_turn(turn, claimed, is_last=is_last)
    if tried.frontier or not tried.points:
        return tried
    at, number = round.turn_at(replay.turns_done)
    true, rest = round.by_name(agreed(tried.points)), dict(claimed)
    if (
        None in map(true.get, claimed)
        and len(fitting_swaps(claimed, round.players, tried.points)) == 1
    ):
        return tried  # The ways differ, so the swap is only likely, and the turn a dead end.
    for player, value in true.items():
        if value is not None and claimed.get(player, value) != value:
            here = at + pointer("claimed", "penalties", player)
            finding = found.wrong_penalty(
                here, round.number, number, player, value, rest.pop(player)
            )
            replay.findings.append(finding)
            replay.miscounted[player] += claimed[player] - value
            miscounts.append((finding, true))
    return tried if rest == claimed else replay.search.try_turn(turn, rest, is_last=is_last)


def _explain(replay: Replay, miscounts: Sequence[tuple[Finding, Points]]) -> None:
    round = replay.round
    turns = list(replay.turns(replay.lines())) if miscounts else []
    for finding, true in miscounts:
        index = (finding.turn or 0) - round.recorded.turns_played - 1
        played = turns[index].steps if index < len(turns) else ()
        claimed: Mapping[str, int] = round.recorded.turns[index].claimed.penalties
        slip = points_slip(round.game, finding.player or "", claimed, true, played)
        found.add_cause(finding, slip)


def _dead_end(replay: Replay, turn: RecordedTurn, tried: Tried, diagnosis: Budget) -> list[Finding]:
    round = replay.round
    at, number = round.turn_at(replay.turns_done)
    if tried.points:
        claimed = turn.claimed.penalties
        if len(swaps := fitting_swaps(claimed, round.players, tried.points)) == 1:
            return [
                found.likely_penalty(
                    at + pointer("claimed", "penalties", one),
                    round.number,
                    number,
                    one,
                    claimed[other],
                    claimed[one],
                    swap(one, other),
                )
                for one, other in permutations(swaps[0])
            ]
        return [found.no_way_gives(at + "/claimed/penalties", round.number, number, claimed)]
    if tried.tables:
        expected = next(iter(tried.tables)) if len(tried.tables) == 1 else None
        finding = found.wrong_rows(at, round.number, number, expected, turn.claimed.rows or ())
        if not replay.search.pruned:  # A pruned search is run again, so spare the work.
            found.add_cause(finding, table_slip(replay.search, turn, diagnosis))
        return [finding]
    return broken_rules(within(at, tried.faults), round.number, number)
