"""The Flask application: a route per operation, and the pages."""

import os
from functools import partial

from flask import Flask, Response, request

from referee.scoring.spreadsheet import write_csv
from referee.web import bodies, pages, problems
from referee.web.headers import with_common_headers
from referee.web.patience import beside_the_loop
from referee.wire import codec
from referee.wire.operations import OPERATIONS, Operation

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
    body = bodies.read(request.environ, operation.reads_csv) if operation.body else None
    query = request.args.to_dict(flat=False) if operation.query else None
    as_csv = operation.writes_csv and _prefers_csv()

    def answer() -> Response:
        result = operation(body and body.decoded(), query)
        if as_csv:
            headers = {"Referee-Verdict": result.verdict}
            return Response(write_csv(result), headers=headers, mimetype="text/csv")
        return Response(codec.encode(result), content_type="application/json")

    slow = operation.slow or (body is not None and len(body.data) > _LARGE_BODY)
    response = beside_the_loop(answer) if slow else answer()
    if operation.writes_csv:
        response.vary.add("Accept")
    return response


def _prefers_csv() -> bool:
    offers = ["application/json", "text/csv", "text/csv; charset=utf-8"]
    return request.accept_mimetypes.best_match(offers) in offers[1:]
