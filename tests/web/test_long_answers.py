import json

import pytest

from benchmarks import workloads
from referee.web import create_app, packing
from referee.wire import codec, exchange
from referee.wire.operations.check import AUDIT
from referee.wire.operations.files import CHECK_FILE
from tests.support.load import JSON


@pytest.fixture(scope="module")
def miscounted():
    record = workloads.long_record(12)
    for recorded in record["rounds"]:
        for turn in recorded["turns"]:
            turn["claimed"]["penalties"] = dict.fromkeys(record["players"], 99)
    return workloads.compact(record)


@pytest.mark.parametrize("path", [AUDIT.path, f"{AUDIT.path}/", CHECK_FILE.path])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_long_answer_arrives_in_pieces_as_it_would_whole(miscounted, path, language):
    operation = CHECK_FILE if path == CHECK_FILE.path else AUDIT
    whole = exchange.reply(operation, exchange.Request(miscounted, query={"lang": [language]})).body
    client = create_app().test_client()
    response = client.post(f"{path}?lang={language}", data=miscounted, headers=JSON)
    pieces = list(response.iter_encoded())
    assert len(pieces) > 1
    assert (b"".join(pieces), response.content_length) == (whole, len(whole))


def test_a_long_answer_waits_in_a_fraction_of_its_size(miscounted):
    body = exchange.reply(AUDIT, exchange.Request(miscounted), packing.encode).body
    assert len(body) < packing.unpacked(body)[1] / 5


def test_a_body_of_nothing_but_lists_is_read_the_same_in_smaller_containers():
    value = {"meta": [[[1.5, "a"], []], {"b": [[]]}] * 21_000}
    decoded = codec.decode(workloads.compact(value))
    assert type(decoded["meta"][0]) is tuple
    assert json.loads(json.dumps(decoded, default=float)) == value


@pytest.mark.parametrize("end", [b"[" * 32 + b"]" * 32 + b"]", b"]", b'{"a":1,"a":2}]'])
def test_and_its_faults_are_still_found(end):
    with pytest.raises(codec.Malformed):
        codec.decode(b"[" + b"[]," * 100_001 + end)
