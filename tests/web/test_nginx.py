"""The nginx configuration in docs/, with real nginx in front of two servers."""

from contextlib import closing, contextmanager

import pytest

from referee.wire.operations import OPERATIONS
from tests.support.load import load, post, problem, sent, wait_until
from tests.support.servers import ROOT, Server, program
from tests.support.stand_ins import BEGUN, ENDLESS, endless_gunicorn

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
    with endless_gunicorn() as first, endless_gunicorn() as second:
        yield first, second


@contextmanager
def nginx(folder, replicas, rate="100r/s", changes=()):
    proxy = Server([program("nginx"), "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"])
    config = (ROOT / "docs" / "nginx.conf").read_text()
    for shipped, here in {
        ":8001 ": f":{replicas[0].port} ",
        ":8002 ": f":{replicas[1].port} ",
        "listen 8080": f"listen 127.0.0.1:{proxy.port}",
        "rate=100r/s": f"rate={rate}",
        **dict(changes),
    }.items():
        assert shipped in config
        config = config.replace(shipped, here)
    (folder / "referee.conf").write_text(config)
    (folder / "nginx.conf").write_text(AROUND)
    with proxy:
        yield proxy


def refusal(proxy):
    """The status, code and Retry-After of the answer to a turn."""
    with closing(sent(proxy.port)) as connection:
        response = connection.getresponse()
        return *problem((response.status, response.read())), response.headers["Retry-After"]


def test_killing_one_replica_under_load_fails_only_an_answer_that_was_half_sent(tmp_path, replicas):
    answer = post(replicas[0].port)
    with nginx(tmp_path, replicas, "100000r/s") as proxy:
        with load(proxy.port) as outcomes:
            wait_until(lambda: all(replica.output().count("POST") > 10 for replica in replicas))
            replicas[0].stop()
        # A worker sends one answer at a time, and nginx cannot retry once it has the headers.
        failures = [outcome for outcome in outcomes if outcome != answer]
        assert answer[0] == 200
        assert len(failures) <= 1
        assert all("IncompleteRead" in one or "RemoteDisconnected" in one for one in failures)
        replicas[1].stop()
        assert refusal(proxy) == (503, "unavailable", "2")


def test_nginx_limits_size_and_rate_with_problem_documents(tmp_path, replicas):
    with nginx(tmp_path, replicas, "1r/m") as proxy:
        assert problem(post(proxy.port, b" " * (2**20 + 1))) == (413, "too_large")
        outcomes = [post(proxy.port) for _ in range(220)]
        assert outcomes[150][0] == 200
        assert refusal(proxy) == (429, "rate_limited", "1")


def test_slow_requests_are_not_repeated_and_take_no_replica_down(tmp_path, replicas):
    impatient = {
        "read_timeout 30s": "read_timeout 900ms",
        "upstream_timeout 10s": "upstream_timeout 300ms",
    }
    with nginx(tmp_path, replicas, changes=impatient) as proxy:
        for _ in replicas:
            assert problem(post(proxy.port, *ENDLESS)) == (503, "unavailable")
        assert [post(proxy.port)[0] for _ in range(4)] == [200] * 4
        assert [replica.output().count(BEGUN) for replica in replicas] == [1, 1]


def test_each_operation_gets_bodies_up_to_its_own_limit(tmp_path, replicas):
    with nginx(tmp_path, replicas) as proxy:
        for operation in OPERATIONS:
            if operation.method == "POST":
                body = b"\0" * operation.max_body_bytes
                assert post(proxy.port, body, operation.path)[0] in (400, 409)
                status, text = post(proxy.port, body + b"\0", operation.path)
                assert problem((status, text)) == (413, "too_large")
                assert f" {operation.max_body_bytes >> 20} MiB" in text.decode()
