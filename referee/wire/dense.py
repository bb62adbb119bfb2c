"""JSON of hardly anything but brackets. As dicts and lists, it would take 40 times its size."""

import json
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any

from referee.pace import give_way

# Of lists and objects. Hardly any record of 1 MiB has this many.
MANY = 60_000


class OneField(Mapping[str, object]):
    """A quarter of the size of a dict."""

    __slots__ = ("_name", "_value")

    def __init__(self, name: str, value: object) -> None:
        self._name, self._value = name, value

    def __getitem__(self, name: str) -> object:
        if name != self._name:
            raise KeyError(name)
        return self._value

    def __iter__(self) -> Iterator[str]:
        return iter((self._name,))

    def __len__(self) -> int:
        return 1


_NO_FIELD: Mapping[str, object] = MappingProxyType({})
OBJECTS = OneField, MappingProxyType


def decode(decoder: Any, text: str) -> object:
    """Within the outermost container, objects may be any Mapping, and lists in lists are tuples."""
    plain_object, plain_array = decoder.object_pairs_hook, decoder.parse_array

    def make_object(pairs: list[tuple[str, object]]) -> object:
        give_way()
        if len(pairs) > 1:
            return plain_object([(name, _as_list(value)) for name, value in pairs])
        return OneField(pairs[0][0], _as_list(pairs[0][1])) if pairs else _NO_FIELD

    def parse_array(*place: object) -> tuple[tuple[object, ...], int]:
        give_way()
        items, end = plain_array(*place)
        return tuple(items), end

    decoder.object_pairs_hook, decoder.parse_array = make_object, parse_array
    # Slower than the scanner in C, which has no hook for lists.
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    value = decoder.decode(text)
    return dict(value) if isinstance(value, Mapping) else _as_list(value)


def _as_list(value: object) -> object:
    return list(value) if type(value) is tuple else value
