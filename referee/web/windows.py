"""waitress, for Windows, changed to refuse an oversized body without storing it first."""

import logging
import socket
import sys
import time
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server
from waitress.task import WSGITask

from referee.web import settings
from referee.web.app import create_app
from referee.web.bodies import SECONDS_PER_MIB
from referee.web.log import with_request_log
from referee.web.log_writer import LogWriter
from referee.web.threads import switch_threads_often
from referee.wire.codec import MAX_BODY_BYTES
from referee.wire.operations import OPERATIONS

_MAX_BYTES_BY_PATH = {operation.path: operation.max_body_bytes for operation in OPERATIONS}


class _Request(HTTPRequestParser):
    """A request that ends as soon as it is too large, so that the application can refuse it."""

    path: str

    def __init__(self, channel: "_Channel") -> None:
        super().__init__(channel.adj)
        self._channel = channel
        self.cut_off = False

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        if self.body_rcv is None or self.error or self.completed:
            return consumed
        size = max(self.content_length, len(self.body_rcv))
        if size <= _MAX_BYTES_BY_PATH.get(self.path.rstrip("/"), MAX_BODY_BYTES):
            return consumed
        self.headers = {**self.headers, "CONTENT_LENGTH": str(size), "CONNECTION": "close"}
        self.completed, self.cut_off, self.expect_continue = True, True, False
        self._channel.discarding_until = time.monotonic() + settings.keepalive
        return len(data)


class _Task(WSGITask):
    """Keeps the connection open after a body was cut off."""

    def service(self) -> None:
        super().service()
        if getattr(self.request, "cut_off", False):
            # A caller who is still sending would miss the answer if we closed now.
            self.close_on_finish = False


class _Channel(HTTPChannel):
    """A connection that throws away the rest of a refused body for a while, and then closes."""

    task_class = _Task
    discarding_until: float | None = None

    def parser_class(self, adjustments: object) -> _Request:  # type: ignore[override]
        return _Request(self)

    def received(self, data: bytes) -> bool:
        return self.discarding_until is None and super().received(data)

    def writable(self) -> bool:
        if self.discarding_until is not None and time.monotonic() > self.discarding_until:
            self.will_close = True
        return super().writable()


def serve(listener: socket.socket) -> None:
    logging.basicConfig(stream=LogWriter(sys.stderr))
    server: Any = create_server(
        with_request_log(create_app()),
        sockets=[listener],
        # Each request that waits for the work pool occupies one of these threads.
        threads=64,
        channel_timeout=SECONDS_PER_MIB,
        # We refuse large bodies ourselves, because waitress would not answer with a problem
        # document.
        max_request_body_size=sys.maxsize,
    )
    server.channel_class = _Channel
    switch_threads_often()
    server.run()
