"""A report as a clean sheet that opens in any spreadsheet."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import inf

from referee.files.sheets.names import defused, guarded
from referee.lazy import Lazy
from referee.pace import give_way
from referee.phrases import say_in
from referee.scoring.report import Finding, Points, Report
from referee.words.languages import ENGLISH, translated


def write_csv(report: Report, language: str = ENGLISH) -> Iterator[bytes]:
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
    yield codecs.BOM_UTF8  # Without it, Excel garbles names.
    if not report.findings:
        yield from (_line(row, separator) for row in [heading, *rows])
        return
    yield _line([*heading, notes_word], separator)
    by_round = _by_round(report.findings, [number for number, _ in lines])
    for row, findings in zip(rows, by_round, strict=True):
        yield _line([*row, _note(findings, language)], separator)


def _by_round(
    findings: Sequence[Finding], numbers: Iterable[int | None]
) -> Iterator[Iterable[Finding]]:
    """The findings of each round in turn; None, for those of no round, comes last."""

    def place(finding: Finding) -> float:
        return finding.round or inf

    # Lazy ones are too many to sort, and come in order.
    groups = groupby(findings if isinstance(findings, Lazy) else sorted(findings, key=place), place)
    at = 0.0
    group: Iterable[Finding] = ()
    for number in numbers:
        while at < (number or inf):
            at, group = next(groups, (inf, ()))
        yield group if at == (number or inf) else ()


def _note(findings: Iterable[Finding], language: str) -> str:
    said = ["Referee:"]  # A note never starts with a name.
    for finding in findings:
        give_way()
        said.append(translated(finding.message, language))
    return defused(" ".join(said)) if len(said) > 1 else ""


def _line(cells: Iterable[object], separator: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator.strip()).writerow(cells)
    return text.getvalue().encode()
