"""Keeping one slow caller or one long computation from holding up the others.

Under gevent a worker serves all its callers from one event loop, so long work moves to a thread.
Other servers give each caller a thread already.
"""

import gc
import socket
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, TypeVar
from wsgiref.types import WSGIEnvironment

from werkzeug.exceptions import RequestTimeout

from referee.lazy import remembered
from referee.pace import Stopped, paced
from referee.web import memory
from referee.web.rota import MOST_JOBS, Job, Rota
from referee.web.threads import running_gevent
from referee.words.languages import LANGUAGES, catalogue

# For each MiB of a body, or of an answer.
BODY_SECONDS = 10
# The CPU that work may take before it has to queue.
_IN_PLACE = 0.005

T = TypeVar("T")


def tune_interpreter() -> None:
    """For a process that does nothing but serve, once it has loaded the application."""
    # While a long request runs, a short one waits this long for the GIL at each read and write.
    sys.setswitchinterval(0.0002)
    # Loaded during a large request, they would be strewn over its memory and keep all of it in use.
    for language in LANGUAGES:
        catalogue(language)
    memory.prepare()
    # A collection stops every thread. Requests make many objects and hardly any cycles.
    gc.freeze()
    gc.set_threshold(20_000)


def deadline() -> AbstractContextManager[object]:
    """Gives up on a body that is still arriving after BODY_SECONDS."""
    if gevent := running_gevent():
        late = RequestTimeout(f"The body did not arrive within {BODY_SECONDS} seconds a MiB.")
        timeout: AbstractContextManager[object] = gevent.Timeout(BODY_SECONDS, late)
        return timeout
    return nullcontext()


def let_others_in() -> None:
    """A read waits only when it must, so a fast sender would have the loop to itself."""
    if gevent := running_gevent():
        gevent.sleep(0)


def in_place(work: Callable[[], T]) -> T | None:
    """The result, if it takes only a moment. Operations change nothing, so they can start again."""
    due = time.thread_time() + _IN_PLACE

    def pace() -> None:
        if time.thread_time() > due:
            raise Stopped

    with suppress(Stopped), paced(pace):
        return work()
    return None


class Backlog:
    """One process's long work."""

    def __init__(self) -> None:
        self._rota = Rota()

    def run(self, work: Callable[[], T], environ: WSGIEnvironment, *, large: bool) -> T:
        """The result, once the work has had its turns. Raises Busy or Gone."""
        if gevent := running_gevent():
            watch = gevent.spawn(_has_hung_up, environ.get("gunicorn.socket"))
            try:
                return self._beside_the_loop(Job(large, lambda: watch.value is True), work)
            finally:
                watch.kill()
        job = Job(large, environ.get("waitress.client_disconnected", lambda: False))
        with self._rota.place_for(job):
            return self._rota.run(job, work)

    def _beside_the_loop(self, job: Job, work: Callable[[], T]) -> T:
        outcome: list[T | BaseException] = []

        def run() -> None:
            try:
                outcome.append(self._rota.run(job, work))
            except (Exception, Stopped) as error:  # The pool would print it with its message.
                outcome.append(error.with_traceback(None) if isinstance(error, Stopped) else error)

        with self._rota.place_for(job):
            self._threads.apply(run)
        if isinstance(outcome[0], BaseException):
            raise outcome.pop()  # type: ignore[misc]
        return outcome[0]

    @remembered
    def _threads(self) -> Any:
        from gevent.threadpool import ThreadPool

        return ThreadPool(MOST_JOBS)


def _has_hung_up(connection: socket.socket | None) -> bool:
    """Waits for the caller to close the connection, or to send its next request."""
    try:
        return connection is not None and not connection.recv(1, socket.MSG_PEEK)
    except ValueError:  # TLS cannot peek.
        return False
    except OSError:
        return True
