"""Where long work lets other work go first. What that means is up to whoever runs it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

PACER: ContextVar[Callable[[], None] | None] = ContextVar("pacer", default=None)


class Stopped(BaseException):
    """Raised by a pacer. It is no Exception, so that no reader takes it for a broken file."""


def give_way() -> None:
    """Called between the steps of long work, every millisecond or so."""
    if pacer := PACER.get():
        pacer()


@contextmanager
def paced(pacer: Callable[[], None]) -> Iterator[None]:
    """Has `give_way` call `pacer`, which may wait, or raise Stopped."""
    token = PACER.set(pacer)
    try:
        yield
    finally:
        PACER.reset(token)
