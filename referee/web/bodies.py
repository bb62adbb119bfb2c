"""Reading a request's body: first its type is checked, then its size."""

from contextlib import AbstractContextManager, nullcontext
from math import ceil
from typing import NoReturn

from flask import request
from werkzeug.exceptions import (
    BadRequest,
    RequestEntityTooLarge,
    RequestTimeout,
    UnsupportedMediaType,
)
from werkzeug.http import parse_list_header

from referee.engine.faults import Fault
from referee.importers import detect
from referee.web.threads import running_gevent
from referee.wire import codec, exchange
from referee.wire.fields import Invalid
from referee.wire.operations.operation import ANYTHING, CSV, FORM, JSON, Operation

SECONDS_PER_MIB = 10
# What a form may add to the size of its file.
MAX_ENVELOPE_BYTES = 64 * 1024
_MIB = 1024 * 1024
_CUT_SHORT = "The request was cut short or garbled on its way; send it again."
_COMPRESSIONS = {"br", "compress", "deflate", "gzip", "x-compress", "x-gzip", "zstd"}


class _Compressed(UnsupportedMediaType):
    description = exchange.COMPRESSED

    def get_headers(self, *args: object, **kwargs: object) -> list[tuple[str, str]]:
        return [*super().get_headers(), ("Accept-Encoding", "identity")]


def read(operation: Operation) -> tuple[bytes, str, str | None]:
    """Return the current request's body, media type and charset, or raise an HTTP error."""
    # Look only for names of compressions, because some clients put their charset in this header.
    codings = request.environ.get("HTTP_CONTENT_ENCODING")
    if codings and _COMPRESSIONS.intersection(parse_list_header(codings.lower())):
        raise _Compressed
    if FORM in operation.reads and request.mimetype == FORM:
        return _uploaded_file(operation)
    media_type, charset = _type_and_charset(operation)
    body = _bytes(operation, operation.max_body_bytes)
    if _used_up_as_form(body):
        raise UnsupportedMediaType(
            "This body was read as a form's fields. "
            "Send it with Content-Type: application/octet-stream."
        )
    if exchange.is_compressed(operation, body):
        raise _Compressed
    return body, media_type, charset


def _type_and_charset(operation: Operation) -> tuple[str, str | None]:
    if request.environ.get("CONTENT_TYPE") == JSON:  # Every operation reads it, and most get it.
        return JSON, None
    media_type = request.mimetype
    if media_type not in operation.reads and ANYTHING not in operation.reads:
        readable = " or ".join(operation.reads)
        raise UnsupportedMediaType(f"Send this body with Content-Type: {readable}.")
    return media_type, _known_charset(media_type, request.mimetype_params.get("charset"))


def _known_charset(media_type: str, charset: str | None) -> str | None:
    if charset and not codec.is_charset(charset):
        # JSON needs no charset, and `file --mime` calls a workbook's charset "binary".
        if media_type == JSON or charset.lower() == "binary":
            return None
        raise UnsupportedMediaType("That charset is not known; send the file as UTF-8.")
    return charset


def _uploaded_file(operation: Operation) -> tuple[bytes, str, str | None]:
    """Return the one file in a form. The type that it claims is ignored, as browsers only guess."""
    # Flask keeps the body that was read here, and `request.files` then parses that.
    _bytes(operation, operation.max_body_bytes + MAX_ENVELOPE_BYTES)
    # A browser sends a file without a name for a field in which none was chosen.
    files = [file for _, file in request.files.items(multi=True) if file.filename]
    if len(files) > 1:
        _refuse_form(f"This form holds {len(files)} files; send one at a time.")
    if not files:
        _refuse_form(
            "This form holds no file, or its boundary is wrong. "
            "Send one as `curl -F file=@sheet.csv` does."
        )
    for setting in ["lang", *(operation.query.fields if operation.query else ())]:
        if request.form.get(setting):
            _refuse_form(f"`{setting}` is not read from a form; put it in the query.")
    body = files[0].read()
    if len(body) > operation.max_body_bytes:
        raise RequestEntityTooLarge(exchange.size_limit(operation))
    media_type = JSON if detect.is_json(body) else CSV
    return body, media_type, _known_charset(media_type, files[0].mimetype_params.get("charset"))


def _refuse_form(message: str) -> NoReturn:
    raise Invalid(Fault("invalid_field", None, message))


def _bytes(operation: Operation, limit: int) -> bytes:
    announced = request.content_length
    if announced is None:
        # Flask cuts a chunked body off at this length, so the extra byte shows that there was more.
        request.max_content_length = limit + 1
    elif announced > limit:
        raise RequestEntityTooLarge(exchange.size_limit(operation))
    try:
        with _deadline(announced or limit):
            body = request.get_data()
    except (RequestTimeout, RequestEntityTooLarge):
        raise
    except Exception:  # Each WSGI server has errors of its own for a garbled chunk.
        raise BadRequest(_CUT_SHORT) from None
    if len(body) < (announced or 0) and not _used_up_as_form(body):
        raise BadRequest(_CUT_SHORT)
    if len(body) > limit:
        raise RequestEntityTooLarge(exchange.size_limit(operation))
    return body


def _used_up_as_form(body: bytes) -> bool:
    """Return whether a hook has read `request.form`, after which Flask has no raw body left."""
    return not body and bool(request.form or request.files)


def _deadline(size: int) -> AbstractContextManager[object]:
    """Give up on a body that arrives too slowly. Without gevent, this is left to the server."""
    gevent = running_gevent()
    if gevent is None:
        return nullcontext()
    late = RequestTimeout(f"The body did not arrive within {SECONDS_PER_MIB} seconds a MiB.")
    timeout: AbstractContextManager[object] = gevent.Timeout(
        SECONDS_PER_MIB * ceil(size / _MIB), late
    )
    return timeout
