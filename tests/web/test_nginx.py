"""The nginx configuration in docs/, with real nginx in front of two servers."""

import json
from contextlib import contextmanager

import pytest

from tests.support.contract import validator
from tests.support.load import load, post
from tests.support.servers import ROOT, Server, program

AROUND = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    include referee.conf;
}
"""


@pytest.fixture
def replicas():
    with Server() as first, Server() as second:
        yield first, second


@contextmanager
def nginx(folder, replicas, rate):
    proxy = Server([program("nginx"), "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"])
    config = (ROOT / "docs" / "nginx.conf").read_text()
    for shipped, here in {
        ":8001 ": f":{replicas[0].port} ",
        ":8002 ": f":{replicas[1].port} ",
        "listen 8080": f"listen 127.0.0.1:{proxy.port}",
        "rate=100r/s": f"rate={rate}",
    }.items():
        assert shipped in config
        config = config.replace(shipped, here)
    (folder / "referee.conf").write_text(config)
    (folder / "nginx.conf").write_text(AROUND)
    with proxy:
        yield proxy


def problem(outcome):
    status, body = outcome
    validator("Problem").validate(json.loads(body))
    return status, json.loads(body)["errors"][0]["code"]


def test_killing_one_replica_under_load_fails_no_request(tmp_path, replicas):
    answer = post(replicas[0].port)
    with nginx(tmp_path, replicas, "100000r/s") as proxy:
        with load(proxy.port) as outcomes:
            assert all(replica.output().count("POST") > 10 for replica in replicas)
            replicas[0].stop()
        assert (answer[0], set(outcomes)) == (200, {answer})
        replicas[1].stop()
        assert problem(post(proxy.port)) == (503, "unavailable")


def test_nginx_limits_size_and_rate_with_problem_documents(tmp_path, replicas):
    with nginx(tmp_path, replicas, "1r/m") as proxy:
        assert problem(post(proxy.port, b" " * (2**20 + 1))) == (413, "too_large")
        outcomes = [post(proxy.port) for _ in range(220)]
    assert outcomes[150][0] == 200
    assert problem(outcomes[-1]) == (429, "rate_limited")
