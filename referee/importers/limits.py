"""Limits on what the games of one file may add up to, which bound the size of its answer."""

from typing import NamedTuple, TypeVar

from referee.importers.refusals import unreadable
from referee.scoring.report import Report
from referee.text.phrases import say

ReportT = TypeVar("ReportT", bound=Report)

# In a log of plays or a file of saved games. Ten years of two games a day come to 7,300.
MAX_LOGGED_GAMES = 10_000


class FileLimits(NamedTuple):
    rounds: int
    findings: int


OF_RECORDS = FileLimits(rounds=2_000, findings=3_000)
OF_SHEETS = FileLimits(rounds=20_000, findings=10_000)
OF_LOGS = FileLimits(rounds=40_000, findings=10_000)


class FileBudget:
    """Counts a file's reports as they are made, and refuses the file once they pass its limits.

    A single game is never refused, since its own report is bounded.
    """

    def __init__(self, limits: FileLimits) -> None:
        self._limits = limits
        self._games = self._rounds = self._findings = 0

    @property
    def is_full(self) -> bool:
        too_many = self._rounds > self._limits.rounds or self._findings > self._limits.findings
        return too_many and self._games > 1

    def admit(self, report: ReportT) -> ReportT:
        """Count the report and return it. Raises Refusal if the file now holds too much."""
        self._games += 1
        self._rounds += len(report.rounds)
        self._findings += len(report.findings)
        if self.is_full:
            cause = say(
                "The games in one file may have at most {rounds} rounds and {findings} findings "
                "in all. Split the file up.",
                rounds=self._limits.rounds,
                findings=self._limits.findings,
            )
            unreadable(cause)
        return report
