"""A report as a clean sheet that opens in any spreadsheet."""

import csv
import io

from referee.files.sheets.vocabulary import guarded
from referee.scoring.report import Points, Report


def write_csv(report: Report, language: str = "en") -> bytes:
    """Points per round and totals; findings go into a Notes column, so none is lost."""
    lines: list[tuple[int | None, Points]] = [
        (line.round, line.penalties) for line in report.rounds
    ]
    lines.append((None, report.rounds[-1].running if report.rounds else report.scores or {}))
    rows: list[list[object]] = [["Round", *map(guarded, report.players)]]
    for number, points in lines:
        rows.append([number or "Total", *map(points.get, report.players)])
    if report.findings:
        rows[0].append("Notes")
        for (number, _), row in zip(lines, rows[1:], strict=True):
            note = " ".join(f.message for f in report.findings if f.round == number)
            row.append(note and f"Referee: {note}")  # A note never starts with a name.
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles names.
