"""The report on one reading of a game, with each finding at its cell."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from referee.importers.sheets.layouts.rows import Row
from referee.importers.sheets.readings import sums
from referee.importers.sheets.readings.ranks import check_ranks
from referee.importers.sheets.readings.reading import Reading
from referee.importers.sheets.settings import Settings
from referee.scoring.claims import known
from referee.scoring.remarks import quote_countdown
from referee.scoring.report import Finding, truncated, verdict
from referee.scoring.sheet import Cell, Sheet, SheetReport, score_sheet
from referee.text.phrases import Phrase, say, sentences


def report_on(reading: Reading, settings: Settings) -> SheetReport:
    game, running = reading.game, sums.check_running_totals(reading)
    report = score_sheet(_sheet(reading, settings, running.carried), settings.junior)
    report.title, report.cells = game.title or None, game.cells()
    if report.scores is not None and not reading.scores and (game.totals or game.ranks):
        report = undetermined(report, say("No points are given, so there is nothing to check."))
        report.winners = [name for name in game.players if name in game.ranks.winners] or None
        return report
    findings = [_located(finding, reading) for finding in report.findings]
    for finding in findings:
        if finding.code == "game_over":
            finding.message = sentences(finding.message, _fitting_target(reading, settings))
    if report.rounds or report.scores is not None:
        findings += running.findings
        findings += [*sums.check_sums_in_cells(reading), *sums.check_sums_across(reading)]
        findings += _rank_findings(reading, report, running.carried)
    report.findings = []
    add_findings(report, *sorted(findings, key=lambda one: (one.round is None, one.round)))
    report.reading = sentences(report.reading, *_explanations(reading, report))
    return report


def add_findings(report: SheetReport, *findings: Finding) -> None:
    report.findings = truncated([*report.findings, *findings])
    report.verdict = verdict(report.findings, report.scores)


def undetermined(report: SheetReport, reading: Phrase) -> SheetReport:
    """Return the report with its players and rules, but without any result or finding."""
    kept = ("rules", "players", "target", "last_round", "junior", "title", "cells")
    fields = {name: getattr(report, name) for name in kept}
    return SheetReport(
        verdict="undetermined", findings=[], notation=None, reading=reading, **fields
    )


def _sheet(reading: Reading, settings: Settings, carried: Mapping[str, int]) -> Sheet:
    players, totals, rounds = reading.game.players, dict(reading.claimed), reading.lines
    absent = [row.absent for row in reading.rounds]
    for player, off in carried.items():
        if player in totals and totals[player] - off == reading.scores.get(player):
            totals[player] -= off  # This slip is already reported at its running total.
    if reading.notation == "countdown":
        totals = reading.totals.figures if reading.totals else {}
        if rounds:  # With an opening line, a first round that equals the target is not one.
            opening = dict.fromkeys(players, reading.target)
            rounds, absent = [opening, *(row.figures for row in reading.rounds)], [[], *absent]
    before = {player: start for player, start in reading.scores_before.items() if start}
    return Sheet(players, rounds, reading.notation, totals, settings.rules, before, absent)


def _located(finding: Finding, reading: Reading) -> Finding:
    """Return the finding with a line and a column in place of its pointer into JSON."""
    pointer, player, row = finding.pointer or "", finding.player or "", reading.totals
    name = reading.game.names.get(player)
    finding.pointer = None
    if pointer.startswith(("/rounds", "/absent")) and reading.rounds and finding.round:
        row = reading.rounds[finding.round - 1]
    elif not pointer.startswith(("/rounds", "/totals")):
        return replace(finding, line=name.line, column=name.column) if name else finding
    elif row and player in row.figures and reading.totals_are_left:
        quote_countdown(finding, row.figures[player], reading.target)
    if row:
        finding.line, finding.column = _place_in(row, player, name)
    return finding


def _place_in(row: Row, player: str, name: Cell | None) -> tuple[int | None, int | None]:
    if cell := row.cells.get(player):
        return cell.line, cell.column
    if not row.line and not row.column:
        return row.first.line, None
    return (row.line or name.line, row.column or name.column) if name else (row.line, row.column)


def _fitting_target(reading: Reading, settings: Settings) -> Phrase | None:
    """Say which targets would end the game with its last round, if there are any."""
    if reading.notation == "countdown" or not settings.has_target:
        return None
    before_last = replace(reading, rounds=reading.rounds[:-1], totals=None).scores
    margin = 1 if settings.rules.end_when == "above_target" else 0
    lowest = max(before_last.values(), default=0) + 1 - margin
    highest = max(reading.scores.values(), default=0) - margin
    if not reading.target < lowest <= highest:
        return None
    return say(
        "A target of {targets} would fit this sheet. If you played to that, set the target, or "
        "write “Target: {highest}” above the scores.",
        targets=say("{first} to {last}", first=lowest, last=highest)
        if lowest < highest
        else lowest,
        highest=highest,
    )


def _rank_findings(
    reading: Reading, report: SheetReport, carried: Mapping[str, int]
) -> Iterator[Finding]:
    """Check the game's ranks and each round's. Ranks that follow from a wrong total may stand."""
    most_wins = bool(report.junior and report.junior.winner == "most")
    player_count = len(reading.game.players)
    if report.scores is None and len(reading.claimed) < player_count:
        return
    believed = {player: n + carried.get(player, 0) for player, n in reading.scores.items()}
    versions = [report.scores or {}, believed | reading.claimed, reading.scores]
    final = [scores for scores in versions if len(scores) == player_count]
    yield from check_ranks(reading.game.ranks, final, most_wins, left=report.left or ())
    for row, line in zip(reading.rounds, report.rounds, strict=False):
        points = known(line.penalties)
        if len(points) == player_count:
            scores = [points, known(line.running), *final]
            yield from check_ranks(row.ranks, scores, most_wins, line.round)


def _explanations(reading: Reading, report: SheetReport) -> Iterator[Phrase]:
    is_inferred = reading.rounds and reading.totals and reading.totals.is_inferred
    if reading.last_row == "totals" or is_inferred:
        yield say("The last numbers are read as the totals.")
    is_result = reading.game.ranks.winners or (not report.rounds and any(reading.scores.values()))
    if is_result and report.game_over is False and report.target:
        yield say(
            "Nobody's total ends a game played to {target}, so this game was stopped early.",
            target=report.target,
        )
