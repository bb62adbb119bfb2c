"""The answer about a file: a report on each game, and a table across them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from referee.narration.answers import Note
from referee.scoring.people import Alias
from referee.scoring.season import Tally, result_of, tally_games
from referee.scoring.sheet import SheetReport
from referee.text.phrases import say

Kind = Literal[
    "sheet",
    "workbook",
    "bg_stats",
    "bgg_plays",
    "saved_games",
    "typed_game",
    "record",
    "piles",
    "several",
]


@dataclass(kw_only=True)
class GameReport(SheetReport):
    date: str | None = None
    worksheet: str | None = None
    # The game as a record of format 1, for a typed game, a record or a saved game.
    record: Mapping[str, object] | None = None


@dataclass
class CheckedFile:
    """The answer about a file: a report on each of its games, and how each player did in them.

    >>> from referee import check_file
    >>> checked = check_file("Round,Ann,Bob\\n1,40,7\\n2,30,18")
    >>> checked.kind, checked.games[0].winners, checked.players[0].player
    ('sheet', ['Bob'], 'Bob')
    """

    kind: Kind
    games: Sequence[GameReport]
    players: Sequence[Tally]
    # What the file holds that was not checked.
    notes: Sequence[Note]


def checked(
    kind: Kind,
    reports: Sequence[SheetReport],
    notes: Sequence[Note] = (),
    aliases: Sequence[Alias] = (),
) -> CheckedFile:
    """Make the answer about a file. A game without a title is called by its number."""
    games = []
    for number, report in enumerate(reports, 1):
        title = report.title or say("Game {number}", number=number)
        games.append(GameReport(**{**vars(report), "title": title}))
    return CheckedFile(kind, games, _by_mean_place(games, aliases), notes)


def together(files: Sequence[CheckedFile]) -> CheckedFile:
    """Join the answers about several files into one, with one table across all their games."""
    if len(files) == 1:
        return files[0]
    kinds = {file.kind for file in files}
    return checked(
        kinds.pop() if len(kinds) == 1 else "several",
        [game for file in files for game in file.games],
        [note for file in files for note in file.notes],
    )


def _by_mean_place(games: Iterable[GameReport], aliases: Sequence[Alias]) -> Sequence[Tally]:
    """Return the table across the games: best mean place first, then most wins."""
    tallies = tally_games([result_of(game) for game in games], aliases)
    return sorted(tallies, key=lambda one: (one.mean_place is None, one.mean_place, -one.wins))
