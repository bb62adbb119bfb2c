"""A report as a clean sheet that opens in any spreadsheet."""

import csv
import io
from collections.abc import Mapping, Sequence

from referee.importers.sheets import defused, guarded
from referee.scoring.report import Finding, Report
from referee.text.languages import ENGLISH, translated
from referee.text.phrases import say_in


def write_csv(report: Report, language: str = ENGLISH) -> bytes:
    """Write a report as CSV: any starting totals, each round's points, and the totals.

    Findings go into a column of notes, each beside its round, so that none is lost.
    """
    words = (
        # Translators: what a spreadsheet in this language splits a CSV file by.
        say_in("CSV separator", ","),
        # Translators: these five must be words that the sheet reader knows.
        say_in("CSV heading", "Round"),
        say_in("CSV heading", "Start"),
        say_in("CSV heading", "Total"),
        say_in("CSV heading", "Notes"),
        say_in("CSV cell", "away"),
    )
    separator, round_word, start_word, total_word, notes_word, away = translated(words, language)

    def row(
        label: object, cells: Mapping[str, object], findings: Sequence[Finding]
    ) -> list[object]:
        notes = [_note(findings, language)] if report.findings else []
        return [label, *map(cells.get, report.players), *notes]

    def findings_of(number: int | None) -> list[Finding]:
        return [finding for finding in report.findings if finding.round == number]

    heading: list[object] = [round_word, *map(guarded, report.players)]
    if report.findings:
        heading.append(notes_word)
    rows = [heading]
    if any(report.scores_before.values()):
        rows.append(
            row(start_word, {**dict.fromkeys(report.players, 0), **report.scores_before}, [])
        )
    for played in report.rounds:
        cells = {**played.penalties, **dict.fromkeys(played.absent, away)}
        rows.append(row(played.round, cells, findings_of(played.round)))
    totals = report.rounds[-1].running if report.rounds else report.scores or {}
    rows.append(row(total_word, totals, findings_of(None)))

    text = io.StringIO()
    csv.writer(text, delimiter=separator.strip()).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Without the byte-order mark, Excel garbles names.


def _note(findings: Sequence[Finding], language: str) -> str:
    if not findings:
        return ""
    messages = [translated(finding.message, language) for finding in findings]
    # A note never starts with a name, which a spreadsheet might take for a formula.
    return defused(" ".join(["Referee:", *messages]))
