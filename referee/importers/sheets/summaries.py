"""A ranking below or beside a game's rounds, which repeats its totals and is no second game."""

from collections.abc import Iterator
from dataclasses import replace

from referee.importers.sheets.sums import wrong_sum
from referee.importers.sheets.written import Written
from referee.scoring.report import Finding, errors, verdict
from referee.scoring.sheet import SheetReport
from referee.text.phrases import say, sentences


def repeats(game: SheetReport, later: SheetReport) -> bool:
    """Most totals are the same, since one may have been copied wrongly."""
    if not (game.rounds and game.scores and later.scores) or later.rounds:
        return False
    same = game.scores.items() & later.scores.items()
    return game.scores.keys() == later.scores.keys() and 2 * len(same) > len(game.scores)


def with_summary(game: SheetReport, summary: SheetReport, written: Written) -> SheetReport:
    findings = [*game.findings, *_miscopied(game, summary, written), *errors(summary.findings)]
    return replace(
        game,
        findings=findings,
        verdict=verdict(findings, game.scores),
        reading=sentences(game.reading, say("The second table is taken for this game's result.")),
        cells=sorted({*game.cells, *summary.cells}, key=lambda cell: (cell.line, cell.column)),
    )


def _miscopied(game: SheetReport, summary: SheetReport, written: Written) -> Iterator[Finding]:
    row = written.totals or written.rows[0]
    reported = [(finding.player, finding.actual) for finding in game.findings]
    for player, true in (game.scores or {}).items():
        if off := (summary.scores or {})[player] - true:
            figure = row.figures[player]
            right = figure + off if summary.notation == "countdown" or figure < 0 else true
            message = say(
                "{player}'s total is written as {written}, but it is {true}.",
                player=player,
                written=figure,
                true=right,
            )
            if (player, figure) not in reported:
                yield replace(wrong_sum(row.cells[player], right, figure, message), player=player)
