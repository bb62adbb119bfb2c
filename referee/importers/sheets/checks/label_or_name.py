"""Weighing a word that can be a label or a player's name, such as "Som", both ways."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.importers.sheets.cells.lines import Line
from referee.importers.sheets.cells.meanings import RANKS, SCORES, is_name, kind_of, meaning
from referee.importers.sheets.layouts.blocks import Block
from referee.importers.sheets.readings import weights
from referee.scoring.report import errors
from referee.scoring.sheet import Cell, SheetReport

# A sum that is off by more than this is less likely to be a slip, and counts as two errors.
_USUAL_SLIP = 10


def possible_names(block: Block, *, has_failed: bool) -> Iterator[Cell]:
    """Yield the labels that stand between names, or just beside one if the table `has_failed`."""
    lines = [*filter(None, [block.header]), *block.body]
    counts = Counter(text for line in lines for text in line.texts)
    for index, line in enumerate(lines):
        for at, cell in line.cells.items():
            if counts[cell.text] > 1 or " " in cell.text or not meaning(cell.text).is_heading:
                continue
            step = 1 if line is block.header else 2  # In "Ann 19, Som 10", a figure is between.
            before = _has_name(lines, index, at - step) or _has_name(lines, index - 1, at)
            after = _has_name(lines, index, at + step) or _has_name(lines, index + 1, at)
            is_checked = kind_of(cell.text) in (*SCORES, *RANKS)
            if (before and after) or (has_failed and (before or (after and is_checked))):
                yield cell


def _has_name(lines: Sequence[Line], index: int, column: int) -> bool:
    cell = lines[index].cells.get(column) if 0 <= index < len(lines) else None
    return cell is not None and is_name(cell.text)


def with_name(block: Block, word: Cell) -> Block:
    """Return a copy of the block in which the word is guarded, so that it is read as a name."""

    def guard(line: Line) -> Line:
        name = replace(word, text=f"'{word.text}")
        return replace(line, cells={at: name if c is word else c for at, c in line.cells.items()})

    header = guard(block.header) if block.header else None
    return replace(block, header=header, body=list(map(guard, block.body)))


def is_among_players(name: str, reports: Sequence[SheetReport]) -> bool:
    return any(name in report.players[1:-1] for report in reports)


def is_better_as_name(
    name: str, as_label: Sequence[SheetReport] | None, as_name: Sequence[SheetReport]
) -> bool:
    """Compare the reports on both readings. `as_label` is None if that reading was refused."""
    games = [report for report in as_name if name in report.players]
    if not games or as_label is None:
        return bool(games) and not _error_weight(as_name)
    weight = weights.NAME_AMONG_PLAYERS if is_among_players(name, games) else weights.NAME_AT_EDGE
    label_errors, name_errors = _error_weight(as_label), _error_weight(as_name)
    if kind_of(name) in SCORES:
        figure_count = sum(len(game.rounds) or 1 for game in games)
        wrong = sum(1 for report in as_label for _ in errors(report.findings))
        weight += weights.SUM_THAT_HOLDS * max(0, figure_count - wrong)
    return name_errors + weight < label_errors


def _error_weight(reports: Sequence[SheetReport]) -> int:
    weight = 0
    for error in errors(finding for report in reports for finding in report.findings):
        weight += 1
        if isinstance(error.expected, int) and isinstance(error.actual, int):
            weight += abs(error.expected - error.actual) > _USUAL_SLIP
    return weight
