"""What our gunicorn worker and settings add to the stock ones."""

import json
import os
import re
import signal
from contextlib import ExitStack, closing
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.load import connect, exchange, post, wait_until
from tests.support.servers import Server


def test_an_overlong_address_gets_a_problem_and_not_a_web_page(server):
    with pytest.raises(HTTPError) as refused:
        build_opener(ProxyHandler({})).open(f"{server.url}/?target={'1' * 5000}", timeout=60)
    assert refused.value.code == 422
    assert refused.value.headers["Content-Type"] == "application/problem+json"
    assert "4,094 bytes" in json.load(refused.value)["detail"]


def test_a_connection_is_kept_alive_after_answers_and_refusals(server):
    with closing(connect(server.port)) as connection:
        assert exchange(connection)[0] == 200
        first_socket = connection.sock
        assert exchange(connection, b" " * (2**20 + 1))[0] == 413
        assert [exchange(connection)[0] for _ in range(3)] == [200] * 3
        assert connection.sock is first_socket


def logged_gets(server):
    return re.findall(r"GET (\S+)", server.output())


def order_served(server, paths):
    """Has one kept-alive caller for each path send ten requests at once. Gives the paths logged."""
    earlier = len(logged_gets(server))
    with ExitStack() as stack:
        callers = [stack.enter_context(closing(connect(server.port))) for _ in paths]
        assert [exchange(caller)[0] for caller in callers] == [200] * len(paths)
        [worker] = server.workers()
        os.kill(worker, signal.SIGSTOP)  # So that it finds all the requests waiting.
        for caller, path in zip(callers, paths, strict=True):
            caller.sock.sendall(f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n".encode() * 10)
        os.kill(worker, signal.SIGCONT)
        wait_until(lambda: len(logged_gets(server)) == earlier + 10 * len(paths))
    return logged_gets(server)[earlier:]


def test_callers_who_always_have_a_request_ready_take_turns():
    paths = "/health", "/v1/cards"
    with Server() as server:
        wait_until(lambda: logged_gets(server))  # The call that found the server started.
        # An unfair worker shows only if it is stopped before it has seen both callers, so repeat.
        for _ in range(20):
            assert set(order_served(server, paths)[:10]) == set(paths)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=lambda stop: stop.name)
def test_a_worker_exits_without_a_traceback_and_with_its_log_written(stop):
    with Server() as server:
        assert post(server.port, b'{"players": ["Ann", "Bob"]}', "/v1/matches")[0] == 200
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
        output = server.output()
    assert "POST /v1/matches 200" in output
    assert "Traceback" not in output
