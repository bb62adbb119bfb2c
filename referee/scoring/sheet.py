"""Checking a score sheet, whether it has each round's points, running totals or a countdown."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from referee.engine.faults import Fault, Refusal, pointer
from referee.engine.seating import stranger_faults
from referee.engine.state import Rules
from referee.junior.state import Rules as JuniorRules
from referee.scoring import remarks
from referee.scoring.absence import naming_absent_players, present
from referee.scoring.claims import FinalClaim, known, missing_scores
from referee.scoring.ledger import Ledger, RoundEntry
from referee.scoring.report import Points, Report, broken_rules, has_errors, unplayable
from referee.scoring.scorer import JuniorScorer, NumberScorer, Scorer, open_game, open_junior
from referee.text.phrases import say

# What the numbers on a sheet are. "totals" is a sheet with final totals and no rounds.
Notation = Literal["per_round", "running", "countdown", "totals"]


@dataclass(frozen=True)
class Sheet:
    """A score sheet's numbers, by round and player. None or a missing name is a blank."""

    players: Sequence[str]
    rounds: Sequence[Points] = ()
    notation: Notation | None = None
    totals: Points = field(default_factory=dict)
    rules: Rules | None = None
    scores_before: Mapping[str, int] = field(default_factory=dict)
    # For each entry of `rounds`, those who did not play. Nobody is absent beyond its end.
    absent: Sequence[Sequence[str]] = ()


@dataclass(frozen=True)
class Cell:
    """A piece of text in a file, with its line and column counted from 1."""

    text: str
    line: int
    column: int


@dataclass(kw_only=True)
class SheetReport(Report):
    """The report on a score sheet, which also says how the sheet was read."""

    notation: Notation | None
    junior: JuniorRules | None = None
    title: str | None = None
    reading: str = ""
    cells: Sequence[Cell] = ()


class _Line(NamedTuple):
    """One entry of a sheet's `rounds`."""

    # Its index in `rounds`.
    at: int
    cells: Points
    absent: Sequence[str]


def sheet_scorer(sheet: Sheet, junior: JuniorRules | None) -> Scorer:
    """Return the scorer for a sheet. Raises Refusal if its players cannot play by its rules."""
    if len(sheet.absent) > len(sheet.rounds):
        message = say("Absences are given for more rounds than the sheet has.")
        raise Refusal(Fault("inconsistent_state", "/absent", message))
    rules, lines = sheet.rules or Rules(), _played_lines(sheet)
    absences = {pointer("absent", line.at): line.absent for line in lines if line.absent}
    if junior:
        game = open_junior(junior, sheet.players, sheet.scores_before, absences)
        return JuniorScorer(game, deals=rules.round_count or max(1, len(lines)))
    return NumberScorer(open_game(rules, sheet.players, sheet.scores_before, absences))


def score_sheet(sheet: Sheet, junior: JuniorRules | None = None) -> SheetReport:
    """Add up a sheet and check it. With `junior`, the sheet counts the cards taken at Junior."""
    totals = known(sheet.totals)
    if junior and totals and not _played_lines(sheet):
        # A game of Junior is one round, so its totals are that round's points.
        sheet = replace(sheet, rounds=[totals], notation="per_round", absent=())
        totals = {}
    try:
        scorer = sheet_scorer(sheet, junior)
    except Refusal as refusal:
        report = unplayable(refusal.faults, sheet.rules or Rules(), sheet.players)
        reading = say("Only the names were read, since these players cannot play by these rules.")
        return SheetReport(**vars(report), notation=sheet.notation, junior=junior, reading=reading)

    target, notation = scorer.rules.target, sheet.notation or "per_round"
    lines = _played_lines(sheet)
    if notation == "countdown" and lines and _starts_countdown(sheet, lines[0], target):
        lines = lines[1:]
    if not lines and any(totals.values()) and notation != "countdown":
        notation = "totals"
    read = _cumulative_entries if notation in ("running", "countdown") else _per_round_entries
    ledger = Ledger(scorer, sheet.players, sheet.scores_before, list(read(scorer, sheet, lines)))
    if notation == "countdown":
        totals = _points_taken(target, totals, ledger.totals if lines else None)

    report = SheetReport(**vars(ledger.report(FinalClaim(totals), "/totals")), notation=notation)
    _reword_findings(report, sheet, lines, target)
    if isinstance(scorer, JuniorScorer):
        report.junior = scorer.game.rules
        report.reading = remarks.junior_reading(most_wins=scorer.most_wins)
    else:
        report.reading = remarks.reading(report, notation, target)
    return report


