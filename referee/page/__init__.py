"""The table page: its files, and the policy that they run under."""

from functools import cache
from pathlib import Path, PurePosixPath

_STATIC = Path(__file__).parent / "static"

# Not from `mimetypes`: the Windows registry may call a script text/plain, which no browser runs.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
    ]
)


@cache
def files() -> dict[str, bytes]:
    """Every file by its address: `index.html`, and all that it loads from `static/`."""
    from referee.page.words import words_as_json  # A browser imports this package too.

    found = {
        path.relative_to(_STATIC.parent).as_posix(): path.read_bytes()
        for path in sorted(_STATIC.rglob("*"))
        if path.suffix in _MEDIA_TYPES
    }
    found["index.html"] = found.pop("static/index.html")
    return {**found, "static/words.json": words_as_json()}


def media_type(address: str) -> str:
    return _MEDIA_TYPES[PurePosixPath(address).suffix]
