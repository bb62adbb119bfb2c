"""Checking a score sheet, in whichever of the three notations it was kept."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from referee.engine.faults import Refusal, pointer
from referee.engine.game import Game
from referee.engine.legality import stranger_faults
from referee.engine.state import Rules
from referee.junior.state import Rules as JuniorRules
from referee.scoring.bounds import impossible_score
from referee.scoring.claims import FinalClaim, known, missing_scores
from referee.scoring.ledger import Ledger, RoundResult, open_game
from referee.scoring.report import Finding, Points, Report, broken_rules, errors, unplayable

Notation = Literal["per_round", "running", "countdown"]


@dataclass(frozen=True)
class Sheet:
    players: Sequence[str]
    rounds: Sequence[Points]
    notation: Notation | None = None
    totals: Points = field(default_factory=dict)
    rules: Rules = Rules()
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


def score_sheet(sheet: Sheet) -> SheetReport:
    notation = sheet.notation or "per_round"
    try:
        game = open_game(sheet.rules, sheet.players, sheet.scores_before)
    except Refusal as refusal:
        report = unplayable(refusal.faults, sheet.rules, sheet.players)
        return SheetReport(**vars(report), notation=sheet.notation)
    lines = list(enumerate(sheet.rounds))
    while lines and not known(lines[-1][1]):
        lines.pop()
    if notation == "countdown" and opens_with_targets(sheet):
        del lines[0]
    read = _per_round if notation == "per_round" else _cumulative
    ledger = Ledger(game, sheet.players, sheet.scores_before, list(read(game, sheet, lines)))
    totals = known(sheet.totals)
    if notation == "countdown":
        totals = _points_taken(game, totals, ledger.totals)
    report = ledger.report(FinalClaim(totals), "/totals")
    for finding in report.findings:
        if finding.code == "wrong_score" and notation == "countdown":
            _quote_as_written(finding, sheet)
    return SheetReport(**vars(report), notation=notation)


def _quote_as_written(finding: Finding, sheet: Sheet) -> None:
    """The ledger saw a countdown's total as points taken, which may not be what the sheet says."""
    taken, finding.actual = finding.expected, sheet.totals[finding.player or ""]
    truth = "the rounds do not give that"
    if isinstance(taken, int):
        truth = f"{taken} points are taken and {sheet.rules.target - taken} are left"
    finding.message = f"{finding.player}'s total is written as {finding.actual}, but {truth}."


def opens_with_targets(sheet: Sheet) -> bool:
    target = sheet.rules.target
    return bool(sheet.rounds) and all(
        sheet.rounds[0].get(player) in (target, target - sheet.scores_before.get(player, 0))
        for player in sheet.players
    )


Lines = Sequence[tuple[int, Points]]


def _per_round(game: Game, sheet: Sheet, lines: Lines) -> Iterator[RoundResult]:
    for number, (index, line) in enumerate(lines, 1):
        points = {player: line.get(player) for player in sheet.players}
        yield _result(game, points, line, number, index)


def _cumulative(game: Game, sheet: Sheet, lines: Lines) -> Iterator[RoundResult]:
    """Each cell is a total, counted up from 0 or down from the target."""
    latest = {player: sheet.scores_before.get(player, 0) for player in sheet.players}
    previous, trusted = dict(latest), True
    for number, (index, line) in enumerate(lines, 1):
        totals = {
            player: game.rules.target - cell if sheet.notation == "countdown" else cell
            for player, cell in known(line).items()
            if player in latest
        }
        points: dict[str, int | None] = dict.fromkeys(sheet.players)
        for player, total in totals.items():
            # After a blank the round's points are unknown, but a total still cannot fall.
            if player in previous or total < latest[player]:
                points[player] = total - latest[player]
        result = _result(game, points, line, number, index)
        trusted = trusted and not errors(result.findings)
        yield replace(result, totals=totals) if trusted else result
        previous = totals
        latest.update(totals)


def _result(game: Game, points: Points, line: Points, number: int, index: int) -> RoundResult:
    at = pointer("rounds", index)
    findings: list[Finding] = broken_rules(
        stranger_faults(line, list(points), "rounds", index), number
    ) or impossible_score(game, points, number, at)
    if findings:
        return RoundResult(at=at, points=dict.fromkeys(points), findings=findings)
    return RoundResult(at=at, points=points, findings=missing_scores(points, number, at))


def _points_taken(game: Game, written: Mapping[str, int], true: Points) -> dict[str, int]:
    """A countdown's total may be the points taken or those left; take the nearer reading."""
    taken = {}
    for player, total in written.items():
        goal, other = true.get(player), game.rules.target - total
        if goal is None:
            taken[player] = max(total, other)
        else:
            taken[player] = total if abs(total - goal) <= abs(other - goal) else other
    return taken
