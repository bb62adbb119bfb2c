"""Names a place in a game record as players would, where a fault has only a JSON pointer."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from referee.engine.faults import Fault, Refusal
from referee.importers.refusals import excerpt
from referee.text.phrases import joined, say

_IN_A_GAME = re.compile(r"/[0-9]+(?:/|$)|/(?:rounds|turns)/[0-9]+(?:/|$)")
# The lists whose items have names of their own, such as "round 2".
_NUMBERED_LISTS = ("rounds", "turns", "plays", "choices", "rows")


def is_in_a_game(pointer: str | None) -> bool:
    """Return whether the pointer leads into a round, a turn, or one of a list of games."""
    return bool(pointer and _IN_A_GAME.match(pointer))


@contextmanager
def naming_places(document: object) -> Iterator[None]:
    """Start the message of each fault in a game with its place, such as "Round 1, turn 2"."""
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)(*(_placed(fault, document) for fault in refusal.faults)) from None


def _placed(fault: Fault, document: object) -> Fault:
    if not fault.pointer or not is_in_a_game(fault.pointer):
        return fault
    place = joined(", ", _steps(fault.pointer, document))
    return replace(fault, message=say("In {place}: {message}", place=place, message=fault.message))


def _steps(pointer: str, document: object) -> Iterator[str]:
    """Yield a few words for each step of the pointer."""
    keys = [key.replace("~1", "/").replace("~0", "~") for key in pointer.split("/")[1:]]
    value: Any = document
    list_name, turns_before = None, 0
    for depth, key in enumerate(keys, 1):
        if isinstance(value, list) and key.isdecimal() and int(key) < len(value):
            value = value[int(key)]
            yield _item(list_name, int(key) + 1, value, turns_before)
            list_name = ""
            continue
        holder = value if isinstance(value, Mapping) else {}
        skipped = holder.get("turns_played")
        turns_before = skipped if type(skipped) is int else 0
        value, list_name = holder.get(key), key
        if key not in _NUMBERED_LISTS or depth == len(keys):
            yield excerpt(key)


def _item(list_name: str | None, number: int, item: object, turns_before: int) -> str:
    player = item.get("player") if isinstance(item, Mapping) else None
    match list_name:
        case None:
            return say("game {number}", number=number)
        case "rounds":
            return say("round {number}", number=number)
        case "turns":
            return say("turn {number}", number=turns_before + number)
        case "rows":
            return say("row {row}", row=number)
        case "plays" | "choices" if isinstance(player, str):
            return excerpt(player)
        case _:
            return say("entry {number}", number=number)
