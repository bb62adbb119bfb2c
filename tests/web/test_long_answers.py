from random import Random

import pytest

from benchmarks import workloads
from referee.web import create_app, packing
from referee.web.patience import Backlog
from referee.web.rota import Busy
from referee.wire import codec, exchange
from referee.wire.operations.check import AUDIT, SCORE_ROUND
from referee.wire.operations.files import CHECK_FILE
from referee.wire.operations.operation import File
from tests.support.games import NAMES
from tests.support.load import JSON
from tests.support.memory import traced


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
    body = File(miscounted) if operation is CHECK_FILE else codec.decode(miscounted)
    whole = codec.encode_plainly(operation(body, None, language))
    client = create_app().test_client()
    response = client.post(f"{path}?lang={language}", data=miscounted, headers=JSON)
    pieces = list(response.iter_encoded())
    assert len(pieces) > 1
    assert (b"".join(pieces), response.content_length) == (whole, len(whole))


def test_a_long_answer_waits_in_a_fraction_of_its_size(miscounted):
    pieces = list(exchange.reply(AUDIT, exchange.Request(miscounted)).pieces)
    waiting, held, _ = traced(lambda: packing.packed(exchange.Reply(200, [], pieces)))
    assert held < len(b"".join(waiting.pieces)) / 5


@pytest.mark.parametrize("size", [0, 1, 2**18, 2**18 + 1, 2**20])
@pytest.mark.parametrize("make", [bytes, Random(6).randbytes], ids=["alike", "random"])
def test_any_body_is_unpacked_whole(size, make):
    body = make(size)
    _, headers, pieces = packing.packed(exchange.Reply(200, [], [body]))
    assert (b"".join(pieces), headers) == (body, [("Content-Length", str(size))])


def test_counting_piles_takes_its_turn_like_other_long_work(client, monkeypatch):
    def full(*args, **kwargs):
        raise Busy

    monkeypatch.setattr(Backlog, "run", full)
    end = {"players": NAMES, "piles": dict.fromkeys([*NAMES, *"abcdefghij"], [1] * 208)}
    assert client.post(SCORE_ROUND.path, json=end).status_code == 503
