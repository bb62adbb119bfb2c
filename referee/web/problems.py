"""Every error as an RFC 9457 problem document."""

import traceback

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from referee.engine.faults import Fault
from referee.phrases import either
from referee.wire.exchange import Reply, problem_reply
from referee.wire.problems import ERRORS


def register(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _crashed)


def as_response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, reply.headers)


def _respond(status: int, fault: Fault) -> Response:
    return as_response(problem_reply(status, [fault]))


def _http_error(error: HTTPException) -> Response | HTTPException:
    if (status := error.code or 500) not in ERRORS:
        return error  # About a static file, such as a range that it does not have.
    allowed = sorted(error.valid_methods or ()) if isinstance(error, MethodNotAllowed) else []
    message = {
        400: "The request was cut short or garbled on its way; send it again.",
        404: "There is nothing at this path; /docs lists the operations.",
        405: f"This path takes {either(allowed)}.",
    }.get(status, error.description or "")
    response = _respond(status, Fault(ERRORS[status].codes[0], None, message))
    if allowed:
        response.headers["Allow"] = ", ".join(allowed)
    return response


def _crashed(error: Exception) -> Response:
    # An exception's own message may quote the body, so only its type and place are logged.
    where = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("%s in %s\n%s", type(error).__name__, request.endpoint, where)
    message = "The referee failed; this is our fault, not yours."
    return _respond(500, Fault("internal_error", None, message))
