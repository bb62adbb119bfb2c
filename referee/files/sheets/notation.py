"""Deciding what a CSV sheet's numbers count: each round, a running total, or a countdown."""

from dataclasses import replace

from referee.engine.state import Rules
from referee.files.sheets.cells import Cell, read_cells, unreadable
from referee.files.sheets.layout import find_table
from referee.files.sheets.reading import Written, read_table, sums
from referee.scoring.claims import known
from referee.scoring.report import MOST_ROUNDS, Finding, Points, errors
from referee.scoring.sheet import Notation, Sheet, SheetReport, _opens_with_targets, score_sheet


def score_csv(
    data: bytes, charset: str | None, notation: Notation | None, rules: Rules
) -> SheetReport:
    """The report on a CSV sheet. Raises Refusal if it cannot be read."""
    written = read_table(find_table(read_cells(data, charset)))
    sheet = Sheet(written.players, written.rounds, notation, written.totals, rules)
    if (
        sheet.rounds
        and _opens_with_targets(sheet, rules.target)
        and notation in (None, "countdown")
    ):
        sheet = replace(sheet, notation="countdown")
    elif written.opening:
        if any(written.rounds[0].values()):
            cause = (
                f"an opening line holds zeros, or a countdown's target, which is {rules.target}; "
                "set `target` and `notation` to match the sheet."
            )
            unreadable(written.opening, cause)
        sheet = replace(sheet, rounds=written.rounds[1:])
    report = _read_as(sheet, written, sheet.notation) if sheet.notation else _best(sheet, written)
    if len(report.rounds) > MOST_ROUNDS:
        unreadable(
            written.bare_ending or Cell("", 1, 1), f"a sheet has at most {MOST_ROUNDS} rounds."
        )
    for finding in report.findings:
        finding.pointer = None  # There is no JSON to point into.
    return report


def _best(sheet: Sheet, written: Written) -> SheetReport:
    per_round = _read_as(sheet, written, "per_round")
    running = _read_as(sheet, written, "running")
    countdown = _read_as(sheet, written, "countdown")
    if _errors(countdown) < min(_errors(per_round), _errors(running)):
        return countdown
    if _errors(per_round) != _errors(running):
        return min(per_round, running, key=_errors)
    if per_round.rounds == running.rounds:
        return per_round
    return _uncertain(
        per_round,
        "The numbers could be each round's points or running totals, which give different "
        "scores; set `notation` to per_round or running.",
    )


def _errors(report: SheetReport) -> int:
    return len(errors(report.findings))


def _read_as(sheet: Sheet, written: Written, notation: Notation) -> SheetReport:
    sheet = replace(sheet, notation=notation)
    if notation == "countdown":
        return score_sheet(sheet)
    sheet = _without_minus_signs(sheet)
    report = score_sheet(sheet)
    if notation == "running" or not written.bare_ending or not _ends_in_its_sums(sheet):
        return report
    with_totals = score_sheet(replace(sheet, rounds=sheet.rounds[:-1], totals=sheet.rounds[-1]))
    if _errors(with_totals) < _errors(report):
        return with_totals
    return _uncertain(
        report,
        "The last points are the sums of those before, and could be a round or the totals; "
        "label them with their round or with Total.",
    )


def _without_minus_signs(sheet: Sheet) -> Sheet:
    """Bullheads are bad, so some people write every one with a minus."""
    values = [value for line in sheet.rounds for value in known(line).values()]
    if not values or max(values) > 0:
        return sheet

    def unsigned(line: Points) -> Points:
        return {player: None if value is None else abs(value) for player, value in line.items()}

    return replace(sheet, rounds=list(map(unsigned, sheet.rounds)), totals=unsigned(sheet.totals))


def _ends_in_its_sums(sheet: Sheet) -> bool:
    *above, last = sheet.rounds or [{}]
    return not sheet.totals and len(above) >= 2 and last == sums(above, sheet.players)


def _uncertain(report: SheetReport, message: str) -> SheetReport:
    finding = Finding(code="notation_uncertain", severity="warning", pointer=None, message=message)
    return SheetReport(
        verdict="undetermined",
        findings=[finding],
        rules=report.rules,
        players=report.players,
        target=report.target,
        last_round=report.last_round,
        notation=None,
    )
