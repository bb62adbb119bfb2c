"""Naming another way to read a sheet, and how to settle which is meant."""

from referee.importers.sheets.reading import Reading
from referee.scoring.report import Finding, errors
from referee.scoring.sheet import SheetReport
from referee.text.phrases import Phrase, listing, say, sentences


def warning(message: Phrase) -> Finding:
    return Finding(code="notation_uncertain", severity="warning", pointer=None, message=message)


def told(best: Reading, rival: Reading, report: SheetReport) -> Phrase:
    if rival.notation != best.notation or bool(rival.rounds) != bool(best.rounds):
        advice = say("To settle it, choose the sheet's notation.")
        return sentences(_could_be(rival), _outcome(rival, report), advice)
    if rival.ending == "totals":
        what = say("The last numbers could also be the totals.")
    else:
        what = say("The last numbers could also be one more round.")
    advice = say("To settle it, label them with their round or with Total.")
    return sentences(what, _outcome(rival, report), advice)


def told_as_tie(best: Reading, report: SheetReport, rival: Phrase) -> Phrase:
    return sentences(report.reading, _outcome(best, report), rival)


def could_be_games() -> Phrase:
    return sentences(
        say("These rounds could also be whole games, each with its final totals."),
        say("To settle it, choose the sheet's notation."),
    )


def could_be_rounds() -> Phrase:
    return sentences(
        say("These games could also be the rounds of one game."),
        say("To settle it, choose the sheet's notation."),
    )


def _could_be(rival: Reading) -> Phrase:
    if rival.notation == "per_round":
        return say("The numbers could also be each round's points.")
    if rival.notation == "running":
        return say("The numbers could also be running totals.")
    if rival.notation == "totals":
        return say("The numbers could also be the points taken in the whole game.")
    return say(
        "The numbers could also be the points left in a countdown from {target}.",
        target=rival.target,
    )


def _outcome(reading: Reading, report: SheetReport) -> Phrase:
    if slip := next(errors(report.findings), None):
        return say("There would then be a slip: {slip}", slip=slip.message)
    totals = listing(f"{player} {total}" for player, total in reading.scores.items())
    return say("The totals would then be {totals}.", totals=totals)
