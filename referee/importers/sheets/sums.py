"""The sums that a sheet makes on the way: within a cell, down a player's rounds, and across."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from referee.importers.sheets.cells import shown
from referee.importers.sheets.figures import figure, is_blank
from referee.importers.sheets.reading import Reading
from referee.importers.sheets.rows import Row
from referee.importers.sheets.sifting import number_in
from referee.scoring.report import Finding
from referee.scoring.sheet import Cell
from referee.text.phrases import Phrase, say


class Running(NamedTuple):
    findings: list[Finding]
    # How far each player's last running total is off, which they will have carried on.
    carried: Mapping[str, int]


def wrong_sum(cell: Cell, true: int, written: int, message: Phrase) -> Finding:
    return Finding(
        code="wrong_score",
        pointer=None,
        expected=true,
        actual=written,
        message=message,
        line=cell.line,
        column=cell.column,
    )


def check_running(reading: Reading) -> Running:
    """A slip is reported once, though every later total carries it."""
    findings: list[Finding] = []
    carried: dict[str, int] = {}
    true = dict.fromkeys(reading.written.players, 0)
    if not any(row.running for row in reading.rounds):
        return Running(findings, carried)
    for number, (row, line) in enumerate(zip(reading.rounds, reading.lines, strict=True), 1):
        true = {player: total + line[player] for player, total in true.items() if player in line}
        written = {p: number_in(cell) for p, cell in row.running.items() if p in true}
        misses = [n for p, n in written.items() if abs(n) != true[p] + carried.get(p, 0)]
        hits = [n for p, n in written.items() if reading.target - n == true[p] + carried.get(p, 0)]
        is_left = 2 * len(hits) >= len(written) and len(hits) > len(written) - len(misses)
        for player, total in written.items():
            off = (reading.target - total if is_left else abs(total)) - true[player]
            if off not in (0, carried.get(player, 0)):
                right = reading.target - true[player] if is_left else true[player]
                message = say(
                    "{player}'s total after round {round} is written as {written}, "
                    "but it is {true}.",
                    player=player,
                    round=number,
                    written=total,
                    true=right,
                )
                finding = wrong_sum(row.running[player], right, total, message)
                findings.append(replace(finding, round=number, player=player))
            carried[player] = off
    return Running(findings, carried)


def check_across(reading: Reading) -> Iterator[Finding]:
    """A sum across the players may be of the cells beside it, of their round, or of all so far."""
    before: Mapping[str, int] = {}
    so_far = 0
    for number, (row, line) in enumerate(zip(reading.rounds, reading.lines, strict=True), 1):
        taken = sum(line.values())
        so_far = so_far + taken if reading.notation == "per_round" else taken
        for finding in _across(row, reading, taken, so_far, taken - sum(before.values())):
            yield replace(finding, round=number)
        before = {} if reading.notation == "per_round" else line
    if reading.totals:
        yield from _across(reading.totals, reading, sum(reading.scores.values()))


def _across(row: Row, reading: Reading, *others: int) -> Iterator[Finding]:
    if row.across is None or is_blank(row.across.text):
        return
    written, true = number_in(row.across), sum(row.figures.values())
    has_blanks = len(row.figures) < len(reading.written.players)
    if written != true and written not in others and not has_blanks:
        message = say(
            "The players' points together are written as {written}, but they make {true}.",
            written=written,
            true=true,
        )
        yield wrong_sum(row.across, true, written, message)


def check_cells(reading: Reading) -> Iterator[Finding]:
    """Such as 5+7=13. The result of a chain of rounds is checked as a total."""
    rows = [*reading.rounds, *([reading.totals] if reading.totals else [])]
    for row in () if reading.is_chained else rows:
        for player, points in row.figures.items():
            found = figure(row.cells[player].text)
            if found and found.stated not in (None, points):
                message = say(
                    "The sum in {text} is wrong: it makes {true}.",
                    text=shown(row.cells[player].text),
                    true=points,
                )
                finding = wrong_sum(row.cells[player], points, found.stated or 0, message)
                yield replace(finding, player=player)
