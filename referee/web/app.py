"""The Flask application: a route per operation, and the pages."""

import os
from functools import partial

from flask import Flask, Response, request

from referee.web import bodies, pages, problems
from referee.web.headers import with_common_headers
from referee.web.patience import beside_the_loop
from referee.wire.exchange import Request, reply
from referee.wire.operations import OPERATIONS
from referee.wire.operations.operation import Operation

# Reading more than this takes long enough to hold up other callers.
_LARGE_BODY = 16 * 1024


def create_app() -> Flask:
    app = Flask(__name__)
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    for operation in OPERATIONS:
        view = partial(_serve, operation)
        app.add_url_rule(operation.path, operation.id, view, methods=[operation.method])
    pages.register(app)
    problems.register(app)
    origins = os.environ.get("REFEREE_CORS_ORIGINS", "*")
    app.wsgi_app = with_common_headers(app.wsgi_app, origins)  # type: ignore[method-assign,assignment]
    return app


def _serve(operation: Operation) -> Response:
    asked = bodies.read(request.environ, operation) if operation.method == "POST" else Request()
    if request.query_string:
        query = request.args.to_dict(flat=False)
        asked = asked._replace(query=query, spoken=_spoken() if "lang" in query else ())
    if operation.as_csv:
        asked = asked._replace(wants_csv=_prefers_csv())
    answer = partial(reply, operation, asked)
    slow = operation.slow or len(asked.body) > _LARGE_BODY
    return problems.as_response(beside_the_loop(answer) if slow else answer())


def _spoken() -> list[str]:
    return [tag for tag, quality in request.accept_languages if quality]


def _prefers_csv() -> bool:
    offers = ["application/json", "text/csv", "text/csv; charset=utf-8"]
    return request.accept_mimetypes.best_match(offers) in offers[1:]
