"""Checking a result whose players and scores are already apart, as in an app's export."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.engine.faults import Refusal
from referee.importers.sheets.cells.figures import value
from referee.importers.sheets.cells.meanings import Kind
from referee.importers.sheets.checks.general_rules import passed_over
from referee.importers.sheets.checks.rivals import best_report
from referee.importers.sheets.layouts.rows import ParsedGame, Row
from referee.importers.sheets.readings.chains import read_chains
from referee.importers.sheets.readings.weighing import weigh
from referee.importers.sheets.settings import Settings
from referee.scoring.sheet import Cell, SheetReport
from referee.text.phrases import sentences


@dataclass(frozen=True)
class Entry:
    """One player's part of a result. `score` is as typed: "41", "66-12-30", "12+7" or nothing."""

    player: str
    score: str = ""
    winner: bool = False
    place: int | None = None


def check_result(entries: Sequence[Entry], settings: Settings, title: str) -> SheetReport:
    """Return the report on a result. A score that cannot be read is unknown, and is not refused."""
    row = Row(Kind.POINTS)
    game = ParsedGame([entry.player for entry in entries], {}, title=title, totals=row)
    for line, entry in enumerate(entries, 1):
        player = entry.player
        game.names[player] = Cell(player, line, 1)
        row.cells[player] = Cell(entry.score.strip(), line, 2)
        if (points := value(entry.score.strip())) is not None:
            row.figures[player] = points
        if entry.winner:
            game.ranks.winners[player] = game.names[player]
        if entry.place:
            game.ranks.places[player] = Cell(str(entry.place), line, 3)
    try:
        read_chains(row, settings.rules.target)
    except Refusal:
        row.figures = {}
    if not any(row.figures.values()):  # An app fills in zeros when only a winner is ticked.
        row.figures = {}
    unread = [row.cells[player] for player in row.cells if player not in row.figures]
    report = best_report(weigh(game, settings), settings)
    reading = sentences(report.reading, passed_over([c for c in unread if c.text.strip("0")]))
    findings = [replace(finding, line=None, column=None) for finding in report.findings]
    return replace(report, findings=findings, cells=(), reading=reading)
