"""A thread pool with a bounded queue, so that slow operations do not hold up quick ones."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from threading import Lock
from typing import TypeVar

from werkzeug.exceptions import ServiceUnavailable

from referee.web.threads import running_gevent

T = TypeVar("T")

THREADS = 16
# These count the requests that are running as well as those that wait for a thread.
MAX_REQUESTS = 128
MAX_BODY_BYTES = 40 * 1024 * 1024


class Busy(ServiceUnavailable):
    def __init__(self) -> None:
        super().__init__("The referee has too much work waiting; ask again.", retry_after=2)


class WorkPool:
    """Runs the slow operations of one process."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._body_sizes: list[int] = []
        self._executor: Executor | None = None

    def run(self, work: Callable[[], T], body_size: int) -> T:
        """Run `work` in a thread and return its result. Raises Busy if there is no room for it."""
        with self._place_in_queue(body_size) as executor:
            try:
                future = executor.submit(_result_or_error, work)
            except RuntimeError:  # The system would not start another thread.
                raise Busy from None
            outcome = future.result()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    @contextmanager
    def _place_in_queue(self, body_size: int) -> Iterator[Executor]:
        with self._lock:
            sizes = self._body_sizes
            if len(sizes) >= MAX_REQUESTS or sum(sizes) + body_size > MAX_BODY_BYTES:
                raise Busy
            sizes.append(body_size)
            # Made at first use, because a server may fork after it has loaded the application.
            self._executor = self._executor or _new_executor()
        try:
            yield self._executor
        finally:
            with self._lock:
                sizes.remove(body_size)


def _result_or_error(work: Callable[[], T]) -> T | Exception:
    """Run `work`, and return its result or the error that it raised.

    gevent's pool would print a raised error, and its message may hold players' names.
    """
    try:
        return work()
    except Exception as error:
        return error


def _new_executor() -> Executor:
    if not running_gevent():
        return ThreadPoolExecutor(THREADS)
    # gevent turns the standard pool's threads into greenlets. Its own pool has real ones.
    import gevent.threadpool

    executor: Executor = gevent.threadpool.ThreadPoolExecutor(THREADS)
    return executor
