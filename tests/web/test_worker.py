"""What our gunicorn worker does that the stock one does not."""

import json
import socket
import time
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.load import post
from tests.support.servers import gunicorn


@pytest.fixture
def awkward():
    with gunicorn("tests.support.stand_ins:awkward_app()") as server:
        yield server


def asking(server, path, times=1):
    caller = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    caller.sendall(f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n".encode() * times)
    return caller


def test_a_worker_that_dies_has_sent_no_headers_so_a_proxy_can_retry(awkward):
    with asking(awkward, "/crash") as caller:
        assert caller.recv(4096) == b""


def test_a_caller_who_always_has_a_request_ready_starves_nobody(awkward):
    with asking(awkward, "/", times=1000) as eager:
        eager.recv(1)
        status, served = post(awkward.port, b"")
    assert status == 200
    assert int(served) < 1000


def test_an_answer_that_is_not_read_is_given_up(awkward):
    with asking(awkward, "/large") as caller:
        caller.recv(1)
        time.sleep(2)
        assert len(caller.makefile("rb").read()) < 2**25


def test_an_overlong_address_gets_a_problem_and_not_a_web_page(awkward):
    address = f"http://127.0.0.1:{awkward.port}/?target={'1' * 5000}"
    with pytest.raises(HTTPError) as refused:
        build_opener(ProxyHandler({})).open(address, timeout=60)
    assert refused.value.code == 422
    assert refused.value.headers["Content-Type"] == "application/problem+json"
    assert "4,094 bytes" in json.load(refused.value)["detail"]
