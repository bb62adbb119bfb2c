"""Checking a score sheet, in whichever notation it was kept."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from referee.engine.faults import Refusal, pointer
from referee.engine.game import Game
from referee.engine.seating import stranger_faults
from referee.engine.state import Rules
from referee.junior import game as junior_games
from referee.junior.state import Rules as JuniorRules
from referee.scoring import junior as juniors
from referee.scoring import remarks
from referee.scoring.bounds import impossible_score
from referee.scoring.claims import FinalClaim, known, missing_scores
from referee.scoring.ledger import Ledger, RoundResult, open_game
from referee.scoring.report import (
    Finding,
    Points,
    Report,
    broken_rules,
    has_errors,
    unplayable,
)
from referee.text.phrases import say

# How the rounds were kept, or that only the totals were.
Notation = Literal["per_round", "running", "countdown", "totals"]
Lines = Sequence[tuple[int, Points]]


@dataclass(frozen=True)
class Sheet:
    players: Sequence[str]
    rounds: Sequence[Points] = ()
    notation: Notation | None = None
    totals: Points = field(default_factory=dict)
    rules: Rules | None = None
    scores_before: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Cell:
    text: str
    line: int
    column: int


@dataclass(kw_only=True)
class SheetReport(Report):
    notation: Notation | None
    junior: JuniorRules | None = None
    title: str | None = None
    reading: str = ""
    cells: Sequence[Cell] = ()


@dataclass(frozen=True)
class Seating:
    """What a sheet is held against. Junior is added up as a number game of the rounds written."""

    game: Game
    junior: junior_games.Game | None

    def impossible(self, points: Points, number: int, at: str) -> list[Finding]:
        if self.junior:
            return juniors.impossible_cards(self.junior, points, number, at)
        return impossible_score(self.game, points, number, at)


def seat_sheet(sheet: Sheet, junior: JuniorRules | None) -> Seating:
    """Raises Refusal if these players cannot play by these rules."""
    rules, junior_game = sheet.rules or Rules(), None
    if junior:
        junior_game = junior_games.seat(junior, sheet.players)
        played = rules.round_count or max(1, len(_played(sheet)))
        rules = Rules(round_count=played, scoring="cards")
    return Seating(open_game(rules, sheet.players, sheet.scores_before), junior_game)


def score_sheet(sheet: Sheet, junior: JuniorRules | None = None) -> SheetReport:
    totals = known(sheet.totals)
    if junior and totals and not _played(sheet):  # A game of Junior is one round.
        sheet, totals = replace(sheet, rounds=[totals], notation="per_round"), {}
    try:
        seating = seat_sheet(sheet, junior)
    except Refusal as refusal:
        report = unplayable(refusal.faults, sheet.rules or Rules(), sheet.players)
        reading = say("Only the names were read, since these players cannot play by these rules.")
        return SheetReport(**vars(report), notation=sheet.notation, junior=junior, reading=reading)
    game, notation, lines = seating.game, sheet.notation or "per_round", _played(sheet)
    if notation == "countdown" and lines and _opens_with_targets(sheet, game.rules.target):
        lines = lines[1:]
    if not lines and any(totals.values()) and notation != "countdown":
        notation = "totals"
    read = _cumulative if notation in ("running", "countdown") else _per_round
    ledger = Ledger(game, sheet.players, sheet.scores_before, list(read(seating, sheet, lines)))
    if notation == "countdown":
        totals = _points_taken(game, totals, ledger.totals if lines else None)
    report = SheetReport(**vars(ledger.report(FinalClaim(totals), "/totals")), notation=notation)
    report.reading = remarks.reading(report, notation, game.rules.target)
    for finding in report.findings:
        if notation == "countdown" and finding.round is None and finding.player in totals:
            written = known(sheet.totals)[finding.player]
            remarks.quote_countdown(finding, written, game.rules.target)
        elif notation == "per_round" and finding.code == "missing_score" and finding.player:
            total, before = totals.get(finding.player), sheet.scores_before.get(finding.player, 0)
            to_take = None if total is None else total - before
            remarks.explain_blank(finding, [line for _, line in lines], to_take)
    if seating.junior:
        report.junior = seating.junior.rules
        report.reading = remarks.junior_reading(most_wins=seating.junior.most_wins)
        report.as_written = report.as_written and juniors.ranked(seating.junior, report.as_written)
        juniors.ranked(seating.junior, report)
    return report


def _played(sheet: Sheet) -> Lines:
    lines = list(enumerate(sheet.rounds))
    while lines and not known(lines[-1][1]):
        lines.pop()
    return lines


def _opens_with_targets(sheet: Sheet, target: int) -> bool:
    return all(
        sheet.rounds[0].get(player) in (target, target - sheet.scores_before.get(player, 0))
        for player in sheet.players
    )


def _per_round(seating: Seating, sheet: Sheet, lines: Lines) -> Iterator[RoundResult]:
    for number, (index, line) in enumerate(lines, 1):
        points = {player: line.get(player) for player in sheet.players}
        yield _result(seating, points, line, number, index)


def _cumulative(seating: Seating, sheet: Sheet, lines: Lines) -> Iterator[RoundResult]:
    """Each cell is a total, counted up from 0 or down from the target."""
    target, down = seating.game.rules.target, sheet.notation == "countdown"
    latest = {player: sheet.scores_before.get(player, 0) for player in sheet.players}
    previous, trusted = dict(latest), True
    for number, (index, line) in enumerate(lines, 1):
        totals = {p: target - n if down else n for p, n in known(line).items() if p in latest}
        points: dict[str, int | None] = dict.fromkeys(sheet.players)
        for player, total in totals.items():
            # After a blank the round's points are unknown, but a total still cannot fall.
            if player in previous or total < latest[player]:
                points[player] = total - latest[player]
        result = _result(seating, points, line, number, index)
        for finding in result.findings:
            if finding.code == "impossible_score" and (name := finding.player):
                before = target - latest[name] if down else latest[name]
                finding.message = remarks.wrong_way(name, number, before, line[name], down=down)
        trusted = trusted and not has_errors(result.findings)
        yield replace(result, totals=totals) if trusted else result
        previous = totals
        latest.update(totals)


def _result(seating: Seating, points: Points, line: Points, number: int, index: int) -> RoundResult:
    at = pointer("rounds", index)
    findings = broken_rules(stranger_faults(line, list(points), "rounds", index), number)
    if findings := findings or seating.impossible(points, number, at):
        unknown = dict.fromkeys(points)
        return RoundResult(at=at, points=unknown, findings=findings, believed=known(points))
    return RoundResult(at=at, points=points, findings=missing_scores(points, number, at))


def _points_taken(game: Game, written: Mapping[str, int], true: Points | None) -> dict[str, int]:
    """Under rounds, a countdown's total may be the points taken or those left: take the nearer."""
    taken = {}
    for player, total in written.items():
        other = game.rules.target - total
        if true is None:
            taken[player] = other if any(written.values()) else total
        elif (goal := true.get(player)) is None:
            taken[player] = max(total, other)
        else:
            taken[player] = total if abs(total - goal) <= abs(other - goal) else other
    return taken
