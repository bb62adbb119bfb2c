"""Counting what Python allocates, which is the same on a busy machine as on an idle one."""

import tracemalloc


def traced(work):
    """Its result, the bytes that are still held then, and the most that were."""
    tracemalloc.start()
    try:
        return work(), *tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
