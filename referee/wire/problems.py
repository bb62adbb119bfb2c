"""The API's errors: their statuses, their codes and the problem document that carries them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.engine.faults import Fault, Refusal
from referee.text.phrases import plural, sentences
from referee.wire.codec import MAX_NESTING, Malformed
from referee.wire.fields import Invalid

# Longer than any field or name, even with every character of it escaped.
_MAX_KEY_LENGTH = 100
_MAX_MESSAGE_LENGTH = 1000


class Error(NamedTuple):
    # Spelled out, because Python's own phrases differ between versions.
    title: str
    when: str
    codes: Sequence[str]


ERRORS = {
    400: Error(
        "Bad Request",
        f"Not JSON, a key given twice, NaN, or nesting over {MAX_NESTING}.",
        ["malformed_json"],
    ),
    404: Error("Not Found", "No such path.", ["not_found"]),
    405: Error("Method Not Allowed", "The path takes another method.", ["method_not_allowed"]),
    408: Error("Request Timeout", "The body arrived too slowly.", ["request_timeout"]),
    409: Error(
        "Conflict",
        "The request fits the schema, but cannot happen in the game.",
        [
            "duplicate_card",
            "card_not_in_deck",
            "card_not_in_hand",
            "row_not_ascending",
            "row_too_long",
            "unknown_player",
            "duplicate_player",
            "player_count",
            "missing_play",
            "too_many_plays",
            "out_of_turn",
            "stale_move",
            "illegal_choice",
            "unneeded_choice",
            "incompatible_rules",
            "inconsistent_state",
            "round_over",
            "round_incomplete",
            "game_over",
            "unreadable_sheet",
            "unreadable_file",
        ],
    ),
    413: Error(
        "Request Entity Too Large", "The body is over the operation's limit.", ["too_large"]
    ),
    415: Error(
        "Unsupported Media Type",
        "The route does not read this type, or the body is compressed.",
        ["unsupported_media_type"],
    ),
    422: Error("Unprocessable Entity", "The request breaks the schema.", ["invalid_field"]),
    500: Error("Internal Server Error", "A fault in the referee itself.", ["internal_error"]),
    503: Error("Service Unavailable", "Too much work is waiting; ask again later.", ["busy"]),
}


def status_of(refusal: Refusal) -> int:
    return {Malformed: 400, Invalid: 422}.get(type(refusal), 409)


def problem(status: int, faults: Sequence[Fault]) -> dict[str, object]:
    if status == 422:
        faults = [_brief(fault) for fault in faults]
    return {
        "type": "about:blank",
        "title": ERRORS[status].title,
        "status": status,
        "detail": _detail(status, faults),
        "errors": [{"code": f.code, "pointer": f.pointer, "message": f.message} for f in faults],
    }


def _detail(status: int, faults: Sequence[Fault]) -> str:
    first, more = faults[0], len(faults) - 1
    if status == 422:
        return f"{first} And {more} more; see `errors`." if more else str(first)
    if not more:
        return first.message
    rest = plural("There is {count} more problem.", "There are {count} more problems.", more)
    return sentences(first.message, rest)


def _brief(fault: Fault) -> Fault:
    """Shorten a fault, so that an overlong key or message is not sent back whole.

    For such a key, the fault points at the object that holds it.
    """
    keys = (fault.pointer or "").split("/")
    for depth, key in enumerate(keys):
        if len(key) > _MAX_KEY_LENGTH:
            message = f"The key that starts {key[:40]!r}: {fault.message}"
            return replace(fault, pointer="/".join(keys[:depth]), message=message)
    if len(fault.message) > _MAX_MESSAGE_LENGTH:
        return replace(fault, message=f"{fault.message[:40]}…{fault.message[-200:]}")
    return fault
