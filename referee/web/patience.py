"""Keeping one slow caller or one long computation from holding up the others.

Under gevent a worker serves all its callers from one event loop. Other servers give each caller
a thread, and for them these helpers do nothing.
"""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Any, TypeVar

from werkzeug.exceptions import RequestTimeout

BODY_SECONDS = 10

T = TypeVar("T")


def _gevent() -> Any:
    monkey = sys.modules.get("gevent.monkey")
    return sys.modules["gevent"] if monkey and monkey.is_module_patched("socket") else None


def deadline() -> AbstractContextManager[object]:
    """Gives up on a body that is still arriving after BODY_SECONDS."""
    if gevent := _gevent():
        late = RequestTimeout(f"The body did not arrive within {BODY_SECONDS} seconds.")
        timeout: AbstractContextManager[object] = gevent.Timeout(BODY_SECONDS, late)
        return timeout
    return nullcontext()


@cache
def _thread() -> Any:
    from gevent.threadpool import ThreadPool

    # One: more would not be faster under the GIL, and each long audit needs its own memory.
    return ThreadPool(1)


def beside_the_loop(work: Callable[[], T]) -> T:
    """Run `work` in a real thread, which Python interrupts for the loop's sake."""
    if not _gevent():
        return work()

    def outcome() -> T | Exception:
        try:
            return work()
        except Exception as error:  # Left to the pool, it would be printed with its message.
            return error

    result: T | Exception = _thread().apply(outcome)
    if isinstance(result, Exception):
        raise result
    return result
