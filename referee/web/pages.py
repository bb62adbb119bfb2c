"""What the service shows to people: the table page and the API's documentation."""

from functools import cache
from pathlib import Path

import yaml
from flask import Flask, Response, abort, request
from flask_swagger_ui import get_swaggerui_blueprint

from referee import page
from referee.wire import codec

_HERE = Path(__file__).parent


def register(app: Flask) -> None:
    app.add_url_rule("/", view_func=_table_page)
    app.view_functions["static"] = lambda filename: _page_file(f"static/{filename}")
    app.add_url_rule("/openapi.yaml", view_func=_openapi_yaml)
    app.add_url_rule("/openapi.json", view_func=_openapi_json)
    # The validator's badge is the one thing that Swagger UI would fetch from outside.
    config = {"app_name": "referee API", "validatorUrl": None, "layout": "BaseLayout"}
    # templates/index.template.html takes the place of this blueprint's page, which fits no phone.
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", config))


def _table_page() -> Response:
    return _page_file("index.html")


def _page_file(address: str) -> Response:
    """Serve one file of the page.

    The browser must check it at every load, so that an upgrade never mixes old and new modules.
    """
    content = page.files().get(address) or abort(404)
    response = Response(content, mimetype=page.media_type(address))
    response.headers["Content-Security-Policy"] = page.CONTENT_SECURITY_POLICY
    response.cache_control.no_cache = True
    response.add_etag()
    response.make_conditional(request)
    return response


@cache
def _document() -> bytes:
    """Read openapi.yaml. A wheel carries it inside the package, and a checkout at its top."""
    packaged = _HERE / "openapi.yaml"
    return (packaged if packaged.exists() else _HERE.parent.parent / "openapi.yaml").read_bytes()


@cache
def _document_as_json() -> bytes:
    return codec.encode(yaml.load(_document(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def _openapi_yaml() -> Response:
    return Response(_document(), content_type="application/yaml")


def _openapi_json() -> Response:
    return Response(_document_as_json(), content_type="application/json")
