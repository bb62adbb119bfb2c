"""Reading a request's body: its type first, then its size, and only then what it says."""

from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

from werkzeug.exceptions import (
    ClientDisconnected,
    RequestEntityTooLarge,
    RequestTimeout,
    UnsupportedMediaType,
)
from werkzeug.http import parse_options_header
from werkzeug.wsgi import get_content_length, get_input_stream

from referee.scoring.spreadsheet import is_charset
from referee.web.patience import deadline
from referee.wire import codec
from referee.wire.codec import LARGEST_BODY
from referee.wire.handlers import Csv


class Body(NamedTuple):
    data: bytes
    is_csv: bool
    charset: str | None

    def decoded(self) -> object:
        return Csv(self.data, self.charset) if self.is_csv else codec.decode(self.data)


def read(environ: WSGIEnvironment, reads_csv: bool) -> Body:
    content_type = environ.get("CONTENT_TYPE", "")
    is_csv, charset = False, None
    if content_type != "application/json":
        is_csv, charset = _media_type(content_type, reads_csv)
    return Body(_bytes(environ), is_csv, charset)


def _media_type(content_type: str, reads_csv: bool) -> tuple[bool, str | None]:
    media_type, options = parse_options_header(content_type)
    readable = ["application/json", *["text/csv"] * reads_csv]
    if media_type.lower() not in readable:
        raise UnsupportedMediaType(f"Send this body with Content-Type: {' or '.join(readable)}.")
    is_csv, charset = media_type.lower() == "text/csv", options.get("charset")
    if is_csv and charset and not is_charset(charset):
        raise UnsupportedMediaType("That charset is not known; send the sheet as UTF-8.")
    return is_csv, charset


def _bytes(environ: WSGIEnvironment) -> bytes:
    length = get_content_length(environ)
    data = b""
    if (length or 0) <= LARGEST_BODY:
        stream = get_input_stream(environ)
        # A chunked body has no length, so read one byte more than is allowed.
        wanted = LARGEST_BODY + 1 if length is None else length
        try:
            with deadline():
                while len(data) < wanted and (chunk := stream.read(wanted - len(data))):
                    data += chunk
        except RequestTimeout:
            raise
        except Exception:  # Each server has errors of its own for a broken chunk.
            raise ClientDisconnected from None
    if max(length or 0, len(data)) > LARGEST_BODY:
        raise RequestEntityTooLarge(f"A body has at most {LARGEST_BODY:,} bytes (1 MiB).")
    if len(data) < (length or 0):
        raise ClientDisconnected
    return data
