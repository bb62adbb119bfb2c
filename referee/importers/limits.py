"""How much the games of one file may come to together."""

from typing import NamedTuple, TypeVar

from referee.importers.refusals import unreadable
from referee.scoring.report import Report
from referee.text.phrases import say

ReportT = TypeVar("ReportT", bound=Report)


class FileLimits(NamedTuple):
    rounds: int
    findings: int


OF_RECORDS, OF_SHEETS = FileLimits(2_000, 3_000), FileLimits(5_000, 3_000)
OF_AN_EXPORT = FileLimits(20_000, 10_000)


class FileBudget:
    """Counts the reports as they are made. One game alone is never too much."""

    def __init__(self, most: FileLimits) -> None:
        self._most = most
        self._games = self._rounds = self._findings = 0

    @property
    def is_full(self) -> bool:
        too_many = self._rounds > self._most.rounds or self._findings > self._most.findings
        return too_many and self._games > 1

    def admit(self, report: ReportT) -> ReportT:
        self._games += 1
        self._rounds += len(report.rounds)
        self._findings += len(report.findings)
        if self.is_full:
            cause = say(
                "The games of one file may have at most {rounds} rounds and {findings} findings "
                "together. Split it up.",
                rounds=self._most.rounds,
                findings=self._most.findings,
            )
            unreadable(cause)
        return report
