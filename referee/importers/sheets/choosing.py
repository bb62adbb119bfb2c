"""Weighing the readings of a game by the slips that they need, and saying when it was close."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.engine.faults import Refusal
from referee.importers.sheets import rivals
from referee.importers.sheets.cells import unreadable
from referee.importers.sheets.checking import check
from referee.importers.sheets.reading import Reading
from referee.importers.sheets.settings import Settings
from referee.importers.sheets.slips import slips
from referee.importers.sheets.ways import ways
from referee.importers.sheets.written import Written
from referee.scoring.report import MAX_ROUNDS
from referee.scoring.sheet import Sheet, SheetReport, sheet_scorer
from referee.text.phrases import Phrase, say

# A rival that needs no more than this many further slips is named.
CLOSE = 1


class Weighed(NamedTuple):
    reading: Reading
    slips: int

    @property
    def weight(self) -> float:
        return self.slips + self.reading.doubt

    @property
    def is_confirmed(self) -> bool:
        """Whether labelled totals bear out every round."""
        reading = self.reading
        in_full = len(reading.claimed) == len(reading.written.players)
        return not self.slips and in_full and bool(reading.rounds) and not reading.ending


def weigh(written: Written, settings: Settings, left_is_usual: bool | None = None) -> list[Weighed]:
    """Every reading, the best first."""
    found = list(ways(written, settings, left_is_usual))
    try:
        scorer = sheet_scorer(Sheet(written.players, rules=settings.rules), settings.junior)
    except Refusal:
        return [Weighed(found[0], 1 + len(written.rows))]
    weighed = []
    for reading in found:
        weighed.append(Weighed(reading, slips(reading, scorer)))
    return sorted(weighed, key=lambda each: each.weight)


def settle(weighed: Sequence[Weighed], settings: Settings) -> SheetReport:
    """The best reading's report, with a warning if a rival is close, and no result at a tie."""
    best, *others = weighed
    if len(best.reading.rounds) > MAX_ROUNDS:
        too_many_rounds(best.reading.written)
    report = check(best.reading, settings)
    rival = next((it for it in others if _taken(it) != _taken(best)), None)
    if rival is None or not is_close(best.weight, rival.weight, confirmed=best.is_confirmed):
        return report
    rival_report = check(rival.reading, settings)
    message = rivals.told(best.reading, rival.reading, rival_report)
    if rival.weight > best.weight:
        return warned(report, message)
    return undecided(report, rivals.told_as_tie(best.reading, report, message))


def _taken(weighed: Weighed) -> dict[str, int]:
    return {player: points for player, points in weighed.reading.scores.items() if points}


def is_close(best: float, rival: float, *, confirmed: bool) -> bool:
    return rival - best <= (0 if confirmed else CLOSE)


def too_many_rounds(written: Written) -> None:
    cause = say("A sheet has at most {most} rounds.", most=MAX_ROUNDS)
    unreadable(written.rows[MAX_ROUNDS].first, cause)


def warned(report: SheetReport, message: Phrase) -> SheetReport:
    return replace(report, findings=[*report.findings, rivals.warning(message)])


def undecided(report: SheetReport, message: Phrase) -> SheetReport:
    return SheetReport(
        verdict="undetermined",
        findings=[rivals.warning(message)],
        rules=report.rules,
        players=report.players,
        target=report.target,
        last_round=report.last_round,
        notation=None,
        junior=report.junior,
        title=report.title,
        reading=say("Read in two ways that fit equally well, so neither was chosen."),
        cells=report.cells,
    )
