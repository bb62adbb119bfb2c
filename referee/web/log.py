"""One log line per request, with nothing in it that a player typed."""

import os
import sys
import time
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from referee.web.log_writer import LogWriter


def with_request_log(app: WSGIApplication) -> WSGIApplication:
    """On standard output, and not through `logging`, which would cost a tenth of a turn."""
    if os.environ.get("REFEREE_REQUEST_LOG") == "off":
        return app
    out = LogWriter(sys.stdout)

    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None, /) -> Any:
            # A path that we do not serve could say anything.
            path = quote(environ["PATH_INFO"][:100]) if status[:3] not in ("404", "405") else "-"
            now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
            taken = f"{(time.perf_counter() - began) * 1000:.1f}ms"
            out.write(f"{now} {environ['REQUEST_METHOD']} {path} {status[:3]} {taken}\n")
            return start_response(status, headers, exc_info)

        return app(environ, start)

    return wrapped
