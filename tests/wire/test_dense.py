"""Bodies of hardly anything but brackets."""

import json
from collections.abc import Mapping

import pytest

from benchmarks.workloads import compact
from referee.wire import codec, dense, examples
from referee.wire.exchange import Request, reply
from referee.wire.operations import OPERATIONS
from referee.wire.operations.check import AUDIT
from referee.wire.operations.files import CHECK_FILE
from tests.support.calls import DATA
from tests.support.memory import traced

ODD_SEATS = {
    "players": [{"name": "Ann"}, {}],
    "games": [{"id": 1, "bggId": 432}],
    "plays": [{"gameRefId": 1, "playerScores": [{"score": 70}, {"score": {"a": 1}}, {}]}],
}
FILES = [
    (DATA / "files" / "bg-stats.json").read_bytes(),
    (DATA / "format-1" / "classic.json").read_bytes(),
    compact(ODD_SEATS),
    compact({"players": ["Ann", "Bob"], "rounds": [{"claimed": {"penalties": {"Ann": 3}}}]}),
    compact({**examples.RECORDS["disputed_turn"], "rules": {"target": {}}, "meta": [[]]}),
]
BODIES = [
    *((op, compact(body)) for op in OPERATIONS if op.body for body in op.examples.values()),
    *((CHECK_FILE, file) for file in FILES),
]


@pytest.fixture
def all_dense(monkeypatch):
    monkeypatch.setattr(dense, "MANY", 0)


def test_a_dense_body_says_the_same():
    value = {"meta": [[[1.5, "a"], []], {"b": [[]]}, {}, {"c": {"d": 1}, "e": []}] * 11_000}
    decoded = codec.decode(compact(value))
    assert type(decoded["meta"][0]) is tuple
    plain = json.dumps(decoded, default=lambda v: dict(v) if isinstance(v, Mapping) else float(v))
    assert json.loads(plain) == value


@pytest.mark.parametrize(("operation", "body"), BODIES, ids=[op.id for op, _ in BODIES])
def test_and_gets_the_same_answer(operation, body, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: 6)
    usual = b"".join(reply(operation, Request(body)).pieces)
    monkeypatch.setattr(dense, "MANY", 0)
    assert b"".join(reply(operation, Request(body)).pieces) == usual


@pytest.mark.parametrize(
    "body",
    [b"[" * 33 + b"]" * 33, b'{"a":' * 32 + b"{}" + b"}" * 32, b"[[],]", b'[{"a":1,"a":2}]'],
)
def test_and_its_faults_are_still_found(body, all_dense):
    with pytest.raises(codec.Malformed):
        codec.decode(body)


@pytest.mark.parametrize("item", [b"{}", b"[[]]", b'{"":{}}', b'{"a":{"b":{"c":{"d":0}}}}'])
def test_it_takes_little_memory(item, all_dense):
    data = b"[" + b",".join([item] * 5_000) + b"]"
    _, _, peak = traced(lambda: codec.decode(data))
    assert peak < 18 * len(data)


def test_meta_is_not_held_during_the_audit():
    data = compact({**examples.RECORDS["disputed_turn"], "meta": {"a": [[]] * 20_000}})
    _, held, _ = traced(lambda: AUDIT.load(codec.decode(data), None))
    assert held < len(data)
