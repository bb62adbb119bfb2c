"""Large bodies, on both real servers."""

import json
import socket
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from tests.support.load import JSON, TURN, TURN_PATH, post, problem
from tests.support.servers import Server, waitress

MIB = 2**20


@pytest.fixture(scope="module", params=[Server, waitress])
def either_server(request):
    with request.param() as server:
        yield server


def begun(server, header, body=b""):
    caller = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    head = f"POST {TURN_PATH} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n{header}"
    caller.sendall(f"{head}\r\n\r\n".encode() + body)
    return caller


@pytest.mark.parametrize("framed", [bytes, lambda body: iter([body])], ids=["length", "chunks"])
def test_the_limit_is_exact(either_server, client, framed):
    answer = client.post(TURN_PATH, json=json.loads(TURN)).data
    assert post(either_server.port, framed(TURN.ljust(MIB))) == (200, answer)
    assert problem(post(either_server.port, framed(TURN.ljust(MIB + 1)))) == (413, "too_large")


@pytest.mark.parametrize(
    ("header", "start"),
    [(f"Content-Length: {500 * MIB}", b"{"), ("Transfer-Encoding: chunked", b"FFFFFFF\r\n")],
    ids=["length", "chunks"],
)
def test_a_huge_body_is_refused_before_it_has_come(either_server, header, start):
    with begun(either_server, header, start + b" " * 2 * MIB) as caller:
        assert caller.recv(4096).startswith(b"HTTP/1.1 413")


def test_a_caller_that_sends_all_before_it_reads_still_hears_why(either_server):
    body = TURN.ljust(32 * MIB)
    assert problem(post(either_server.port, body)) == (413, "too_large")
    with pytest.raises(HTTPError) as refusal:  # urllib also asks to close the connection.
        urlopen(Request(either_server.url + TURN_PATH, body, JSON), timeout=60)
    assert problem((refusal.value.code, refusal.value.read())) == (413, "too_large")
