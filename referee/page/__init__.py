"""The table page's files and its content security policy, for the server and the static site."""

from functools import cache
from pathlib import Path, PurePosixPath

_STATIC = Path(__file__).parent / "static"

# `mimetypes` is not used, because it asks the Windows registry, which may say that a script is
# text/plain. No browser would run it then.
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
    """Return `index.html`, and all that it loads from `static/`, each by its address."""
    # Imported here, because the static site imports this package and does not carry that module.
    from referee.page.words import words_as_json

    found = {
        path.relative_to(_STATIC.parent).as_posix(): path.read_bytes()
        for path in sorted(_STATIC.rglob("*"))
        if path.suffix in _MEDIA_TYPES
    }
    found["index.html"] = found.pop("static/index.html")
    return {**found, "static/words.json": words_as_json()}


def media_type(address: str) -> str:
    return _MEDIA_TYPES[PurePosixPath(address).suffix]
