"""From a WSGI request for an operation to its reply."""

from collections.abc import Callable
from functools import partial
from urllib.parse import parse_qs
from wsgiref.types import WSGIEnvironment

from werkzeug.datastructures import LanguageAccept, MIMEAccept
from werkzeug.http import parse_accept_header

from referee.pace import Stopped
from referee.web import bodies, problems
from referee.web.packing import packed, whole
from referee.web.patience import Backlog, in_place
from referee.wire import exchange
from referee.wire.exchange import Reply, Request
from referee.wire.language import AUTO
from referee.wire.operations.operation import CSV, JSON, Operation

# Reading more than this takes long enough to hold up other callers.
_QUICK_TO_READ = 16 * 1024


class Answerer:
    def __init__(self) -> None:
        self._bodies, self._backlog = bodies.Bodies(), Backlog()

    def __call__(self, operation: Operation, environ: WSGIEnvironment) -> Reply:
        try:
            return self._reply(operation, environ)
        except (Exception, Stopped) as error:
            return whole(problems.reply_to(error, operation.id))
        finally:
            self._bodies.release(environ)

    def _reply(self, operation: Operation, environ: WSGIEnvironment) -> Reply:
        if operation.method == "GET":
            return whole(exchange.reply(operation, _request(operation, environ)))
        if bodies.is_compressed(environ):
            return whole(exchange.compressed())
        media_type, charset = bodies.type_and_charset(environ, operation.reads)
        body = self._bodies.read(environ, operation.largest_body)
        if body is None:
            return whole(exchange.too_large(operation))
        request = _request(operation, environ, body, media_type, charset)

        def work(finish: Callable[[Reply], Reply] = whole) -> Reply:
            return finish(exchange.reply(operation, request))

        # A small file may unpack to a large one.
        small = len(body) <= _QUICK_TO_READ and media_type == JSON and JSON in operation.reads
        if small and (reply := in_place(work) if operation.slow else work()):
            return reply
        # Only long work has a long answer.
        return self._backlog.run(partial(work, packed), environ, large=len(body) > bodies.LARGE)


def _request(
    operation: Operation,
    environ: WSGIEnvironment,
    body: bytes = b"",
    media_type: str = JSON,
    charset: str | None = None,
) -> Request:
    query = {}
    if text := environ.get("QUERY_STRING"):
        query = parse_qs(text.encode("latin-1").decode(errors="replace"), keep_blank_values=True)
    wants_csv = bool(operation.as_csv) and _prefers_csv(environ)
    spoken = _spoken(environ) if AUTO in query.get("lang", ()) else ()
    return Request(body, media_type, charset, query, wants_csv, spoken)


def _spoken(environ: WSGIEnvironment) -> list[str]:
    accepted = parse_accept_header(environ.get("HTTP_ACCEPT_LANGUAGE"), LanguageAccept)
    return [tag for tag, quality in accepted if quality]


def _prefers_csv(environ: WSGIEnvironment) -> bool:
    offers = [JSON, CSV, f"{CSV}; charset=utf-8"]
    accepted = parse_accept_header(environ.get("HTTP_ACCEPT"), MIMEAccept)
    return accepted.best_match(offers) in offers[1:]
