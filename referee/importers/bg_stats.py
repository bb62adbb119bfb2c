"""Reads the exports and shared plays of the app BG Stats."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from referee.engine.state import MAX_COUNT
from referee.importers import plays
from referee.importers.checked import CheckedFile
from referee.importers.plays import LoggedPlay
from referee.importers.sheets import Entry, Settings
from referee.importers.typed import words
from referee.scoring.report import MAX_ROUNDS
from referee.text.phrases import say

Json = Mapping[str, Any]

_DAY_AND_TIME = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?: [0-9]{2}:[0-9]{2})?")
# By a play's `scoringSetting`. Any other value leaves it to the game's `highestWins`.
_HIGHEST_WINS: Mapping[int | None, bool] = {1: True, 2: False}
# By what is written as a play's board.
_VARIANTS = {**words.VARIANTS, "x nimmt": "x_nimmt", "take a number": "x_nimmt"}
# Not json.loads, whose scanner the static site cannot replace with one that is safe there.
_DECODER = json.JSONDecoder(parse_float=Decimal)


def is_export(document: object) -> bool:
    lists = ("players", "games", "plays")
    return isinstance(document, dict) and all(isinstance(document.get(k), list) for k in lists)


def check_export(export: Json, settings: Settings) -> CheckedFile:
    games = {_id(game, "id"): game for game in _objects(export, "games") if _box(game)}
    games.pop(None, None)
    ours = [play for play in _objects(export, "plays") if _id(play, "gameRefId") in games]
    names = _names(export, ours)
    logged = (_play(play, games[_id(play, "gameRefId")], names) for play in ours)
    return plays.check_plays("bg_stats", logged, settings)


def _box(game: Json) -> str | None:
    return plays.box_of(_id(game, "bggId"), _label(game, "name"))


def _names(export: Json, ours: Sequence[Json]) -> dict[str | None, str]:
    """Return the players' names by id. Namesakes are numbered, to stay apart across the plays."""
    counted = (play for play in ours if not play.get("ignored"))
    seated = {_id(seat, "playerRefId") for play in counted for seat in _seats(play)}
    names = {
        key: _label(player, "name") or plays.UNNAMED
        for player in _objects(export, "players")
        if (key := _id(player, "id")) in seated
    }
    for key in sorted(seated - names.keys(), key=str):
        names[key] = plays.UNNAMED
    return dict(zip(names, plays.numbered_namesakes(list(names.values())), strict=True))


def _play(play: Json, game: Json, names: Mapping[str | None, str]) -> LoggedPlay:
    entries = [
        Entry(
            names.get(_id(seat, "playerRefId"), plays.UNNAMED),
            _score(seat.get("score")),
            bool(seat.get("winner")),
            _rank(seat),
        )
        for seat in _seats(play)
    ]
    try:
        rounds, remark = _sheet_rounds(play), None
    except ValueError:
        rounds = []
        remark = say("The play's score sheet could not be read, so only its totals were checked.")
    played = _DAY_AND_TIME.match(_label(play, "playDate"))
    highest_wins = _HIGHEST_WINS.get(_whole(play.get("scoringSetting")), game.get("highestWins"))
    return LoggedPlay(
        box=_box(game) or plays.CLASSIC,
        title=", ".join(filter(None, [_label(game, "name"), played and played[0]])),
        date=plays.iso_date(played and played[0]),
        entries=entries,
        rounds=rounds,
        highest_wins=None if highest_wins is None else bool(highest_wins),
        variant=_VARIANTS.get(words.plain(_label(play, "board")).rstrip("!")),
        is_ignored=bool(play.get("ignored")),
        remark=remark,
    )


def _seats(play: Json) -> list[Json]:
    return list(_objects(play, "playerScores"))[: plays.MAX_SEATS + 1]


def _sheet_rounds(play: Json) -> list[list[int]]:
    """Return each filled row of the play's score sheet, by seat. Raises ValueError."""
    sheet = _embedded_json(play, "scoresheet")
    groups = _objects(sheet, "rounds")
    rows = [row.get("scores") for group in groups for row in _objects(group, "rows")]
    filled = [row for row in rows if isinstance(row, Mapping) and any(map(_score, row.values()))]
    if not filled:
        return []
    if len(filled) > MAX_ROUNDS:
        raise ValueError("No game has this many rounds.")
    columns = [_id(_embedded_json(seat, "metaData"), "scoreUuid") for seat in _seats(play)]
    if None in columns or not all(row.keys() <= set(columns) for row in filled):
        raise ValueError("The sheet's columns are not the play's seats.")
    if sheet.get("scoreType", "bestTotalWins") != "bestTotalWins":
        raise ValueError("The rows need not add up to the scores.")
    return [[_cell_value(row.get(column)) for column in columns] for row in filled]


def _cell_value(cell: object) -> int:
    terms = plays.terms_of(_score(cell) or "0")  # The app adds up an empty cell as 0.
    if terms is None or abs(sum(terms)) > MAX_COUNT:
        raise ValueError("A cell holds no number.")
    return sum(terms)


def _embedded_json(holder: Json, key: str) -> Json:
    """Return the object that a field holds as JSON inside a string. Raises ValueError."""
    value = holder.get(key)
    try:
        value = _DECODER.decode(value) if isinstance(value, str) and value.strip() else value
    except (RecursionError, ArithmeticError) as error:
        raise ValueError(key) from error
    return value if isinstance(value, Mapping) else {}


def _objects(holder: Json, key: str) -> Iterator[Json]:
    """Yield the objects in a list, and pass over anything else."""
    listed = holder.get(key)
    for item in listed if isinstance(listed, list) else ():
        if isinstance(item, Mapping):
            yield item


def _whole(value: object) -> int | None:
    """Return a whole number. A file that has been through another program may have 1.0 for 1."""
    if isinstance(value, Decimal) and -1e15 < value < 1e15 and value == int(value):
        return int(value)
    return value if type(value) is int else None


def _id(holder: Json, key: str) -> str | None:
    value = holder.get(key)
    if isinstance(value, str):
        return value
    return None if (number := _whole(value)) is None else str(number)


def _label(holder: Json, key: str) -> str:
    value = holder.get(key)
    return plays.label(value) if isinstance(value, str) else ""


def _score(value: object) -> str:
    return "" if value is None or isinstance(value, bool | list | Mapping) else str(value).strip()


def _rank(seat: Json) -> int | None:
    rank = _whole(seat.get("rank"))
    return rank if rank and 0 < rank <= plays.MAX_SEATS else None
