"""Words a refusal for the command line, naming flags where the API has JSON pointers."""

import re
from argparse import Namespace
from collections.abc import Iterator

from referee.cli.mistyped import in_players_words
from referee.engine.faults import Fault, Refusal
from referee.importers.places import is_in_a_game
from referee.text.languages import translated
from referee.text.phrases import Phrase, say
from referee.wire.fields import Invalid

# The flags that are not named after the field that they fill.
_FLAG_BY_FIELD = {
    "row": "choose",
    "hands": "hand",
    "mode": "junior",
    "scores": "points",
    "x_rows": "x_row",
}
# These only hold other fields, so no flag stands for them.
_CONTAINERS = ("state", "rules", "play", "specials")
_CHOICE_FLAGS = ("choose", "special", "x_card")


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def messages(refusal: Refusal, arguments: Namespace) -> Iterator[str]:
    """Yield a line for each fault, led by the flag or the place in the file that caused it."""
    request = arguments.typed_request
    for fault in refusal.faults:
        message = fault.message
        if request and (reworded := in_players_words(fault, request)):
            yield _mistyped(reworded, _place(fault, arguments), arguments.lang)
            continue
        if arguments.typed or (isinstance(refusal, Invalid) and not fault.pointer):
            message = _with_flags_for_fields(message, arguments)
        place = _place(fault, arguments)
        yield f"{place}: {message}" if place else message


def _mistyped(message: Phrase, place: str | None, language: str) -> str:
    """Translate a message about a mistyped card or row. If `place` is a flag, put it in front."""
    if place and place.startswith("--"):
        message = say("{label}: {message}", label=place, message=message)
    return translated(message, language)


def _with_flags_for_fields(message: str, arguments: Namespace) -> str:
    """Replace each field that a message names in backticks, such as `hand_size`, with its flag."""
    return re.sub(r"`(\w+)`", lambda name: _flag_for(name[1], arguments) or name[0], message)


def _flag_for(field: str, arguments: Namespace) -> str | None:
    """Return the flag that fills a field, if this command has one."""
    name = _FLAG_BY_FIELD.get(field, field)
    return flag(name) if name in arguments else None


def _place(fault: Fault, arguments: Namespace) -> str | None:
    """Name where a fault is: a flag if the request was typed, and a pointer if it was a file."""
    path = [part for part in (fault.pointer or "").split("/")[1:] if part not in _CONTAINERS]
    if not path:
        return None if arguments.typed else fault.pointer
    if arguments.typed and path[0] == "choices":
        named = [_FLAG_BY_FIELD.get(part, part) for part in path[2:3]]
        return " or ".join(
            flag(name) for name in named or _CHOICE_FLAGS if getattr(arguments, name, None)
        )
    if arguments.typed:
        # Cards and names are typed without a flag. The rules' messages say which one they refuse,
        # but a schema's do not, so those are led by the word that the help uses.
        word = ("CARD" if "card" in path else "NAME") if fault.code == "invalid_field" else None
        return _flag_for(path[0], arguments) or word
    if is_in_a_game(fault.pointer):
        return None  # Its message names the round and the turn.
    # `--seed` and `--samples` are the only flags that can add to a file's request.
    given = fault.pointer in ("/seed", "/samples") and getattr(arguments, path[0], None) is not None
    return flag(path[0]) if given else fault.pointer
