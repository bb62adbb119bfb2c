"""A game in the short notation that people can type. Users store these, so it may only grow."""

from dataclasses import replace

from referee.files.checked import GameReport
from referee.files.records import MOST_RECORDS, audited
from referee.files.refusals import at_most_games, on_line, unreadable
from referee.files.room import OF_RECORDS, Room
from referee.files.sheets import Settings
from referee.files.typed.game import TypedGame, games_in
from referee.files.typed.lines import is_typed_game, lines_of
from referee.lazy import lazy_if_many
from referee.phrases import say
from referee.scoring.report import Finding

__all__ = ["check_typed_games", "is_typed_game"]

# Three letters of the file become a whole step of the answer.
MOST_CARDS = 10_000


def check_typed_games(text: str, settings: Settings) -> list[GameReport]:
    games = list(games_in(lines_of(text), settings.rules))
    at_most_games(len(games), MOST_RECORDS)
    rounds = (recorded for game in games for recorded in game.rounds)
    if sum(len(turn.plays) for recorded in rounds for turn in recorded.turns) > MOST_CARDS:
        unreadable(say("Typed games may play at most {most} cards in a file.", most=MOST_CARDS))
    room = Room(OF_RECORDS)
    return [room.admit(_report(game, len(games))) for game in games]


def _report(game: TypedGame, among: int) -> GameReport:
    report = audited(game.record(), say("Read as a typed game."), among=among)
    findings = report.findings
    report.findings = lazy_if_many(lambda: (_on_its_line(game, finding) for finding in findings))
    return report


def _on_its_line(game: TypedGame, finding: Finding) -> Finding:
    line = game.line_of(finding.pointer or "")
    return replace(finding, line=line, message=on_line(line, finding.message))
