"""Slow operations run in a pool of threads, behind a bounded queue."""

import json
import threading
from contextlib import ExitStack, closing

import pytest

from referee.web import create_app, pool
from referee.wire import examples
from referee.wire.operations import OPERATIONS
from referee.wire.operations.check import AUDIT
from tests.support.load import TURN, TURN_PATH, answered, post, problem, sent, wait_until
from tests.support.stand_ins import BEGUN, ENDLESS, endless_gunicorn, endless_waitress

RECORD = json.dumps(examples.RECORDS["disputed_turn"]).encode()


@pytest.fixture
def send():
    """Sends a request so many times, and gives the connections without waiting for answers."""
    with ExitStack() as stack:
        yield lambda count, *request: [
            stack.enter_context(closing(sent(*request))) for _ in range(count)
        ]


@pytest.mark.parametrize("serve", [endless_gunicorn, endless_waitress])
def test_other_requests_pass_six_endless_ones(serve, send):
    with serve() as server:
        waiting = send(6, server.port, *ENDLESS)
        wait_until(lambda: server.output().count(BEGUN) == 6)
        for operation in OPERATIONS:
            if operation.body and operation.path != ENDLESS[1]:
                body = json.dumps(next(iter(operation.examples.values())))
                assert post(server.port, body, operation.path)[0] == 200
        assert not answered(waiting)


def test_a_full_queue_refuses_slow_operations_but_still_resolves_turns(send):
    with endless_gunicorn() as server:
        waiting = send(pool.MAX_REQUESTS + 2, server.port, *ENDLESS)
        wait_until(lambda: len(answered(waiting)) == 2)
        assert post(server.port)[0] == 200
        wait_until(lambda: server.output().count(BEGUN) == pool.THREADS)
        refusals = [connection.getresponse() for connection in answered(waiting)]
        assert [problem((one.status, one.read())) for one in refusals] == [(503, "busy")] * 2
        assert refusals[0].headers["Retry-After"] == "2"


def test_a_hundred_cheap_requests_at_once_are_all_answered(server, send):
    waiting = send(100, server.port, RECORD, AUDIT.path)
    assert [connection.getresponse().status for connection in waiting] == [200] * 100


def test_waiting_bodies_have_a_limit_together_and_give_their_room_back(client, monkeypatch):
    monkeypatch.setattr(pool, "MAX_BODY_BYTES", len(RECORD))

    def status(body):
        return client.post(AUDIT.path, data=body, content_type="application/json").status_code

    refused_by_the_schema = b"{}".ljust(len(RECORD))
    bodies = [RECORD, refused_by_the_schema, RECORD + b" ", RECORD]
    assert [status(body) for body in bodies] == [200, 422, 503, 200]


def test_a_thread_that_cannot_start_is_a_503(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    client = create_app().test_client()
    with monkeypatch.context() as patch:
        patch.setattr(threading.Thread, "start", refuse)
        response = client.post(AUDIT.path, data=RECORD, content_type="application/json")
        assert client.post(TURN_PATH, data=TURN, content_type="application/json").status_code == 200
    assert problem((response.status_code, response.data)) == (503, "busy")
    assert client.post(AUDIT.path, data=RECORD, content_type="application/json").status_code == 200


def test_a_refusal_in_the_pool_leaves_no_name_in_the_log(server):
    start = json.dumps({"players": ["Secret name", "Secret name"]})
    assert problem(post(server.port, start, "/v1/matches")) == (409, "duplicate_player")
    wait_until(lambda: "/v1/matches 409" in server.output())
    assert "Secret name" not in server.output()
