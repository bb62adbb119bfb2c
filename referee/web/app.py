"""The Flask application: a view for each operation, the pages, and the error handlers."""

import os
import traceback
from functools import partial
from typing import Any

from flask import Flask, request

from referee.web import errors, pages
from referee.web.headers import with_common_headers
from referee.web.pool import WorkPool
from referee.web.views import operation_view
from referee.wire.operations import OPERATIONS


class _Application(Flask):
    def log_exception(self, exc_info: Any) -> None:
        """Log a crash's type and place, but not its message, which may quote the request."""
        kind, _, trace = exc_info
        place = "".join(traceback.format_tb(trace))
        self.logger.error("%s in %s\n%s", kind.__name__, request.endpoint, place)


def create_app() -> Flask:
    """Make the service. It is an ordinary Flask application, so hooks apply to every route."""
    app = _Application(__name__)
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False

    pool = WorkPool()
    for operation in OPERATIONS:
        view = partial(operation_view, operation, pool)
        app.add_url_rule(operation.path, operation.id, view, methods=[operation.method])
    pages.register(app)
    errors.register(app)

    origins = os.environ.get("REFEREE_CORS_ORIGINS", "*")
    app.wsgi_app = with_common_headers(app.wsgi_app, origins)  # type: ignore[method-assign,assignment]
    return app
