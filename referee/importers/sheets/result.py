"""A game whose players and figures are known already, as in an app's export."""

from collections.abc import Sequence
from dataclasses import replace

from referee.engine.faults import Refusal
from referee.importers.sheets.chains import unchained
from referee.importers.sheets.choosing import settle, weigh
from referee.importers.sheets.figures import figure
from referee.importers.sheets.rows import Label, Ranks, Row
from referee.importers.sheets.settings import Entry, Settings
from referee.importers.sheets.vocabulary import Kind
from referee.importers.sheets.written import Written
from referee.scoring.sheet import Cell, SheetReport


def check_result(entries: Sequence[Entry], settings: Settings, title: str) -> SheetReport:
    """Never refuses: a score that cannot be read is not known."""
    row, ranks, names = Row(Label(Kind.POINTS)), Ranks(), {}
    for line, entry in enumerate(entries, 1):
        player = entry.player
        names[player] = Cell(player, line, 1)
        row.cells[player] = Cell(entry.score.strip(), line, 2)
        if found := figure(row.cells[player].text):
            row.figures[player] = found.value
        if entry.winner:
            ranks.winners[player] = names[player]
        if entry.place:
            ranks.places[player] = Cell(str(entry.place), line, 3)
    try:
        unchained(row, settings.rules.target)
    except Refusal:
        row.figures = {}
    if not any(row.figures.values()):  # The app fills in zeros when only a winner is ticked.
        row.figures = {}
    skipped = [c for p, c in row.cells.items() if p not in row.figures and c.text.strip("0")]
    players = [entry.player for entry in entries]
    written = Written(players, names, title, totals=row, ranks=ranks, skipped=skipped)
    report = settle(weigh(written, settings), settings)
    findings = [replace(finding, line=None, column=None) for finding in report.findings]
    return replace(report, findings=findings, cells=())
