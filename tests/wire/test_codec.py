import pytest

from referee.pace import Stopped, paced
from referee.phrases import either
from referee.wire import codec
from referee.wire.operations import OPERATIONS
from tests.support.memory import traced


def test_a_body_full_of_short_fractions_takes_little_memory():
    data = b"[" + b"0.1," * 20_000 + b'"\\ud83d\\ude00"]'
    _, _, peak = traced(lambda: codec.decode(data))
    assert peak < 5 * len(data)


def stop():
    raise Stopped


def test_translating_gives_way():
    with pytest.raises(Stopped), paced(stop):
        codec.encode([either("ab")], "de")


@pytest.mark.parametrize("item", [b"{}", b"0.5", b"[]"])
def test_decoding_gives_way(item):
    with pytest.raises(Stopped), paced(stop):
        codec.decode(b"[" + b",".join([item] * 30_000) + b"]")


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
