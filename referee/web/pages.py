"""What the service shows to people: the table page and the API's documentation."""

from functools import cache
from pathlib import Path

import yaml
from flask import Flask, Response, abort, request
from flask_swagger_ui import get_swaggerui_blueprint

from referee.wire import codec

_HERE = Path(__file__).parent
_STATIC = _HERE / "static"

# Not from `mimetypes`: the Windows registry may call a script text/plain, which no browser runs.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

_CONTENT_SECURITY_POLICY = "; ".join(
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


def register(app: Flask) -> None:
    app.add_url_rule("/", view_func=_table_page)
    app.view_functions["static"] = _page_file
    app.add_url_rule("/openapi.yaml", view_func=_openapi_yaml)
    app.add_url_rule("/openapi.json", view_func=_openapi_json)
    # The validator's badge is the one thing that Swagger UI would fetch from outside.
    config = {"app_name": "referee API", "validatorUrl": None, "layout": "BaseLayout"}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", config))


def _table_page() -> Response:
    return _page_file("index.html")


@cache
def _page_files() -> dict[str, Path]:
    paths = (path for path in _STATIC.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(_STATIC).as_posix(): path for path in paths}


def _page_file(filename: str) -> Response:
    """Revalidated by content at every load, so an upgrade never mixes old and new modules."""
    path = _page_files().get(filename) or abort(404)
    response = Response(path.read_bytes(), mimetype=_MEDIA_TYPES[path.suffix])
    response.headers["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY
    response.cache_control.no_cache = True
    response.add_etag()
    response.make_conditional(request)
    return response


@cache
def _document() -> bytes:
    """A wheel carries the file inside the package; a checkout has it at the top."""
    packaged = _HERE / "openapi.yaml"
    return (packaged if packaged.exists() else _HERE.parent.parent / "openapi.yaml").read_bytes()


@cache
def _document_as_json() -> bytes:
    return codec.encode(yaml.load(_document(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def _openapi_yaml() -> Response:
    return Response(_document(), content_type="application/yaml")


def _openapi_json() -> Response:
    return Response(_document_as_json(), content_type="application/json")