def _reword_findings(
    report: SheetReport, sheet: Sheet, lines: Sequence[_Line], target: int
) -> None:
    """Make the ledger's findings speak of the numbers as they stand on the sheet."""
    totals = known(sheet.totals)
    for finding in report.findings:
        player = finding.player or ""
        if report.notation == "countdown" and finding.round is None and player in totals:
            remarks.quote_countdown(finding, totals[player], target)
        elif report.notation == "per_round" and finding.code == "missing_score" and player:
            cells = [line.cells.get(player) for line in lines if player not in line.absent]
            before = sheet.scores_before.get(player, 0)
            to_take = totals[player] - before if player in totals else None
            remarks.explain_blank(finding, cells, to_take)


def _played_lines(sheet: Sheet) -> list[_Line]:
    """Return the sheet's lines, without the blank ones at its end."""
    absent = dict(enumerate(sheet.absent))
    lines = [_Line(at, cells, absent.get(at, ())) for at, cells in enumerate(sheet.rounds)]
    while lines and not known(lines[-1].cells):
        lines.pop()
    return lines


def _starts_countdown(sheet: Sheet, line: _Line, target: int) -> bool:
    """Return whether a line only says what everybody counts down from, and so is no round."""
    return all(
        line.cells.get(player) in (target, target - sheet.scores_before.get(player, 0))
        for player in present(sheet.players, line.absent)
    )


def _per_round_entries(
    scorer: Scorer, sheet: Sheet, lines: Sequence[_Line]
) -> Iterator[RoundEntry]:
    """Read each cell as the points that a player took in that round."""
    for number, line in enumerate(lines, 1):
        points = {player: line.cells.get(player) for player in present(sheet.players, line.absent)}
        yield _checked_entry(scorer, sheet, line, points, number)


def _cumulative_entries(
    scorer: Scorer, sheet: Sheet, lines: Sequence[_Line]
) -> Iterator[RoundEntry]:
    """Read each cell as a total, counted up from 0 or down from the target."""
    target, down = scorer.rules.target, sheet.notation == "countdown"
    # Each player's last written total, and the players who have left a blank since then.
    latest = {player: sheet.scores_before.get(player, 0) for player in sheet.players}
    after_blank: set[str] = set()
    trusted = True
    for number, line in enumerate(lines, 1):
        totals = {
            player: target - cell if down else cell
            for player, cell in known(line.cells).items()
            if player in latest
        }
        points: dict[str, int | None] = dict.fromkeys(present(sheet.players, line.absent))
        cells = dict(line.cells)
        for player, total in totals.items():
            # After a blank the round's points are unknown, but a total still cannot fall.
            is_known = player not in after_blank or total < latest[player]
            if player in points:
                points[player] = total - latest[player] if is_known else None
            elif total == latest[player] or not is_known:
                del cells[player]  # An absent player's total may be copied down.
        entry = _checked_entry(scorer, sheet, line._replace(cells=cells), points, number)
        for finding in entry.findings:
            if finding.code == "impossible_score" and (name := finding.player):
                before = target - latest[name] if down else latest[name]
                finding.message = remarks.wrong_direction(
                    name, number, before, cells[name], down=down
                )
        trusted = trusted and not has_errors(entry.findings)
        yield replace(entry, totals=totals) if trusted else entry
        after_blank = (after_blank | points.keys()) - totals.keys()
        latest.update(totals)


def _checked_entry(
    scorer: Scorer, sheet: Sheet, line: _Line, points: Points, number: int
) -> RoundEntry:
    """Check the points that a line gives. If anything is wrong, they all count as unknown."""
    at = pointer("rounds", line.at)
    # A blank for an absent player is as it should be.
    named = [name for name, n in line.cells.items() if n is not None or name not in line.absent]
    strangers = stranger_faults(named, list(points), "rounds", line.at)
    faults = list(naming_absent_players(strangers, line.absent))
    if any(sheet.absent):
        try:
            scorer = scorer.for_round(sheet.players, line.absent, pointer("absent", line.at))
        except Refusal as refusal:
            faults += refusal.faults
    if findings := broken_rules(faults, number) or scorer.impossible_round(points, number, at):
        unknown = dict.fromkeys(points)
        return RoundEntry(at=at, points=unknown, findings=findings, believed=known(points))
    return RoundEntry(at=at, points=points, findings=missing_scores(points, number, at))


def _points_taken(target: int, written: Mapping[str, int], true: Points | None) -> dict[str, int]:
    """Turn the final totals of a countdown into points taken.

    Under a countdown, people write either the points left or the points taken. Each total is read
    as whichever is nearer to the `true` one. With no rounds, `true` is None: all are points left.
    """
    taken = {}
    for player, total in written.items():
        converted = target - total
        if true is None:
            taken[player] = converted if any(written.values()) else total
        elif (true_total := true.get(player)) is None:
            taken[player] = max(total, converted)
        elif abs(total - true_total) <= abs(converted - true_total):
            taken[player] = total
        else:
            taken[player] = converted
    return taken
