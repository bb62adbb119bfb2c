"""Adds the security and CORS headers to every response, errors and preflights included."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_ALWAYS = [("X-Content-Type-Options", "nosniff")]
_EXPOSED = ("Access-Control-Expose-Headers", "Referee-Verdict, Retry-After")
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, OPTIONS"),
    # `*` allows any header, since we allow no credentials. Older browsers need the name as well.
    ("Access-Control-Allow-Headers", "Content-Type, *"),
    ("Access-Control-Max-Age", "86400"),
]


def with_common_headers(app: WSGIApplication, origins: str) -> WSGIApplication:
    """Wrap a WSGI application so that every response has our security and CORS headers.

    `origins` says which web pages may call from a browser: `*`, or a list with commas.
    Credentials are never allowed.
    """
    allowed = {origin.strip().rstrip("/") for origin in origins.split(",")} - {""}

    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        origin = "*" if "*" in allowed else environ.get("HTTP_ORIGIN")
        extra = list(_ALWAYS)
        if "*" not in allowed:
            extra.append(("Vary", "Origin"))
        if origin in allowed:
            extra += [("Access-Control-Allow-Origin", origin), _EXPOSED]
            if environ["REQUEST_METHOD"] == "OPTIONS":
                extra += _PREFLIGHT

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None, /) -> Any:
            return start_response(status, headers + extra, exc_info)

        return app(environ, start)

    return wrapped
