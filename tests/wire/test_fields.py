"""The one-pass reader, marshmallow's walk and the published schema must agree on every input."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from marshmallow import ValidationError

from referee.wire.operations import OPERATIONS
from referee.wire.operations.play import RESOLVE_TURN
from tests.support.calls import DATA
from tests.support.contract import validator

ODD_VALUES = [None, True, 0, 1, 4, 5, 104, 105, -1, 49.0, 49.5, 10**7, 2**53, "", "49", "x" * 41]
ODD_VALUES += [
    "Ann",
    "tactics",
    "é\x85",
    [],
    [1],
    [None],
    [[]],
    ["a", "a"],
    {},
    {"Ann": 1},
    {"": 1},
]
SAMPLES = [(op, body) for op in OPERATIONS if op.body for body in op.examples.values()]
SAMPLES += [
    (next(op for op in OPERATIONS if op.id == name), json.loads((DATA / path).read_bytes()))
    for name, path in [
        ("auditGame", "format-1/classic.json"),
        ("auditJuniorGame", "format-1/junior.json"),
    ]
]


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@st.composite
def damaged_requests(draw):
    operation, body = draw(st.sampled_from(SAMPLES))
    body = copy.deepcopy(body)
    holder, key = draw(st.sampled_from(list(places(body))))
    damage, odd = (
        draw(st.sampled_from(["replace", "remove", "add"])),
        draw(st.sampled_from(ODD_VALUES)),
    )
    if damage == "remove":
        del holder[key]
    elif damage == "replace":
        holder[key] = odd
    elif isinstance(holder, list):
        holder.append(odd)
    else:
        holder[draw(st.sampled_from(["rules", "scores", "seed", "card", "other"]))] = odd
    return operation.body, body


def assert_holds(loaded, sent):
    """Whatever was sent, nulls apart, is in what was loaded: unchanged, and in its order."""
    if isinstance(sent, dict):
        fields = loaded if isinstance(loaded, dict) else {n: getattr(loaded, n) for n in sent}
        for name, value in sent.items():
            if value is not None:
                assert_holds(fields[name], value)
    elif isinstance(sent, list):
        for loaded_item, sent_item in zip(loaded, sent, strict=True):
            assert_holds(loaded_item, sent_item)
    else:
        assert loaded == sent


@settings(max_examples=1500)
@given(damaged_requests())
def test_all_three_agree(request):
    shape, body = request
    valid = validator(type(shape).__name__.removesuffix("Schema")).is_valid(body)
    assert (not shape.validate(body)) == valid
    if valid:
        stock = {name: value for name, value in shape.load(body).items() if value is not None}
        assert shape.read(body) == shape.model(**stock)
        # `load` calls `read` for each field, so only the body itself can show that to be wrong.
        assert_holds(shape.read(body), body)
    else:
        with pytest.raises(ValidationError):
            shape.read(body)
        assert shape.messages(body)


@pytest.mark.parametrize("name", ["Ann\n", "\x00", "A\x7f", "\x9b", "x" * 41, ""])
def test_a_name_has_no_control_characters(name):
    body = {
        "state": {"rows": [[1]] * 4, "scores": {name: 1}},
        "plays": [{"player": name, "card": 5}],
    }
    assert set(RESOLVE_TURN.body.messages(body)) == {"state", "plays"}
