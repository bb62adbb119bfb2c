"""Answers the page's requests inside the browser, as the Flask application does on a server."""

import sys
import traceback
from collections.abc import Sequence
from importlib import invalidate_caches
from urllib.parse import parse_qs

from referee.page.site.parts import FIRST, LIBRARIES
from referee.wire.exchange import CRASHED, Request, error_reply, reply
from referee.wire.operations import OPERATIONS
from referee.wire.operations.operation import CSV

_BY_PATH = {operation.path: operation for operation in OPERATIONS}
_missing_parts = {part: names for part, names in LIBRARIES.items() if part != FIRST}


class _PartNeeded(BaseException):
    """A request has imported a library from a part of the site that is not downloaded yet.

    This is no Exception, so that no handler on its way out mistakes it for a fault in the request.
    """


class _MissingPartFinder:
    """An import hook that stops a request which needs a missing part.

    Python cannot wait for a download. So the worker fetches the part, and sends the request again.
    """

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        for part, names in _missing_parts.items():
            if name in names:
                raise _PartNeeded(part)


def watch_imports() -> None:
    sys.meta_path.append(_MissingPartFinder())


def note_unpacked(part: str) -> None:
    _missing_parts.pop(part, None)
    invalidate_caches()


def answer(
    address: str, body: bytes, content_type: str, accept: str, spoken: Sequence[str]
) -> tuple[object, ...] | str:
    """Return the status, headers and body, or the name of a part that must be unpacked first."""
    path, _, query = address.partition("?")
    media_type, _, charset = content_type.lower().replace(" ", "").partition(";charset=")
    request = Request(
        body=body,
        media_type=media_type,
        charset=charset or None,
        query=parse_qs(query, keep_blank_values=True),
        wants_csv=accept == CSV,
        spoken=spoken,
    )
    try:
        return tuple(reply(_BY_PATH[f"/{path}"], request))
    except _PartNeeded as needed:
        return str(needed)
    except Exception:
        traceback.print_exc()
        return tuple(error_reply(500, CRASHED))
