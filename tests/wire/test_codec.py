import pytest

from referee.wire import codec
from referee.wire.operations import OPERATIONS


@pytest.mark.parametrize("operation", [op for op in OPERATIONS if op.body], ids=lambda op: op.id)
def test_both_encoders_give_the_same_bytes(operation):
    for body in operation.examples.values():
        answer = operation(body)
        assert codec.encode_plainly(answer) == codec.encode(answer)
        assert codec.encode_plainly(operation(body, None, "fr")) == codec.encode(answer, "fr")


@pytest.mark.parametrize("filler", ['"a"', '"]"', '"\\"]\\""', '"]}]}"', "[]"])
@pytest.mark.parametrize(("opening", "closing"), [("[%s,", "]"), ('{"a":%s,"b":', "}")])
def test_nesting_is_counted_whatever_lies_beside_it(filler, opening, closing):
    def nested(levels):
        return f"[{(opening % filler) * (levels - 2)}[]{closing * (levels - 2)},[],[]]".encode()

    assert codec.decode(nested(32))
    with pytest.raises(codec.Malformed):
        codec.decode(nested(33))


def test_lists_and_objects_nested_by_turns_count_alike():
    with pytest.raises(codec.Malformed):
        codec.decode(b'[{"a":' * 16 + b"[]" + b"}]" * 16)
