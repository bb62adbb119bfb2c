"""The errors of the contract: their statuses, their codes and their document."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.engine.faults import Fault, Refusal
from referee.wire.codec import DEEPEST_NESTING, Malformed
from referee.wire.fields import Invalid


class Error(NamedTuple):
    # Spelled out, because Python's own phrases differ between versions.
    title: str
    when: str
    codes: Sequence[str]


ERRORS = {
    400: Error(
        "Bad Request",
        f"Not JSON, a key given twice, NaN, or nesting over {DEEPEST_NESTING}.",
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
            "illegal_choice",
            "unneeded_choice",
            "incompatible_rules",
            "inconsistent_state",
            "round_over",
            "round_incomplete",
            "game_over",
            "unreadable_sheet",
        ],
    ),
    413: Error("Request Entity Too Large", "The body is over 1 MiB.", ["too_large"]),
    415: Error(
        "Unsupported Media Type", "The route does not read this type.", ["unsupported_media_type"]
    ),
    422: Error("Unprocessable Entity", "The request breaks the schema.", ["invalid_field"]),
    500: Error("Internal Server Error", "A fault in the referee itself.", ["internal_error"]),
}


def status_of(refusal: Refusal) -> int:
    return {Malformed: 400, Invalid: 422}.get(type(refusal), 409)


def problem(status: int, faults: Sequence[Fault]) -> dict[str, object]:
    first = faults[0]
    more = f" And {len(faults) - 1} more; see `errors`." if len(faults) > 1 else ""
    return {
        "type": "about:blank",
        "title": ERRORS[status].title,
        "status": status,
        "detail": (str(first) if status == 422 else first.message) + more,
        "errors": [{"code": f.code, "pointer": f.pointer, "message": f.message} for f in faults],
    }
