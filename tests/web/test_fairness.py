"""Cheap requests beside dear ones, on both real servers."""

import json
from contextlib import ExitStack, closing

import pytest

from benchmarks import dear, workloads
from referee.web.rota import MOST_COSTLY
from referee.wire.operations import OPERATIONS
from tests.support.load import answered, post, problem, sent, wait_until
from tests.support.stand_ins import ENDLESS, endless_gunicorn, endless_waitress


@pytest.fixture(params=[endless_gunicorn, endless_waitress])
def endless(request):
    with request.param() as server:
        yield server


@pytest.fixture
def send():
    with ExitStack() as stack:
        yield lambda count, *request: [
            stack.enter_context(closing(sent(*request))) for _ in range(count)
        ]


def ask_for_everything_cheap(server):
    for operation in OPERATIONS:
        if operation.body and operation.path != ENDLESS[1]:
            body = json.dumps(next(iter(operation.examples.values())))
            assert post(server.port, body, operation.path)[0] == 200
    assert post(server.port, *workloads.cheap()["sheet"])[0] == 200


def test_cheap_requests_pass_endless_ones_which_stop_when_their_callers_go(endless, send):
    waiting = send(6, endless.port, *ENDLESS)
    ask_for_everything_cheap(endless)
    assert not answered(waiting)
    for connection in waiting:
        connection.close()
    wait_until(lambda: endless.output().count(f"{ENDLESS[1]} 503") == 6)


def test_a_full_backlog_refuses_dear_work_and_still_takes_cheap_work(endless, send):
    waiting = send(MOST_COSTLY + 2, endless.port, *ENDLESS)
    wait_until(lambda: len(answered(waiting)) == 2)
    ask_for_everything_cheap(endless)
    refusals = [connection.getresponse() for connection in answered(waiting)]
    assert [problem((one.status, one.read())) for one in refusals] == [(503, "busy")] * 2
    assert int(refusals[0].headers["Retry-After"]) > 0


@pytest.mark.parametrize("request_for", [dear.audit, dear.advice])
def test_real_work_gives_way(server, send, request_for):
    waiting = send(3, server.port, *request_for())
    assert post(server.port, *workloads.cheap()["sheet"])[0] == 200
    assert not answered(waiting)
