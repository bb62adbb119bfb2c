"""Flask error handlers that answer with an RFC 9457 problem document."""

from flask import Flask, Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from referee.engine.faults import Refusal
from referee.text.phrases import either
from referee.web.views import current_request
from referee.wire import exchange
from referee.wire.problems import ERRORS


def register(app: Flask) -> None:
    app.register_error_handler(Refusal, _refusal)
    app.register_error_handler(HTTPException, _http_error)


def _refusal(refusal: Refusal) -> Response:
    status, headers, body = exchange.refusal_reply(refusal, current_request())
    return Response(body, status, headers)


def _http_error(error: HTTPException) -> Response | HTTPException:
    # Pass on errors that are not ours, such as a hook's 401 or a bad range of a static file. That
    # includes a 409: ours are always raised as a Refusal, with codes about the game.
    if error.code not in ERRORS or error.code == 409:
        return error
    if isinstance(error, MethodNotAllowed):
        error.valid_methods = sorted(error.valid_methods or ())  # They come in no fixed order.
    reply = exchange.error_reply(error.code, _message(error))
    extra = [header for header in error.get_headers() if header[0] != "Content-Type"]
    return Response(reply.body, reply.status, reply.headers + extra)


def _message(error: HTTPException) -> str:
    if isinstance(error, MethodNotAllowed):
        return f"This path takes {either(error.valid_methods or ())}."
    if error.description == NotFound.description:
        return "There is nothing at this path; /docs lists the operations."
    if error.code == 500:  # Flask has logged the crash already.
        return exchange.CRASHED
    return error.description or ""
