"""Rewords the errors about a card or row that was mistyped on the command line.

The schemas word their faults for developers, and only in English. Someone who types `--rows` at a
table needs neither the name of a JSON type nor the limits of a list.
"""

from functools import reduce
from typing import Any

from referee.engine.cards import HIGHEST_CARD
from referee.engine.faults import Fault
from referee.text.phrases import Phrase, either, say

# The fields that hold a card or a row's number, or any number of them.
_CARD_FIELDS = {"card", "x_card", "rows", "hands", "x_rows", "seen", "picks"}
_ROW_FIELDS = {"row", "stops", "sevens"}
_FIELDS_BY_PLAYER = {"hands", "x_rows", "scores", "points"}


def in_players_words(fault: Fault, request: dict[str, Any]) -> Phrase | None:
    """Reword a schema's fault in a typed request. Return None if it is about no card or row."""
    if fault.code != "invalid_field" or not fault.pointer:
        return None
    path = fault.pointer.split("/")[1:]
    value = reduce(_inside, path, request)
    field = _field_at(path)
    is_junior = "play" in request
    if path == ["state", "rows"]:
        return say("That is the wrong number of rows. Put a / between each row and the next.")
    if field == "direction":
        return say("After the marker's row, write {directions}.", directions=either(["up", "down"]))
    if path[-1] in ("stops", "sevens"):
        return say("Name each row only once.")
    if path[:-1] == ["state", "rows"]:
        row = int(path[-1]) + 1
        if value:
            return say("Row {row} has too many cards.", row=row)
        return say("Row {row} has no cards.", row=row)
    if isinstance(value, int) and field in _ROW_FIELDS:
        return say("There is no row {row}.", row=value)
    if isinstance(value, int) and field in _CARD_FIELDS:
        return say(
            "There is no card {card}. The cards run from 1 to {highest}.",
            card=value,
            highest=HIGHEST_CARD,
        )
    if is_junior and field in _CARD_FIELDS:
        return say("A card shows one to three different animals, joined by +.")
    return None


def _field_at(path: list[str]) -> str:
    """Return the innermost field of a path, passing over indexes and players' names."""
    for part in path:
        if part in _FIELDS_BY_PLAYER:
            return part
    return [part for part in path if not part.isdigit()][-1]


def _inside(value: Any, part: str) -> Any:
    """Follow one part of a JSON pointer. Return None if nothing is there."""
    if isinstance(value, dict):
        return value.get(part.replace("~1", "/").replace("~0", "~"))
    return value[int(part)] if isinstance(value, list) else None
