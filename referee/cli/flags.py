"""A refusal's faults in the terms of what was typed: flags, where the API has pointers."""

import re
from argparse import Namespace
from collections.abc import Iterator

from referee.engine.faults import Fault, Refusal
from referee.importers.places import is_in_a_game
from referee.wire.fields import Invalid

# The fields of a request that a flag of another name fills.
_FILLED_BY = {
    "row": "choose",
    "hands": "hand",
    "mode": "junior",
    "scores": "points",
    "x_rows": "x_row",
}
_HOLDERS = ("state", "rules", "play", "specials")
_CHOICES = ("choose", "special", "x_card")


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def messages(refusal: Refusal, arguments: Namespace) -> Iterator[str]:
    for fault in refusal.faults:
        message = fault.message
        if arguments.typed or (isinstance(refusal, Invalid) and not fault.pointer):
            message = re.sub(
                r"`(\w+)`", lambda name: _flag_for(name[1], arguments) or name[0], message
            )
        place = _place(fault, arguments)
        yield f"{place}: {message}" if place else message


def _flag_for(field: str, arguments: Namespace) -> str | None:
    name = _FILLED_BY.get(field, field)
    return flag(name) if name in arguments else None


def _place(fault: Fault, arguments: Namespace) -> str | None:
    path = [part for part in (fault.pointer or "").split("/")[1:] if part not in _HOLDERS]
    if not path:
        return None if arguments.typed else fault.pointer
    if arguments.typed and path[0] == "choices":
        named = [_FILLED_BY.get(part, part) for part in path[2:3]]
        return " or ".join(
            flag(name) for name in named or _CHOICES if getattr(arguments, name, None)
        )
    if arguments.typed:
        # The rules name the card or player that they refuse; a schema does not.
        word = ("CARD" if "card" in path else "NAME") if fault.code == "invalid_field" else None
        return _flag_for(path[0], arguments) or word
    if is_in_a_game(fault.pointer):
        return None  # Its message names the round and the turn.
    # Only these go with a file's request.
    given = fault.pointer in ("/seed", "/samples") and getattr(arguments, path[0], None) is not None
    return flag(path[0]) if given else fault.pointer
