"""The table page: its files, and the policy that they run under."""

from functools import cache
from pathlib import Path

_STATIC = Path(__file__).parent / "static"

# Not from `mimetypes`: the Windows registry may call a script text/plain, which no browser runs.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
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
def files() -> dict[str, Path]:
    """By their address under `static/`."""
    paths = (path for path in _STATIC.rglob("*") if path.suffix in MEDIA_TYPES)
    return {path.relative_to(_STATIC).as_posix(): path for path in paths}
