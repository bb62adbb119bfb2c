"""Reads games in the short notation that people can type.

Users store these files, so the notation may gain new forms but never lose one.
"""

from dataclasses import replace

from referee.importers.checked import GameReport
from referee.importers.limits import OF_RECORDS, FileBudget
from referee.importers.records import MAX_RECORDS, audited
from referee.importers.refusals import on_line, refuse_too_many_games, unreadable
from referee.importers.sheets import Settings
from referee.importers.typed.game import TypedGame, games_in
from referee.importers.typed.lines import is_typed_game, lines_of
from referee.scoring.report import Finding
from referee.text.phrases import say

__all__ = ["check_typed_games", "is_typed_game"]

# A card takes three characters in the file, but becomes a whole step of the answer.
MAX_CARDS = 10_000


def check_typed_games(text: str, settings: Settings) -> list[GameReport]:
    games = list(games_in(lines_of(text), settings.rules))
    refuse_too_many_games(len(games), MAX_RECORDS)
    rounds = (recorded for game in games for recorded in game.rounds)
    if sum(len(turn.plays) for recorded in rounds for turn in recorded.turns) > MAX_CARDS:
        unreadable(
            say("The typed games in one file may have at most {most} played cards.", most=MAX_CARDS)
        )
    budget = FileBudget(OF_RECORDS)
    return [budget.admit(_report(game, len(games))) for game in games]


def _report(game: TypedGame, among: int) -> GameReport:
    report = audited(game.record(), say("Read as a typed game."), among=among)
    report.findings = [_with_line(game, finding) for finding in report.findings]
    return report


def _with_line(game: TypedGame, finding: Finding) -> Finding:
    if finding.pointer is None:
        return finding
    line = game.line_of(finding.pointer)
    return replace(finding, line=line, message=on_line(line, finding.message))
