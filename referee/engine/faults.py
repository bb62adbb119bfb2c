"""How the referee says that input is wrong: a Refusal with a list of faults.

An audit reports the same faults as findings.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice

MAX_FAULTS = 50


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong: a stable code, a JSON pointer to its place, and why in words.

    >>> print(Fault("missing_play", "/plays", "A card is missing for Bob."))
    /plays: A card is missing for Bob.
    """

    code: str
    pointer: str | None
    message: str
    # The player whom it concerns, if it concerns just one.
    player: str | None = None

    def __str__(self) -> str:
        return f"{self.pointer}: {self.message}" if self.pointer else self.message


class Refusal(ValueError):
    """Raised when the referee will not rule on some input. `faults` lists the reasons.

    >>> from referee import Play, Refusal, State, resolve_turn
    >>> try:
    ...     resolve_turn(State(rows=[[12], [37], [43], [58]]), [Play("Ann", 37)])
    ... except Refusal as refusal:
    ...     print([(fault.code, fault.pointer) for fault in refusal.faults])
    [('duplicate_card', '/plays/0/card')]
    """

    def __init__(self, *faults: Fault) -> None:
        self.faults = faults[:MAX_FAULTS]
        super().__init__(*self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def refuse(faults: Iterable[Fault]) -> None:
    """Raise a Refusal if there are any faults."""
    if found := tuple(islice(faults, MAX_FAULTS)):
        raise Refusal(*found)


def pointer(*path: str | int) -> str:
    """Build a JSON pointer (RFC 6901) from keys and indexes.

    >>> pointer("rounds", 0, "piles")
    '/rounds/0/piles'
    """
    return "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in path)


def within(prefix: str, faults: Iterable[Fault]) -> Iterator[Fault]:
    """Put `prefix` in front of each fault's pointer.

    This is for faults that were found in one part of a larger request.
    """
    for fault in faults:
        yield replace(fault, pointer=prefix + (fault.pointer or ""))


@contextmanager
def pointing_to(at: str) -> Iterator[None]:
    """Make every fault of a Refusal that is raised inside this block point to `at`."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(*(replace(fault, pointer=at) for fault in refusal.faults)) from None
