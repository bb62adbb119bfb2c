"""Query parameters, read with the same schemas as a JSON body."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from referee.engine.faults import Refusal
from referee.wire.fields import Integer, ListOf, Shape

Query = Mapping[str, Sequence[str]]


def parse_query(shape: Shape, parameters: Query) -> Any:
    """A list is given with commas, or by repeating its name."""
    data: dict[str, object] = {}
    for name, values in parameters.items():
        field = shape.fields.get(name)
        if isinstance(field, ListOf):
            data[name] = [word for value in values if value for word in value.split(",")]
        elif len(values) > 1:
            data[name] = list(values)
        elif isinstance(field, Integer) and re.fullmatch("-?[0-9]{1,18}", values[0]):
            data[name] = int(values[0])
        else:
            data[name] = values[0]
    with outside_a_body(name_the_field=True):
        return shape.parse(data)


@contextmanager
def outside_a_body(*, name_the_field: bool = False) -> Iterator[None]:
    """Where there is no JSON to point into, a fault has no pointer."""
    try:
        yield
    except Refusal as refusal:
        faults = []
        for fault in refusal.faults:
            name = (fault.pointer or "/").split("/")[1]
            message = f"`{name}`: {fault.message}" if name_the_field else fault.message
            faults.append(replace(fault, pointer=None, message=message))
        raise type(refusal)(*faults) from None


def as_query(settings: Mapping[str, object]) -> Query:
    """Settings from Python or a command line, as they would stand in a query."""
    return {
        name: list(map(str, value)) if isinstance(value, list | tuple) else [str(value)]
        for name, value in settings.items()
        if value is not None
    }
