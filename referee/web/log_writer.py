"""Writing a log without ever waiting for whoever reads it."""

import atexit
import os
from collections import deque
from contextlib import suppress
from typing import TextIO

from referee.web.threads import Bell, unpatched

MAX_WAITING = 2000
# Lines gather for this many seconds, so that a busy server wakes the thread seldom.
_GATHERING = 0.02
# A pipe takes this much in one piece, so that several workers' lines do not mix.
_WHOLE = 512


class LogWriter:
    """A text stream whose own thread writes to another. What cannot wait is dropped."""

    def __init__(self, stream: TextIO | None) -> None:
        self._descriptor = stream.fileno() if stream else os.open(os.devnull, os.O_WRONLY)
        self._waiting: deque[str] = deque()
        self._dropped = 0
        self._writing = False
        self._bell, self._sleep = Bell(), unpatched("time", "sleep")
        unpatched("_thread", "start_new_thread")(self._run, ())
        atexit.register(self._finish)

    def write(self, text: str) -> None:
        if len(self._waiting) >= MAX_WAITING:
            self._dropped += 1
            return
        if self._dropped:
            text = f"Lines dropped because the log was not read: {self._dropped}\n{text}"
            self._dropped = 0
        self._waiting.append(text)
        self._bell.ring()

    def _run(self) -> None:
        while True:
            self._bell.wait()
            self._writing = True
            while self._waiting:
                text = self._waiting.popleft()
                while self._waiting and len(text) + len(self._waiting[0]) <= _WHOLE:
                    text += self._waiting.popleft()
                with suppress(OSError):  # A full disk is no reason to stop.
                    os.write(self._descriptor, text.encode(errors="replace"))
            self._writing = False
            self._sleep(_GATHERING)

    def _finish(self) -> None:
        """Gives the last lines half a second."""
        for _ in range(25):
            if self._waiting or self._writing:
                self._sleep(_GATHERING)
