"""Working with real threads, whether or not gevent has replaced them with greenlets."""

import sys
from importlib import import_module
from typing import Any


def running_gevent() -> Any:
    """Return the gevent module if it has patched this process, or else None."""
    monkey = sys.modules.get("gevent.monkey")
    return sys.modules["gevent"] if monkey and monkey.is_module_patched("socket") else None


def unpatched(module: str, name: str) -> Any:
    """Return a function of the standard library as it was before gevent patched it."""
    if monkey := sys.modules.get("gevent.monkey"):
        return monkey.get_original(module, name)
    return getattr(import_module(module), name)


def switch_threads_often() -> None:
    """Make Python switch threads more often, so that slow requests do not delay quick ones.

    After each read or write, a quick request waits one switch interval for a busy thread to hand
    over the interpreter. Python's default is ten times ours. The setting holds for the whole
    process, so call this only in one that does nothing but serve.
    """
    sys.setswitchinterval(0.0005)
