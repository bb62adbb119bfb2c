"""Giving back what a large request has used, so that the next one starts from a small worker."""

import ctypes
import gc
import sys
from functools import lru_cache
from typing import Any

_libc = ctypes.CDLL(None) if sys.platform == "linux" else None
_glibc = _libc if hasattr(_libc, "malloc_trim") else None
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8

_caches: list[Any] = []


def prepare() -> None:
    """For a process that does nothing but serve, once it has loaded the application."""
    cache = type(lru_cache(len))
    found: list[Any] = [thing for thing in gc.get_objects() if type(thing) is cache]
    _caches[:] = [one for one in found if one.cache_parameters()["maxsize"]]
    if _glibc:
        # Else each thread has a heap of its own, and keeps more of it after every large block.
        _glibc.mallopt(_M_ARENA_MAX, 1)
        _glibc.mallopt(_M_MMAP_THRESHOLD, 256 * 1024)


def empty_caches() -> None:
    """Those that requests fill. Python cannot give back a MiB in which one entry lives."""
    for cache in _caches:
        cache.cache_clear()


def give_back() -> None:
    empty_caches()
    gc.collect()  # A refusal's traceback may hold all that was read, in a cycle.
    if _glibc:
        _glibc.malloc_trim(0)
