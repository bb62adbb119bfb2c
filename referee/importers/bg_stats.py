"""Exports of the app BG Stats.

They hold much that is personal. Nothing leaves here but the names, dates and scores of 6 nimmt!
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from referee.engine.state import MAX_NAME_LENGTH
from referee.engine.variants import VARIANTS
from referee.importers.checked import CheckedFile, GameReport, checked
from referee.importers.limits import OF_AN_EXPORT, FileBudget
from referee.importers.refusals import at_most_games, unreadable
from referee.importers.sheets import Entry, Settings, check_result
from referee.importers.typed import words
from referee.narration.answers import Note
from referee.text.phrases import joined, plural, say

MAX_PLAYS = 2_000
# Of the scores of all plays together.
MAX_CHARACTERS = 200_000
_SEATS = range(2, 33)

_BOARD_GAME_GEEK_ID = 432
# For a game that was entered by hand, and so has no such id.
_TITLES = re.compile(r"(?:6|sechs) ?nimmt|(?:6|six) qui prend|take ?[56]|category 5")
_WHEN = re.compile(r"(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})(?: [0-9]{2}:[0-9]{2})?")
_HIGHEST_WINS = {1: True, 2: False}

Json = Mapping[str, Any]


def is_export(document: object) -> bool:
    lists = ("players", "games", "plays")
    return isinstance(document, dict) and all(isinstance(document.get(k), list) for k in lists)


def check_export(export: Json, settings: Settings) -> CheckedFile:
    games = {_id(game, "id"): game for game in _objects(export, "games") if _is_ours(game)}
    games.pop(None, None)
    ours = [play for play in _objects(export, "plays") if _id(play, "gameRefId") in games]
    at_most_games(len(ours), MAX_PLAYS)
    counted = [play for play in ours if not play.get("ignored")]
    plays = [play for play in counted if len(list(_objects(play, "playerScores"))) in _SEATS]
    notes = list(_notes(ignored=len(ours) - len(counted), unseated=len(counted) - len(plays)))
    if not plays:
        nothing = say("This BG Stats export holds no play of 6 nimmt! that can be checked.")
        unreadable(joined(" ", [nothing, *(note.message for note in notes)]))
    seats = [seat for play in plays for seat in _objects(play, "playerScores")]
    if sum(len(_score(seat)) for seat in seats) > MAX_CHARACTERS:
        unreadable(say("This export's scores are too long to check. Export fewer plays."))
    names = _names(export, {_id(seat, "playerRefId") for seat in seats})
    room = FileBudget(OF_AN_EXPORT)
    reports = [
        room.admit(_report(play, games[_id(play, "gameRefId")], names, settings)) for play in plays
    ]
    return checked("bg_stats", reports, notes)


def _objects(holder: Json, key: str) -> Iterator[Json]:
    listed = holder.get(key)
    for item in listed if isinstance(listed, list) else ():
        if isinstance(item, Mapping):
            yield item


def _whole(value: object) -> int | None:
    """A file that has been through another program may have 1.0 for 1."""
    if isinstance(value, Decimal) and -1e15 < value < 1e15 and value == int(value):
        return int(value)
    return value if type(value) is int else None


def _id(holder: Json, key: str) -> str | None:
    value = holder.get(key)
    if isinstance(value, str):
        return value
    return None if (number := _whole(value)) is None else str(number)


def _label(holder: Json, key: str) -> str:
    """Text for a name or a title: short, and on one line."""
    value = holder.get(key)
    text = value[: 10 * MAX_NAME_LENGTH] if isinstance(value, str) else ""
    return " ".join(re.sub("[\0-\x1f\x7f-\x9f]", " ", text).split())[:MAX_NAME_LENGTH]


def _is_ours(game: Json) -> bool:
    if game.get("bggId"):
        return _id(game, "bggId") == str(_BOARD_GAME_GEEK_ID)
    return bool(_TITLES.fullmatch(_label(game, "name").casefold().rstrip("! ")))


def _names(export: Json, seated: set[str | None]) -> dict[str | None, str]:
    """By id. Namesakes are numbered, so that the table across the games keeps them apart."""
    names = dict.fromkeys(sorted(seated, key=str), "?")
    for player in _objects(export, "players"):
        if (key := _id(player, "id")) in names:
            del names[key]
            names[key] = _label(player, "name") or "?"
    return dict(zip(names, _numbered(list(names.values())), strict=True))


def _numbered(names: list[str]) -> Iterator[str]:
    taken, seen = set(names), Counter[str]()
    for name in names:
        seen[name] += 1
        unique = name
        while seen[name] > 1 and unique in taken:
            unique = f"{name[: MAX_NAME_LENGTH - 8]} ({seen[name]})"
            seen[name] += unique in taken
        taken.add(unique)
        yield unique


def _score(seat: Json) -> str:
    score = seat.get("score")
    return "" if score is None or isinstance(score, bool | list | Mapping) else str(score)


def _report(play: Json, game: Json, names: dict[str | None, str], given: Settings) -> GameReport:
    seats = list(_objects(play, "playerScores"))
    # The app has one anonymous player, who may fill several seats.
    players = _numbered([names[_id(seat, "playerRefId")] for seat in seats])
    entries = [
        Entry(player, _score(seat), bool(seat.get("winner")), _rank(seat))
        for player, seat in zip(players, seats, strict=True)
    ]
    played = _WHEN.match(_label(play, "playDate"))
    title = ", ".join(filter(None, [_label(game, "name"), played and played[0]]))
    report = check_result(entries, _settings(play, game, entries, given), title)
    return GameReport(**vars(report), date=played["day"] if played else None)


def _rank(seat: Json) -> int | None:
    rank = _whole(seat.get("rank"))
    return rank if rank and 0 < rank <= _SEATS[-1] else None


def _settings(play: Json, game: Json, entries: Sequence[Entry], given: Settings) -> Settings:
    """What the caller says goes first: the app's own settings are often left at their defaults."""
    setting, rules = _whole(play.get("scoringSetting")) or 0, given.rules
    highest_wins = _HIGHEST_WINS.get(setting, game.get("highestWins"))
    variant = words.VARIANTS.get(words.plain(_label(play, "board")))
    if variant and not rules.variants and len(entries) in VARIANTS[variant].players:
        rules = replace(rules, variants=(variant,))
    if given.notation or given.junior or highest_wins is None:
        return replace(given, rules=rules)
    if highest_wins and _cannot_be_left(entries, rules.target):
        return replace(given, rules=rules, notation="totals")
    return replace(given, rules=rules, notation="countdown" if highest_wins else "totals")


def _cannot_be_left(entries: Sequence[Entry], target: int) -> bool:
    """Nobody has more left than they began with; and minus points also let the highest win."""
    figures = [int(e.score) for e in entries if re.fullmatch(" *-?[0-9]{1,6} *", e.score)]
    return len(figures) == len(entries) and not 0 < max(figures) <= target


def _notes(*, ignored: int, unseated: int) -> Iterator[Note]:
    if ignored:
        message = plural(
            "{count} play is marked as ignored, and was left out.",
            "{count} plays are marked as ignored, and were left out.",
            ignored,
        )
        yield Note("passed_over", message)
    if unseated:
        message = plural(
            "{count} play does not list a table of players, and was left out.",
            "{count} plays do not list a table of players, and were left out.",
            unseated,
        )
        yield Note("passed_over", message)
