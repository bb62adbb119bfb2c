"""Giving back what a large request has used, so that the next one starts from a small worker."""

import ctypes
import gc
import sys

# glibc keeps what each thread has freed for that thread, unless it is asked.
_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def give_back() -> None:
    gc.collect()  # A refusal's traceback may hold all that was read, in a cycle.
    if _trim:
        _trim(0)
