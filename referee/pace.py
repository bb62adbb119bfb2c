"""Where long work lets other work go first. What that means is up to whoever runs it."""

from collections.abc import Callable
from contextvars import ContextVar

# Set by a server around a request. It may wait, or raise to stop the work.
PACER: ContextVar[Callable[[], None] | None] = ContextVar("pacer", default=None)


def give_way() -> None:
    """Called between the steps of long work, every millisecond or so."""
    if pacer := PACER.get():
        pacer()
