"""Every error as an RFC 9457 problem document."""

import logging
import traceback

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from referee.phrases import either
from referee.web.rota import Busy, Gone
from referee.wire.exchange import Reply, crashed, error_reply
from referee.wire.problems import ERRORS

_RETRY = ("Retry-After", "2")
_MESSAGES = {
    400: "The request was cut short or garbled on its way; send it again.",
    404: "There is nothing at this path; /docs lists the operations.",
}


def register(app: Flask) -> None:
    app.register_error_handler(Exception, _handle)


def _handle(error: Exception) -> Response | HTTPException:
    if isinstance(error, HTTPException) and error.code not in ERRORS:
        return error  # About a static file, such as a range that it does not have.
    return as_response(reply_to(error, request.endpoint))


def as_response(reply: Reply) -> Response:
    return Response(reply.pieces, reply.status, reply.headers)


def reply_to(error: BaseException, endpoint: str | None) -> Reply:
    match error:
        case Busy():
            return error_reply(503, "The referee has too much work waiting; ask again.", _RETRY)
        case Gone():
            message = "The work was stopped, as the caller had closed its side of the connection."
            return error_reply(503, message, _RETRY)
        case MethodNotAllowed():
            allowed = sorted(error.valid_methods or ())
            message = f"This path takes {either(allowed)}."
            return error_reply(405, message, ("Allow", ", ".join(allowed)))
        case HTTPException(code=int(status)):
            return error_reply(status, _MESSAGES.get(status, error.description or ""))
    # An exception's own message may quote the body, so only its type and place are logged.
    where = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("referee").error("%s in %s\n%s", type(error).__name__, endpoint, where)
    return crashed()
