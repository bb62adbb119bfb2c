"""gunicorn's gevent worker, changed to be fair to its callers and safe behind a proxy.

It rests on gunicorn's internals, so pyproject.toml caps that version, and
tests/web/test_worker.py holds each thing that it is for.
"""

import logging
import socket
import sys
from contextlib import suppress
from typing import Any

import gevent
from gunicorn.http.errors import LimitRequestLine
from gunicorn.workers.ggevent import GeventWorker

from referee.web import packing
from referee.web.log import with_request_log
from referee.web.outlet import Outlet
from referee.web.patience import BODY_SECONDS, tune_interpreter
from referee.wire.exchange import error_reply

# An answer is sent in parts of this size, each within BODY_SECONDS.
_PART = 1024 * 1024


class _Gathering:
    """A socket that sends what is written to it in few parts, and is the real one in all else."""

    def __init__(self, sock: Any) -> None:
        self._sock = sock
        self._waiting = bytearray()
        self._is_read = True

    def sendall(self, data: bytes) -> None:
        self._waiting += data
        if len(self._waiting) >= _PART:
            self.flush()

    def flush(self) -> bool:
        """False once the caller has stopped reading; it must not keep its answer here for ever."""
        if self._is_read:
            self._sock.settimeout(BODY_SECONDS * max(1, len(self._waiting) / _PART))
            try:
                self._sock.sendall(self._waiting)
            except TimeoutError:
                self._is_read = False
            self._sock.settimeout(None)
        self._waiting.clear()
        return self._is_read

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sock, name)


class Worker(GeventWorker):
    def load_wsgi(self) -> None:
        super().load_wsgi()
        app: Any = self.wsgi
        self.wsgi: Any = with_request_log(app)
        errors: Any = Outlet(sys.stderr)
        logging.basicConfig(stream=errors, format="%(message)s")
        for handler in self.log.error_log.handlers:
            if isinstance(handler, logging.StreamHandler) and handler.stream is sys.stderr:
                handler.setStream(errors)
        tune_interpreter()

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> bool:
        gathering: Any = _Gathering(sock)
        closing = False
        try:
            super().handle_request(listener_name, req, gathering, addr)
        except StopIteration:  # gunicorn's word for "close the connection".
            closing = True
        # A proxy cannot retry once it has the headers, so they never leave without the body.
        if not gathering.flush() or not self._discard(req.body, sock, closing):
            raise StopIteration
        gevent.sleep(0)  # Else a caller who always has the next request ready starves the rest.
        return True

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        if not isinstance(exc, LimitRequestLine):
            super().handle_error(req, client, addr, exc)
            return
        # No query that fits the schema is this long, and gunicorn would say so in HTML.
        message = f"A request line has at most {self.cfg.limit_request_line:,} bytes."
        _, headers, pieces = packing.whole(error_reply(422, message, ("Connection", "close")))
        lines = ["HTTP/1.1 422 Unprocessable Entity", *map(": ".join, headers)]
        head = "\r\n".join([*lines, "", ""])
        with suppress(OSError):
            client.sendall(b"".join([head.encode(), *pieces]))

    def _discard(self, body: Any, sock: Any, closing: bool) -> bool:
        """Reads what is left of a refused body, and says whether the connection can go on.

        To close on a caller who is still sending would lose it the answer.
        """
        with suppress(Exception), gevent.Timeout(self.cfg.keepalive, False):
            if closing:
                sock.shutdown(socket.SHUT_WR)
            while not body.failed and body.read(16 * 1024):
                gevent.sleep(0)
            return not closing and not body.failed
        return False
