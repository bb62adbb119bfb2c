"""The Flask view that serves every operation."""

from functools import partial

from flask import Response, request

from referee.web import bodies
from referee.web.pool import WorkPool
from referee.wire import exchange
from referee.wire.language import AUTO
from referee.wire.operations.operation import CSV, JSON, Operation

# Reading more JSON than this takes long enough to hold up other callers.
_MAX_QUICK_BYTES = 16 * 1024


def operation_view(operation: Operation, pool: WorkPool) -> Response:
    """Answer the current request. Errors are raised, so that Flask's error handlers see them."""
    asked = current_request()
    if operation.method == "POST":
        body, media_type, charset = bodies.read(operation)
        wants_csv = operation.as_csv is not None and _prefers_csv()
        asked = exchange.Request(body, media_type, charset, asked.query, wants_csv, asked.spoken)

    work = partial(exchange.answer, operation, asked)
    is_slow = operation.slow or len(asked.body) > _MAX_QUICK_BYTES
    status, headers, body = pool.run(work, len(asked.body)) if is_slow else work()
    return Response(body, status, headers)


def current_request() -> exchange.Request:
    """Return the current request's query and the caller's languages, without its body."""
    if not request.query_string:
        return exchange.Request()
    query = request.args.to_dict(flat=False)
    if AUTO not in query.get("lang", ()):
        return exchange.Request(query=query)
    spoken = [tag for tag, quality in request.accept_languages if quality]
    return exchange.Request(query=query, spoken=spoken)


def _prefers_csv() -> bool:
    csv_types = [CSV, f"{CSV}; charset=utf-8"]
    return request.accept_mimetypes.best_match([JSON, *csv_types]) in csv_types
