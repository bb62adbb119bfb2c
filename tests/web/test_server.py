"""Real servers, with slow callers, unread logs and restarts."""

import os
import re
import select
import signal
import socket
import subprocess
from contextlib import ExitStack, closing, suppress
from http.client import HTTPResponse
from types import SimpleNamespace

import pytest

from referee.web import server as serving
from referee.web.log_writer import MAX_WAITING
from tests.support.load import (
    JSON,
    TURN,
    TURN_PATH,
    connect,
    exchange,
    load,
    post,
    problem,
    wait_until,
)
from tests.support.servers import BIN, ROOT, Server, waitress

HEADERS = f"POST {TURN_PATH} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n".encode()
HALF_SENT = [b"", HEADERS, HEADERS + b"Content-Length: 500\r\n\r\n{"]


@pytest.fixture
def answer(client):
    return 200, client.post(TURN_PATH, data=TURN, content_type="application/json").data


def test_it_prints_its_address_and_logs_a_line_without_names(answer):
    with Server() as server:
        assert post(server.port) == answer
        assert post(server.port, path="/Ann?player=Ann")[0] == 404
        assert post(server.port, path="/v1/deals?player=Ann")[0] == 422
        wait_until(lambda: " 422 " in server.output())
        output = server.output()
    assert f"The referee is at {server.url} " in output
    assert re.findall(r"POST (\S+ \d+) [\d.]+ms", output) == [
        f"{TURN_PATH} 200",
        "- 404",
        "/v1/deals 422",
    ]
    assert "Ann" not in output


def test_a_taken_port_is_one_plain_error(server):
    command = [BIN / "referee", "serve", "--port", str(server.port)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "Try another --port" in result.stderr


def test_the_procfile_takes_its_port_and_workers_from_the_environment(answer):
    line = (ROOT / "Procfile").read_text().removeprefix("web:").replace("0.0.0.0", "127.0.0.1")
    env = {"WEB_CONCURRENCY": "3", "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    with Server(["sh", "-c", line], env=env) as server:
        assert post(server.port) == answer
        wait_until(lambda: len(server.workers()) == 3)
        assert "referee.web.worker.Worker" in server.output()


def test_phones_get_the_home_networks_address_first(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "192.168.1.20", ("fe80::1", 0, 0)]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])
    monkeypatch.setattr(serving.ifaddr, "get_adapters", lambda: [adapter])
    assert serving.addresses_for_phones("0.0.0.0") == ["192.168.1.20", "172.17.0.1"]
    assert serving.addresses_for_phones("127.0.0.1") == []


def test_a_garbled_chunk_is_the_callers_fault(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as caller:
        caller.sendall(HEADERS + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n")
        response = HTTPResponse(caller)
        response.begin()
        assert problem((response.status, response.read())) == (400, "malformed_json")


def test_idle_and_half_sent_connections_delay_nobody_and_are_dropped(server, answer):
    with ExitStack() as stack:
        callers = []
        for number in range(210):
            caller = socket.create_connection(("127.0.0.1", server.port), timeout=60)
            stack.enter_context(caller).sendall(HALF_SENT[number % 3])
            callers.append(caller)
        assert post(server.port) == answer
        # Answered while the half-sent bodies were still being waited for.
        assert select.select(callers[2::3], [], [], 0)[0] == []
        replies = [caller.makefile("rb").read()[:12] for caller in callers]
    assert replies == [b"", b"", b"HTTP/1.1 408"] * 70


def test_a_graceful_restart_under_load_fails_no_request(answer):
    with Server(workers=2) as server, load(server.port) as outcomes:
        wait_until(lambda: len(server.workers()) == 2)
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: server.output().count("Worker exiting") == 2)
        assert len(server.workers()) == 4
    assert set(outcomes) == {answer}


def test_a_script_name_header_moves_no_route(server, answer):
    assert post(server.port, headers={**JSON, "SCRIPT_NAME": "/x"}) == answer


@pytest.mark.parametrize("serve", [Server, waitress])
def test_a_log_that_nobody_reads_loses_lines_and_no_callers(serve):
    reading, writing = os.pipe()
    with serve(stdout=writing) as server, closing(connect(server.port)) as connection:
        os.set_blocking(reading, False)
        for _ in range(MAX_WAITING + 1800):  # A pipe holds some 1,300 lines.
            assert exchange(connection, b"{}")[0] == 422
        for _ in range(50):  # gunicorn reports each of these on standard error.
            with socket.create_connection(("127.0.0.1", server.port), timeout=60) as caller:
                caller.sendall(b"no HTTP at all\r\n\r\n")
                assert b" 400 " in caller.recv(4096)

        def reports_the_loss():
            post(server.port)
            with suppress(BlockingIOError):
                return re.search(
                    rb"dropped because the log was not read: \d+", os.read(reading, 2**16)
                )

        wait_until(reports_the_loss)
    os.close(reading)
    os.close(writing)
