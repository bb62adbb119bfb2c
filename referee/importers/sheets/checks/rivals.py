"""Choosing the lightest reading of a game, and warning when a rival reading comes close."""

from collections.abc import Sequence

from referee.importers.sheets.cells.lines import refuse
from referee.importers.sheets.checks.report import add_findings, report_on, undetermined
from referee.importers.sheets.layouts.rows import ParsedGame
from referee.importers.sheets.readings import weights
from referee.importers.sheets.readings.reading import Reading
from referee.importers.sheets.settings import Settings
from referee.scoring.report import MAX_ROUNDS, Finding, errors
from referee.scoring.sheet import SheetReport
from referee.text.phrases import Phrase, listing, say, sentences

CHOOSE_NOTATION = say("To settle it, choose the sheet's notation.")


def best_report(readings: Sequence[Reading], settings: Settings) -> SheetReport:
    """Report on the best reading. A close rival adds a warning, and a tie leaves no result."""
    best, *others = readings
    if len(best.rounds) > MAX_ROUNDS:
        refuse_too_many_rounds(best.game)
    report = report_on(best, settings)
    rival = next((other for other in others if _points(other) != _points(best)), None)
    if rival is None or not is_close(best.weight, rival.weight, confirmed=best.is_confirmed):
        return report
    message = _describe_rival(best, rival, report_on(rival, settings))
    if rival.weight > best.weight:
        return warned(report, message)
    return tied(report, sentences(_outcome(best, report), message))


def is_close(best: float, rival: float, *, confirmed: bool) -> bool:
    """Return whether a rival's weight is close. If totals confirm the best, only a tie is."""
    return rival - best <= (0 if confirmed else weights.CLOSE)


def refuse_too_many_rounds(game: ParsedGame) -> None:
    refuse(game.rows[MAX_ROUNDS].first, say("A sheet has at most {most} rounds.", most=MAX_ROUNDS))


def warned(report: SheetReport, message: Phrase) -> SheetReport:
    warning = Finding(code="notation_uncertain", severity="warning", pointer=None, message=message)
    add_findings(report, warning)
    return report


def tied(report: SheetReport, message: Phrase) -> SheetReport:
    reading = say("The sheet can be read in two ways that fit equally well, so neither was chosen.")
    return warned(undetermined(report, reading), sentences(report.reading, message))


def _points(reading: Reading) -> dict[str, int]:
    return {player: points for player, points in reading.scores.items() if points}


def _describe_rival(best: Reading, rival: Reading, report: SheetReport) -> Phrase:
    """Say what else the numbers could be, what would follow, and how to settle it."""
    advice = CHOOSE_NOTATION
    if rival.notation == best.notation and bool(rival.rounds) == bool(best.rounds):
        advice = say("To settle it, label them with their round number or with the word Total.")
        could_be = say("The last numbers could also be one more round.")
        if rival.last_row == "totals":
            could_be = say("The last numbers could also be the totals.")
    else:
        could_be = {
            "per_round": say("The numbers could also be each round's points."),
            "running": say("The numbers could also be running totals."),
            "totals": say("The numbers could also be the points taken in the whole game."),
            "countdown": say(
                "The numbers could also be the points left in a countdown from {target}.",
                target=rival.target,
            ),
        }[rival.notation]
    return sentences(could_be, _outcome(rival, report), advice)


def _outcome(reading: Reading, report: SheetReport) -> Phrase:
    if error := next(errors(report.findings), None):
        return say("There would then be a mistake: {slip}", slip=error.message)
    totals = listing(f"{player} {total}" for player, total in reading.scores.items())
    return say("The totals would then be {totals}.", totals=totals)
