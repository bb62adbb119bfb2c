"""Reading a request's body: first its type is checked, then its size."""

from contextlib import AbstractContextManager, nullcontext
from math import ceil

from flask import request
from werkzeug.exceptions import (
    BadRequest,
    RequestEntityTooLarge,
    RequestTimeout,
    UnsupportedMediaType,
)
from werkzeug.http import parse_list_header

from referee.web.threads import running_gevent
from referee.wire import codec, exchange
from referee.wire.operations.operation import ANYTHING, JSON, Operation

SECONDS_PER_MIB = 10
_MIB = 1024 * 1024
_CUT_SHORT = "The request was cut short or garbled on its way; send it again."
_COMPRESSIONS = {"br", "compress", "deflate", "gzip", "x-compress", "x-gzip", "zstd"}


class _Compressed(UnsupportedMediaType):
    description = exchange.COMPRESSED

    def get_headers(self, *args: object, **kwargs: object) -> list[tuple[str, str]]:
        return [*super().get_headers(), ("Accept-Encoding", "identity")]


def read(operation: Operation) -> tuple[bytes, str, str | None]:
    """Return the current request's body, media type and charset, or raise an HTTP error."""
    # Only real compressions count: some clients name their charset in this header.
    codings = request.environ.get("HTTP_CONTENT_ENCODING")
    if codings and _COMPRESSIONS.intersection(parse_list_header(codings.lower())):
        raise _Compressed
    media_type, charset = _type_and_charset(operation)
    body = _bytes(operation)
    if exchange.is_compressed(operation, body):
        raise _Compressed
    return body, media_type, charset


def _type_and_charset(operation: Operation) -> tuple[str, str | None]:
    media_type, charset = request.mimetype, request.mimetype_params.get("charset")
    if media_type not in operation.reads and ANYTHING not in operation.reads:
        readable = " or ".join(operation.reads)
        raise UnsupportedMediaType(f"Send this body with Content-Type: {readable}.")
    if charset and not codec.is_charset(charset):
        # JSON needs no charset, and `file --mime` calls a workbook's charset "binary".
        if media_type == JSON or charset.lower() == "binary":
            return media_type, None
        raise UnsupportedMediaType("That charset is not known; send the file as UTF-8.")
    return media_type, charset


def _bytes(operation: Operation) -> bytes:
    limit, announced = operation.max_body_bytes, request.content_length
    if announced is not None and announced > limit:
        raise RequestEntityTooLarge(exchange.size_limit(operation))
    # Flask cuts a chunked body off at this length, so the extra byte shows that there was more.
    request.max_content_length = limit + 1
    try:
        with _deadline(announced or limit):
            body = request.get_data()
    except RequestTimeout:
        raise
    except Exception:  # Each WSGI server has errors of its own for a garbled chunk.
        raise BadRequest(_CUT_SHORT) from None
    if len(body) < (announced or 0):
        raise BadRequest(_CUT_SHORT)
    if len(body) > limit:
        raise RequestEntityTooLarge(exchange.size_limit(operation))
    return body


def _deadline(size: int) -> AbstractContextManager[object]:
    """Give up on a body that arrives too slowly. Without gevent, the server sees to that."""
    gevent = running_gevent()
    if gevent is None:
        return nullcontext()
    late = RequestTimeout(f"The body did not arrive within {SECONDS_PER_MIB} seconds a MiB.")
    timeout: AbstractContextManager[object] = gevent.Timeout(
        SECONDS_PER_MIB * ceil(size / _MIB), late
    )
    return timeout
