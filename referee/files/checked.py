"""The answer about a file: a report on each game, and a table across them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal

from referee.engine.standings import Standing, leaders
from referee.lazy import Lazy
from referee.phrases import say
from referee.scoring.sheet import SheetReport
from referee.words.answers import Note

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
    games = [GameReport(**vars(report)) for report in reports]
    for number, game in enumerate(games, 1):
        game.title = game.title or say("Game {number}", number=number)
    # Lazy, so that they are encoded one at a time.
    return CheckedFile(kind, Lazy(lambda: games), _across(games), notes)


def together(files: Sequence[CheckedFile]) -> CheckedFile:
    kinds = {file.kind for file in files}
    return checked(
        kinds.pop() if len(kinds) == 1 else "several",
        [game for file in files for game in file.games],
        [note for file in files for note in file.notes],
    )


@dataclass
class _Results:
    games: int = 0
    wins: int = 0
    standings: list[Standing] = field(default_factory=list)

    def tally(self, player: str) -> Tally:
        if not self.standings:
            return Tally(player, self.games, self.wins, None, None)
        place = fmean(standing.place for standing in self.standings)
        points = fmean(standing.score for standing in self.standings)
        return Tally(player, self.games, self.wins, place, points)


def _across(games: Sequence[GameReport]) -> list[Tally]:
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
            results[standing.player].standings.append(standing)
    tallies = [own.tally(player) for player, own in results.items()]
    return sorted(tallies, key=lambda t: (t.mean_place is None, t.mean_place, -t.wins))
