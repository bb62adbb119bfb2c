"""Long lists in an answer, made only as they are read: an answer can be 300 times its request."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, TypeVar

T = TypeVar("T")

FEW = 3


class Lazy(Sequence[T]):
    """What `make` gives, made again for each use, even for `len`. So changes to items are lost."""

    def __init__(self, make: Callable[[], Iterable[T]]) -> None:
        self._make = make

    def __iter__(self) -> Iterator[T]:
        return iter(self._make())

    def __bool__(self) -> bool:
        return any(True for _ in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, index: Any) -> Any:
        return list(iter(self))[index]


def lazy_if_many(make: Callable[[], Iterable[T]]) -> Sequence[T]:
    first = list(islice(make(), FEW + 1))
    return first if len(first) <= FEW else Lazy(make)


def chained(*parts: Sequence[T]) -> Sequence[T]:
    """One after the other; a list, unless a part is lazy."""
    if Lazy in map(type, parts):
        return Lazy(lambda: chain(*parts))
    return list(chain(*parts))
