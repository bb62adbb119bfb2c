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
    """Wrap a WSGI application so that it logs each request on standard output.

    It does not use `logging`, which would add a tenth to the cost of a turn.
    """
    if os.environ.get("REFEREE_REQUEST_LOG") == "off":
        return app
    out = LogWriter(sys.stdout)

    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None, /) -> Any:
            code = status[:3]
            # A path that we do not serve could hold anything, such as a player's name.
            path = "-" if code in ("404", "405") else quote(environ["PATH_INFO"][:100])
            now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
            taken = f"{(time.perf_counter() - began) * 1000:.1f}ms"
            out.write(f"{now} {environ['REQUEST_METHOD']} {path} {code} {taken}\n")
            return start_response(status, headers, exc_info)

        return app(environ, start)

    return wrapped
