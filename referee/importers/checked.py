"""The answer about a file: a report on each game, and a table across them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from referee.engine.standings import leaders
from referee.narration.answers import Note
from referee.scoring.sheet import SheetReport
from referee.text.phrases import say

Kind = Literal["sheet", "workbook", "bg_stats", "typed_game", "record", "piles", "several"]


@dataclass(kw_only=True)
class GameReport(SheetReport):
    date: str | None = None
    # The game in format 1, where the file has the makings of one.
    record: Mapping[str, object] | None = None


@dataclass
class Tally:
    """One player across the games. The means are over those whose scores are known."""

    player: str
    games: int
    wins: int
    mean_place: float | None
    mean_points: float | None


@dataclass
class CheckedFile:
    kind: Kind
    games: Sequence[GameReport]
    players: Sequence[Tally]
    # What was passed over.
    notes: Sequence[Note]


def checked(kind: Kind, reports: Sequence[SheetReport], notes: Sequence[Note] = ()) -> CheckedFile:
    games = []
    for number, report in enumerate(reports, 1):
        title = report.title or say("Game {number}", number=number)
        games.append(GameReport(**{**vars(report), "title": title}))
    return CheckedFile(kind, games, _across(games), notes)


def together(files: Sequence[CheckedFile]) -> CheckedFile:
    kinds = {file.kind for file in files}
    return checked(
        kinds.pop() if len(kinds) == 1 else "several",
        [game for file in files for game in file.games],
        [note for file in files for note in file.notes],
    )


@dataclass(slots=True)
class _Results:
    games: int = 0
    wins: int = 0
    # The games with scores, and the sums over them.
    ranked: int = 0
    places: int = 0
    points: int = 0

    def tally(self, player: str) -> Tally:
        if not self.ranked:
            return Tally(player, self.games, self.wins, None, None)
        means = self.places / self.ranked, self.points / self.ranked
        return Tally(player, self.games, self.wins, *means)


def _across(games: Iterable[GameReport]) -> Sequence[Tally]:
    """Best mean place first, then most wins. First place is a win even in a stopped game."""
    results: dict[str, _Results] = {}
    for game in games:
        if game.scores and not any(game.scores.values()):
            continue  # It has not been played.
        first = leaders(game.standings) if game.standings else game.winners or ()
        for player in dict.fromkeys(game.players):
            own = results.setdefault(player, _Results())
            own.games += 1
            own.wins += player in first
        for standing in game.standings or ():
            own = results[standing.player]
            own.ranked += 1
            own.places += standing.place
            own.points += standing.score

    tallies = [own.tally(player) for player, own in results.items()]
    return sorted(tallies, key=lambda one: (one.mean_place is None, one.mean_place, -one.wins))
