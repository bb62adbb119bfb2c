"""Checking the sums on a sheet: within a cell, down a player's rounds, and across the players."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from referee.importers.sheets.cells.figures import figure, is_blank, number_in
from referee.importers.sheets.cells.lines import quoted
from referee.importers.sheets.layouts.rows import Row
from referee.importers.sheets.readings.reading import Reading
from referee.scoring.report import Finding
from referee.scoring.sheet import Cell
from referee.text.phrases import Phrase, say


class RunningTotals(NamedTuple):
    findings: list[Finding]
    # How far each player's last running total is off. Their final total will be off by as much.
    carried: Mapping[str, int]


def finding_at(cell: Cell, code: str, message: Phrase, **facts: Any) -> Finding:
    return Finding(
        code=code, pointer=None, message=message, line=cell.line, column=cell.column, **facts
    )


def wrong_sum(cell: Cell, true: int, written: int, message: Phrase, **facts: Any) -> Finding:
    return finding_at(cell, "wrong_score", message, expected=true, actual=written, **facts)


def check_running_totals(reading: Reading) -> RunningTotals:
    """Check the running totals beside the rounds. A slip that is carried on is reported once."""
    findings: list[Finding] = []
    carried: dict[str, int] = {}
    if not any(row.running for row in reading.rounds):
        return RunningTotals(findings, carried)
    target = reading.target
    true = {player: reading.scores_before.get(player, 0) for player in reading.game.players}
    for number, (row, line) in enumerate(zip(reading.rounds, reading.lines, strict=True), 1):
        points = dict.fromkeys(row.absent, 0) | line
        true = {
            player: total + points[player] for player, total in true.items() if player in points
        }
        written = {p: number_in(cell) for p, cell in row.running.items() if p in true and p in line}
        fit_as_taken = sum(abs(n) == true[p] + carried.get(p, 0) for p, n in written.items())
        fit_as_left = sum(target - n == true[p] + carried.get(p, 0) for p, n in written.items())
        are_left = 2 * fit_as_left >= len(written) and fit_as_left > fit_as_taken
        for player, total in written.items():
            off = (target - total if are_left else abs(total)) - true[player]
            if off not in (0, carried.get(player, 0)):
                right = target - true[player] if are_left else true[player]
                message = say(
                    "{player}'s total after round {round} is written as {written}, "
                    "but it is {true}.",
                    player=player,
                    round=number,
                    written=total,
                    true=right,
                )
                cell = row.running[player]
                findings.append(wrong_sum(cell, right, total, message, round=number, player=player))
            carried[player] = off
    return RunningTotals(findings, carried)


def check_sums_across(reading: Reading) -> Iterator[Finding]:
    """Check each sum of all players. It may add up the cells beside it, the round, or the game."""
    so_far = 0
    for number, (row, line) in enumerate(zip(reading.rounds, reading.lines, strict=True), 1):
        in_line = sum(line.values())
        in_round = in_line if reading.notation == "per_round" else in_line - so_far
        so_far += in_round
        yield from _check_sum_across(row, reading, number, in_line, in_round, so_far)
    if reading.totals:
        yield from _check_sum_across(reading.totals, reading, None, sum(reading.scores.values()))


def _check_sum_across(
    row: Row, reading: Reading, number: int | None, *also_right: int
) -> Iterator[Finding]:
    if row.across is None or is_blank(row.across.text):
        return
    written, true = number_in(row.across), sum(row.figures.values())
    has_blanks = len(row.figures) + len(row.absent) < len(reading.game.players)
    if written not in (true, *also_right) and not has_blanks:
        message = say(
            "The sum of all players' points is written as {written}, but it is {true}.",
            written=written,
            true=true,
        )
        yield wrong_sum(row.across, true, written, message, round=number)


def check_sums_in_cells(reading: Reading) -> Iterator[Finding]:
    """Check cells such as 5+7=13. The result of a chain of rounds is checked as a total instead."""
    for row in () if reading.is_chained else filter(None, [*reading.rounds, reading.totals]):
        for player, points in row.figures.items():
            cell = row.cells[player]
            if (found := figure(cell.text)) and found.stated not in (None, points):
                text = quoted(cell.text)
                message = say(
                    "The sum in {text} is wrong: it should be {true}.", text=text, true=points
                )
                yield wrong_sum(cell, points, found.stated or 0, message, player=player)
