"""Reads query parameters with the same schemas as a JSON body."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from referee.engine.faults import Refusal
from referee.wire.fields import Integer, ListOf, Shape

Query = Mapping[str, Sequence[str]]


def parse_query(shape: Shape, parameters: Query) -> Any:
    """Load query parameters with a schema. Raises Invalid if they break it.

    A list may be given with commas, or by repeating the parameter.
    """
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
    """Remove the pointers from a Refusal that is raised inside this block.

    They would point into JSON that the caller never sent. With `name_the_field`, each message
    starts with the name of its field instead.
    """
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
    """Convert settings from Python or a command line to query parameters, leaving out None."""
    return {
        name: list(map(str, value)) if isinstance(value, list | tuple) else [str(value)]
        for name, value in settings.items()
        if value is not None
    }
