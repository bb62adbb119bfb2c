"""One log line per request, with nothing in it that a player typed."""

import logging
import os
import sys
from collections.abc import Iterable
from time import perf_counter
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_log = logging.getLogger("referee.requests")


def log_requests() -> None:
    """Send the lines to standard output, unless REFEREE_REQUEST_LOG is `off`."""
    if os.environ.get("REFEREE_REQUEST_LOG") != "off" and not _log.handlers:
        handler = logging.StreamHandler(sys.stdout)
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%dT%H:%M:%S%z"))
        _log.addHandler(handler)
        _log.setLevel(logging.INFO)
        _log.propagate = False


def with_request_log(app: WSGIApplication) -> WSGIApplication:
    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not _log.isEnabledFor(logging.INFO):
            return app(environ, start_response)
        began = perf_counter()

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None, /) -> Any:
            # A path that we do not serve could say anything.
            path = "-" if status.startswith("404") else quote(environ["PATH_INFO"][:100])
            milliseconds = (perf_counter() - began) * 1000
            _log.info("%s %s %s %.1fms", environ["REQUEST_METHOD"], path, status[:3], milliseconds)
            return start_response(status, headers, exc_info)

        return app(environ, start)

    return wrapped
