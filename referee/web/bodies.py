"""Reading a request's body: its type first, then its size, and only then what it says."""

from collections.abc import Sequence
from io import BytesIO
from wsgiref.types import WSGIEnvironment

from werkzeug.exceptions import ClientDisconnected, RequestTimeout, UnsupportedMediaType
from werkzeug.http import parse_list_header, parse_options_header
from werkzeug.wsgi import get_content_length

from referee.web.patience import deadline, let_others_in
from referee.web.rota import Busy
from referee.wire import codec
from referee.wire.operations.operation import ANYTHING, JSON

_MIB = 1024 * 1024
_PIECE = 16 * 1024
# The bodies over this size share the room.
LARGE, ROOM = 64 * 1024, 40 * _MIB
_COMPRESSIONS = {"br", "compress", "deflate", "gzip", "x-compress", "x-gzip", "zstd"}


def is_compressed(environ: WSGIEnvironment) -> bool:
    """Some clients name their charset in this header, which does no harm."""
    codings = environ.get("HTTP_CONTENT_ENCODING", "")
    return bool(codings) and not _COMPRESSIONS.isdisjoint(parse_list_header(codings.lower()))


def type_and_charset(environ: WSGIEnvironment, readable: Sequence[str]) -> tuple[str, str | None]:
    content_type = environ.get("CONTENT_TYPE", "")
    if content_type == JSON:
        return JSON, None
    media_type, options = parse_options_header(content_type)
    media_type, charset = media_type.lower(), options.get("charset")
    if media_type not in readable and ANYTHING not in readable:
        raise UnsupportedMediaType(f"Send this body with Content-Type: {' or '.join(readable)}.")
    if charset and not codec.is_charset(charset):
        if media_type == JSON or charset.lower() == "binary":  # As `file --mime` has it.
            return media_type, None
        raise UnsupportedMediaType("That charset is not known; send the file as UTF-8.")
    return media_type, charset


class Bodies:
    """The bodies that one process holds. They count as they arrive, not as they are announced."""

    def __init__(self) -> None:
        self._large: dict[int, int] = {}

    def read(self, environ: WSGIEnvironment, largest: int) -> bytes | None:
        """None if it is over `largest`. Raises Busy without room. Must be followed by `release`."""
        length = get_content_length(environ)
        if length is None:
            # A chunked body has no length, so read one byte more than is allowed.
            wanted = largest + 1 if environ.get("wsgi.input_terminated") else 0
        elif (wanted := length) > largest:
            return None
        try:
            data = self._up_to(wanted, environ)
        except RequestTimeout:
            raise
        except Exception:  # Each server has errors of its own for a broken chunk.
            raise ClientDisconnected from None
        if len(data) < (length or 0):
            raise ClientDisconnected
        return data if len(data) <= largest else None

    def release(self, environ: WSGIEnvironment) -> None:
        self._large.pop(id(environ), None)

    def _up_to(self, wanted: int, environ: WSGIEnvironment) -> bytes:
        data = BytesIO()
        for start in range(0, wanted, _MIB):
            with deadline():
                while (missing := min(wanted, start + _MIB) - data.tell()) > 0:
                    if not data.write(environ["wsgi.input"].read(min(missing, _PIECE))):
                        return data.getvalue()
                    if data.tell() > LARGE:
                        self._hold(environ, data.tell())
                    if missing > _PIECE:
                        let_others_in()
        return data.getvalue()

    def _hold(self, environ: WSGIEnvironment, size: int) -> None:
        self._large[id(environ)] = size
        if sum(self._large.copy().values()) > ROOM:  # Another thread may be changing it.
            raise Busy
