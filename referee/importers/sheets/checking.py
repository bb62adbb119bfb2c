"""The report on a game read in one way, with each finding at its cell."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from referee.importers.sheets import sums
from referee.importers.sheets.cells import shown
from referee.importers.sheets.ranks import rank_findings
from referee.importers.sheets.reading import Reading
from referee.importers.sheets.rows import Label, Row
from referee.importers.sheets.settings import Settings
from referee.importers.sheets.written import Written
from referee.scoring.claims import known
from referee.scoring.remarks import quote_countdown
from referee.scoring.report import Finding, verdict
from referee.scoring.sheet import Cell, Sheet, SheetReport, score_sheet
from referee.text.phrases import Phrase, listing, say, sentences

_MAX_SKIPPED = 6


def check(reading: Reading, settings: Settings) -> SheetReport:
    written, running = reading.written, sums.check_running(reading)
    report = score_sheet(_sheet(reading, settings, running.carried), settings.junior)
    if report.scores is not None and not reading.scores and (written.totals or reading.ranks):
        return _without_points(report, reading)
    findings = [_placed(finding, reading) for finding in report.findings]
    if report.rounds or report.scores is not None:
        findings += [*running.findings, *sums.check_cells(reading), *sums.check_across(reading)]
        findings += _rank_findings(reading, report, running.carried)
    findings.sort(key=lambda finding: (finding.round is None, finding.round))
    report.findings = [*findings, *written.warnings]
    report.verdict = verdict(findings, report.scores)
    report.title, report.cells = written.title or None, cells_of(written)
    report.reading = sentences(report.reading, *_asides(reading, report))
    return report


def _without_points(report: SheetReport, reading: Reading) -> SheetReport:
    """A game that was played, of which at most the winners are known."""
    written = reading.written
    return SheetReport(
        verdict="undetermined",
        findings=[],
        rules=report.rules,
        players=report.players,
        target=report.target,
        last_round=report.last_round,
        winners=[name for name in written.players if name in reading.ranks.winners] or None,
        notation=None,
        junior=report.junior,
        title=written.title or None,
        reading=sentences(
            say("No points are given, so there is nothing to check."), not_read(written.skipped)
        ),
        cells=cells_of(written),
    )


def _sheet(reading: Reading, settings: Settings, carried: Mapping[str, int]) -> Sheet:
    totals, rounds = dict(reading.claimed), reading.lines
    for player, off in carried.items():
        if player in totals and totals[player] - off == reading.scores.get(player):
            totals[player] -= off
    if reading.notation == "countdown":
        totals = reading.totals.figures if reading.totals else {}
        opening = [dict.fromkeys(reading.written.players, reading.target)] * bool(rounds)
        rounds = [*opening, *(row.figures for row in reading.rounds)]
    return Sheet(reading.written.players, rounds, reading.notation, totals, settings.rules)


def _placed(finding: Finding, reading: Reading) -> Finding:
    """There is no JSON to point into, but there are cells."""
    at, player, row = finding.pointer or "", finding.player or "", reading.totals
    finding.pointer = None
    if at.startswith("/rounds") and reading.rounds and finding.round:
        row = reading.rounds[finding.round - 1]
    elif not at.startswith(("/rounds", "/totals")):
        cell = reading.written.names.get(player)
        return replace(finding, line=cell.line, column=cell.column) if cell else finding
    elif row and player in row.figures and reading.totals_are_left:
        quote_countdown(finding, row.figures[player], reading.target)
    if row:
        finding.line, finding.column = _place(row, player, reading.written)
    return finding


def _place(row: Row, player: str, written: Written) -> tuple[int | None, int | None]:
    if cell := row.cells.get(player):
        return cell.line, cell.column
    if not row.line and not row.column:
        return row.first.line, None
    if name := written.names.get(player):
        return row.line or name.line, row.column or name.column
    return row.line, row.column


def _rank_findings(
    reading: Reading, report: SheetReport, carried: Mapping[str, int]
) -> Iterator[Finding]:
    """Ranks that follow from a wrong total are not wrong again."""
    most_wins = bool(report.junior and report.junior.winner == "most")
    players = reading.written.players
    believed = {player: n + carried.get(player, 0) for player, n in reading.scores.items()}
    sheets = [report.scores or {}, believed | reading.claimed, reading.scores]
    final = [scores for scores in sheets if len(scores) == len(players)]
    if report.scores is None and len(reading.claimed) < len(players):
        return
    yield from rank_findings(reading.ranks, final[0], final[1:], most_wins)
    for row, line in zip(reading.rounds, report.rounds, strict=False):
        points, so_far = known(line.penalties), known(line.running)
        if row.ranks and len(reading.written.rows) > 1 and len(points) == len(players):
            yield from rank_findings(row.ranks, points, [so_far, *final], most_wins, line.round)


def _asides(reading: Reading, report: SheetReport) -> Iterator[Phrase | None]:
    label = reading.totals.label if reading.totals and reading.rounds else Label()
    if reading.ending == "totals" or (label.is_inferred):
        yield say("The last numbers are taken for the totals.")
    is_result = reading.ranks.winners or (not report.rounds and any(reading.scores.values()))
    if is_result and report.game_over is False and report.target:
        yield say(
            "Nobody has ended a game to {target}: it was stopped early.", target=report.target
        )
    yield not_read(reading.written.skipped)


def not_read(cells: Iterable[Cell]) -> Phrase | None:
    texts = list(dict.fromkeys(cell.text for cell in cells))
    listed = [*map(shown, texts[:_MAX_SKIPPED]), *["…"] * (len(texts) > _MAX_SKIPPED)]
    return say("Passed over: {texts}.", texts=listing(listed)) if texts else None


def cells_of(written: Written) -> list[Cell]:
    rows = [row for row in (written.opening, *written.rows, written.totals) if row]
    cells = [written.names[player] for player in written.players]
    for ranks in written.ranks, *(row.ranks for row in rows):
        cells += [*ranks.winners.values(), *ranks.places.values()]
    for row in rows:
        cells += [*row.label.cells, *row.running.values(), *row.cells.values()]
        cells += [row.across] if row.across else []
    by_place = {(cell.line, cell.column): cell for cell in cells if cell.text}
    return [by_place[place] for place in sorted(by_place)]
