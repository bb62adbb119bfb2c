"""How much the games of one file may come to together."""

from itertools import islice
from typing import NamedTuple, TypeVar

from referee.files.refusals import unreadable
from referee.phrases import say
from referee.scoring.report import Report

ReportT = TypeVar("ReportT", bound=Report)


class Most(NamedTuple):
    rounds: int
    findings: int


# Their reports are all held at once.
OF_RECORDS, OF_SHEETS = Most(2_000, 3_000), Most(5_000, 3_000)
# Its reports are made one at a time, so only time limits them.
OF_AN_EXPORT = Most(20_000, 10_000)


class Room:
    """Counts the reports as they are made. One game alone is never too much."""

    def __init__(self, most: Most) -> None:
        self._most = most
        self._games = self._rounds = self._findings = 0

    @property
    def is_full(self) -> bool:
        too_many = self._rounds > self._most.rounds or self._findings > self._most.findings
        return too_many and self._games > 1

    def admit(self, report: ReportT) -> ReportT:
        self._games += 1
        self._rounds += len(report.rounds)
        self._findings += sum(1 for _ in islice(report.findings, self._most.findings + 1))
        if self.is_full:
            cause = say(
                "The games of one file may have at most {rounds} rounds and {findings} findings "
                "together. Split it up.",
                rounds=self._most.rounds,
                findings=self._most.findings,
            )
            unreadable(cause)
        return report
