"""Runs in the browser, where it does for a request what the Flask application does on a server."""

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
_absent = {part: names for part, names in LIBRARIES.items() if part != FIRST}


class _Absent(BaseException):
    """Not an Exception, so that no handler on its way out takes it for a fault in the request."""


class _Watch:
    """Python cannot wait for a download, so the request is dropped, and asked again after it."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        for part, names in _absent.items():
            if name in names:
                raise _Absent(part)


def watch_imports() -> None:
    sys.meta_path.append(_Watch())


def arrived(part: str) -> None:
    _absent.pop(part, None)
    invalidate_caches()


def answer(
    address: str, body: bytes, content_type: str, accept: str, spoken: Sequence[str]
) -> tuple[object, ...] | str:
    """The status, headers and body, or the name of a part that must be unpacked first."""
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
    except _Absent as absent:
        return str(absent)
    except Exception:
        traceback.print_exc()
        return tuple(error_reply(500, CRASHED))
