"""The system's own threads, also where gevent has put greenlets in their place."""

import sys
from contextlib import suppress
from importlib import import_module
from typing import Any


def running_gevent() -> Any:
    """The gevent module if it runs this process, else None."""
    monkey = sys.modules.get("gevent.monkey")
    return sys.modules["gevent"] if monkey and monkey.is_module_patched("socket") else None


def unpatched(module: str, name: str) -> Any:
    if monkey := sys.modules.get("gevent.monkey"):
        return monkey.get_original(module, name)
    return getattr(import_module(module), name)


class Bell:
    """Wakes one waiting thread. A ring that nobody waits for is kept for the next wait."""

    def __init__(self) -> None:
        self._silent = unpatched("_thread", "allocate_lock")()
        self._silent.acquire()

    def ring(self) -> None:
        with suppress(RuntimeError):  # It has rung already.
            self._silent.release()

    def wait(self, seconds: float = -1) -> None:
        self._silent.acquire(timeout=seconds)


def switch_threads_often() -> None:
    """Keep quick requests quick beside slow ones. Only for a process that does nothing but serve.

    After each read or write, a quick request waits this long for a busy thread to hand over the
    interpreter. Python's default is ten times longer.
    """
    sys.setswitchinterval(0.0005)
