"""Writing a log without ever waiting for whoever reads it.

A program that starts the server with a pipe for its output, and never reads that pipe, would
otherwise stop the server after about a thousand requests.
"""

import atexit
import os
from collections import deque
from contextlib import suppress
from typing import TextIO

from referee.web.threads import unpatched

MAX_WAITING = 2000
_SECONDS_BETWEEN_WRITES = 0.05
# A pipe takes this many bytes in one piece, so that the lines of several workers do not mix.
_ATOMIC_WRITE = 512


class LogWriter:
    """A text stream that queues what it is given. A thread of its own writes it to `stream`."""

    def __init__(self, stream: TextIO | None) -> None:
        self._descriptor = stream.fileno() if stream else os.open(os.devnull, os.O_WRONLY)
        self._waiting: deque[str] = deque()
        self._dropped = 0
        self._is_writing = False
        self._sleep = unpatched("time", "sleep")
        unpatched("_thread", "start_new_thread")(self._write_for_ever, ())
        atexit.register(self._wait_for_last_lines)

    def write(self, text: str) -> None:
        """Queue the text, or drop it if too much is waiting already."""
        if len(self._waiting) >= MAX_WAITING:
            self._dropped += 1
            return
        if self._dropped:
            text = f"Lines dropped because the log was not read: {self._dropped}\n{text}"
            self._dropped = 0
        self._waiting.append(text)

    def _write_for_ever(self) -> None:
        while True:
            self._is_writing = True
            while self._waiting:
                with suppress(OSError):  # A full disk is no reason to stop serving.
                    os.write(self._descriptor, self._next_lines().encode(errors="replace"))
            self._is_writing = False
            self._sleep(_SECONDS_BETWEEN_WRITES)

    def _next_lines(self) -> str:
        text = self._waiting.popleft()
        while self._waiting and len(text) + len(self._waiting[0]) <= _ATOMIC_WRITE:
            text += self._waiting.popleft()
        return text

    def _wait_for_last_lines(self) -> None:
        """Delay the exit until the queue is written, but by half a second at most."""
        for _ in range(10):
            if self._waiting or self._is_writing:
                self._sleep(_SECONDS_BETWEEN_WRITES)
