"""The application: a route per operation, and the pages."""

import os
from collections.abc import Iterable
from functools import partial
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request

from referee.web import pages, problems
from referee.web.answering import Answerer
from referee.web.headers import with_common_headers
from referee.wire.operations import OPERATIONS
from referee.wire.operations.operation import Operation
from referee.wire.problems import ERRORS

_STATUS_LINES = {200: "200 OK"} | {code: f"{code} {error.title}" for code, error in ERRORS.items()}


def create_app() -> Flask:
    app, answer = Flask(__name__), Answerer()
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False

    def view(operation: Operation) -> Response:
        return problems.as_response(answer(operation, request.environ))

    for operation in OPERATIONS:
        methods = [operation.method]
        app.add_url_rule(operation.path, operation.id, partial(view, operation), methods=methods)
    pages.register(app)
    problems.register(app)
    origins = os.environ.get("REFEREE_CORS_ORIGINS", "*")
    wrapped = with_common_headers(_with_shortcuts(app.wsgi_app, answer), origins)
    app.wsgi_app = wrapped  # type: ignore[method-assign,assignment]
    return app


def _with_shortcuts(flask: WSGIApplication, answer: Answerer) -> WSGIApplication:
    """Flask's routing and contexts would cost a third of a turn, so exact matches pass it by."""
    operations = {(operation.method, operation.path): operation for operation in OPERATIONS}

    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        operation = operations.get((environ["REQUEST_METHOD"], environ.get("PATH_INFO", "")))
        if operation is None:
            return flask(environ, start_response)
        status, headers, pieces = answer(operation, environ)
        start_response(_STATUS_LINES[status], headers)
        return pieces

    return wrapped
