"""Reads the file that the page's "Save all games" writes.

It holds the games as the browser stores them: each a game record, with whatever was still being
entered beside it. Only the records are read.
"""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

Json = Mapping[str, Any]

_KIND = "referee games"
_VERSIONS = (1, 2, 3)


def is_saved_games(document: object) -> bool:
    if not isinstance(document, dict):
        return False
    return document.get("kind") == _KIND and isinstance(document.get("games"), list)


def record_of(game: object) -> dict[str, Any] | None:
    """Return a stored game as a record of format 1, or None if it is damaged or too new."""
    if not isinstance(game, dict) or game.get("version") not in _VERSIONS:
        return None
    record = game.get("record")
    if not isinstance(record, dict):
        return None
    try:
        return _junior_record(record) if record.get("game") == "junior" else record
    except (AttributeError, LookupError, TypeError):
        return None


def day_started(game: Json) -> str | None:
    """Return the day in UTC on which the game was started on the page."""
    if game.get("origin"):  # It was opened from a file, and may have been played long before.
        return None
    try:
        started = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=float(game["started"]))
    except (KeyError, OverflowError, TypeError, ValueError):
        return None
    return str(started.date())


def _junior_record(stored: Json) -> dict[str, Any]:
    """Undo the page's way of storing a Junior game, as one round of a number game."""
    record = {key: value for key, value in stored.items() if key not in ("rounds", "claimed")}
    only_round = stored["rounds"][0] if stored["rounds"] else {}
    if only_round.get("rows"):
        record["rows"] = only_round["rows"]
    record["turns"] = [
        {**turn["plays"][0], "row": turn["choices"][0]["row"]}
        for turn in only_round.get("turns") or ()
    ]
    claimed = {**(stored.get("claimed") or {})}
    if scores := (only_round.get("claimed") or {}).get("penalties"):
        claimed["scores"] = scores
    if claimed:
        record["claimed"] = claimed
    return record
