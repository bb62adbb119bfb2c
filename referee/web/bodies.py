"""Reading a request's body: its type first, then its size, and only then what it says."""

from collections.abc import Sequence
from wsgiref.types import WSGIEnvironment

from werkzeug.exceptions import (
    ClientDisconnected,
    RequestEntityTooLarge,
    RequestTimeout,
    UnsupportedMediaType,
)
from werkzeug.http import parse_options_header
from werkzeug.wsgi import get_content_length, get_input_stream

from referee.web.patience import deadline
from referee.wire import codec
from referee.wire.exchange import Request
from referee.wire.operations.operation import ANYTHING, JSON, Operation


def read(environ: WSGIEnvironment, operation: Operation) -> Request:
    media_type, charset = environ.get("CONTENT_TYPE", ""), None
    if media_type != JSON:
        media_type, charset = _media_type(media_type, operation.reads)
    return Request(_bytes(environ, operation.largest_body), media_type, charset)


def _media_type(content_type: str, readable: Sequence[str]) -> tuple[str, str | None]:
    media_type, options = parse_options_header(content_type)
    media_type, charset = media_type.lower(), options.get("charset")
    if media_type not in readable and ANYTHING not in readable:
        raise UnsupportedMediaType(f"Send this body with Content-Type: {' or '.join(readable)}.")
    if media_type != JSON and charset and not codec.is_charset(charset):
        raise UnsupportedMediaType("That charset is not known; send the sheet as UTF-8.")
    return media_type, charset


def _bytes(environ: WSGIEnvironment, largest: int) -> bytes:
    length = get_content_length(environ)
    data = b""
    if (length or 0) <= largest:
        stream = get_input_stream(environ)
        # A chunked body has no length, so read one byte more than is allowed.
        wanted = largest + 1 if length is None else length
        try:
            with deadline():
                while len(data) < wanted and (chunk := stream.read(wanted - len(data))):
                    data += chunk
        except RequestTimeout:
            raise
        except Exception:  # Each server has errors of its own for a broken chunk.
            raise ClientDisconnected from None
    if max(length or 0, len(data)) > largest:
        raise RequestEntityTooLarge(f"A body has at most {largest:,} bytes ({largest >> 20} MiB).")
    if len(data) < (length or 0):
        raise ClientDisconnected
    return data
