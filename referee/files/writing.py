"""A report as a clean sheet that opens in any spreadsheet."""

import csv
import io

from referee.files.sheets.names import defused, guarded
from referee.pace import give_way
from referee.phrases import say_in
from referee.scoring.report import Points, Report
from referee.words.languages import ENGLISH, translated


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
    rows: list[list[object]] = [[round_word, *map(guarded, report.players)]]
    for number, points in lines:
        rows.append([number or total_word, *map(points.get, report.players)])
    if report.findings:
        rows[0].append(notes_word)
        for (number, _), row in zip(lines, rows[1:], strict=True):
            give_way()
            said = (translated(f.message, language) for f in report.findings if f.round == number)
            note = defused(" ".join(said))
            row.append(note and f"Referee: {note}")  # A note never starts with a name.
    text = io.StringIO()
    csv.writer(text, delimiter=separator.strip()).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles names.
