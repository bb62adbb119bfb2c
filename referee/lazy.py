"""What is made only when it is read, such as the long lists of an answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, Generic, TypeVar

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


class remembered(Generic[T]):
    """`functools.cached_property` without Python 3.11's lock, on which two requests deadlock."""

    def __init__(self, make: Callable[[Any], T]) -> None:
        self._make = make

    def __get__(self, instance: object, owner: type | None = None) -> T:
        value = vars(instance)[self._make.__name__] = self._make(instance)
        return value
