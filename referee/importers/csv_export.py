"""A report as a clean sheet that opens in any spreadsheet."""

import csv
import io
from collections.abc import Sequence

from referee.importers.sheets.names import defused, guarded
from referee.scoring.report import Finding, Points, Report
from referee.text.languages import ENGLISH, translated
from referee.text.phrases import say_in


def write_csv(report: Report, language: str = ENGLISH) -> bytes:
    """Points per round and totals; findings go into a column of notes, so none is lost."""
    words = (
        # Translators: what a spreadsheet in this language splits a CSV file by.
        say_in("CSV separator", ","),
        # Translators: these three must be words that the sheet reader knows.
        say_in("CSV heading", "Round"),
        say_in("CSV heading", "Total"),
        say_in("CSV heading", "Notes"),
    )
    separator, round_word, total_word, notes_word = translated(words, language)
    lines: list[tuple[int | None, Points]] = [
        (line.round, line.penalties) for line in report.rounds
    ]
    lines.append((None, report.rounds[-1].running if report.rounds else report.scores or {}))
    heading: list[object] = [round_word, *map(guarded, report.players)]
    rows: list[list[object]] = [
        [number or total_word, *map(points.get, report.players)] for number, points in lines
    ]
    if report.findings:
        heading.append(notes_word)
        for row, (number, _) in zip(rows, lines, strict=True):
            row.append(_note([one for one in report.findings if one.round == number], language))
    text = io.StringIO()
    csv.writer(text, delimiter=separator.strip()).writerows([heading, *rows])
    return text.getvalue().encode("utf-8-sig")  # Without the byte-order mark, Excel garbles names.


def _note(findings: Sequence[Finding], language: str) -> str:
    if not findings:
        return ""
    messages = [translated(finding.message, language) for finding in findings]
    # A note never starts with a name, which a spreadsheet might take for a formula.
    return defused(" ".join(["Referee:", *messages]))
