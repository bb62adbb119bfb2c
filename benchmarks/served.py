"""Through real gunicorn on loopback, with one worker. Needs Linux and wrk."""

import re
import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks import workloads
from tests.support.load import TURN_PATH, connect, exchange, post
from tests.support.servers import BIN, Server

_MILLISECONDS = {"us": 0.001, "ms": 1, "s": 1000}


def gunicorn(app, **env):
    settings = ["-c", "python:referee.web.settings", "--workers", 1]
    return Server([BIN / "gunicorn", *settings, "--bind", "127.0.0.1:{port}", app], env=env)


def wrk(server, body):
    """Requests a second, and the 99th percentile in milliseconds."""
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write('wrk.method = "POST"\nwrk.headers["Content-Type"] = "application/json"\n')
        script.write(f"wrk.body = [==[{body.decode()}]==]\n")
        script.flush()
        command = ["wrk", "-t1", "-c16", "-d4s", "--latency", "-s", script.name]
        report = subprocess.check_output([*command, server.url + TURN_PATH], text=True, timeout=60)
    assert "Non-2xx" not in report, report
    assert "Socket errors" not in report, report
    value, unit = re.search(r"99%\s+([\d.]+)(\w+)", report).groups()
    return float(re.search(r"Requests/sec:\s+(\S+)", report)[1]), float(value) * _MILLISECONDS[unit]


def throughput():
    if not shutil.which("wrk"):
        yield "throughput: not measured, because wrk is not installed"
        return
    body = workloads.compact(workloads.turns(4, whole_state=True)[5])
    with (
        gunicorn("referee.web:create_app()") as ours,
        gunicorn("benchmarks.echo:create_app()", REFEREE_REQUEST_LOG="off") as bare,
    ):
        runs = [(*wrk(ours, body), *wrk(bare, body)) for _ in range(3)]
    rate, p99, echo_rate, echo_p99 = map(median, zip(*runs, strict=True))
    yield (
        f"wrk: {rate / echo_rate:.2f} x echo ({rate:,.0f} / {echo_rate:,.0f} a second);"
        f" p99 {p99:.1f} / {echo_p99:.1f} ms"
    )


def megabytes(server, field="VmRSS"):
    status = Path(f"/proc/{server.workers()[0]}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+)", status)[1]) / 1024


def memory():
    bodies = list(map(workloads.compact, workloads.turns(4, whole_state=True)))
    sizes = []
    with Server() as server, closing(connect(server.port)) as connection:
        for number in range(1, 101_001):
            body = bodies[number % len(bodies)].replace(b"Ann", b"Ann %d" % number)
            assert exchange(connection, body)[0] == 200
            if number in (1_000, 101_000):
                sizes.append(megabytes(server))
    yield f"worker after 100,000 more turns: {sizes[1] / sizes[0]:.3f} x ({sizes[1]:.0f} MB)"


def _timed(*request):
    began = time.perf_counter()
    status, body = post(*request)
    assert status == 200, body
    return time.perf_counter() - began


def dearest():
    """Each request alone; then two at once, while another caller asks for turns."""
    with Server() as server, ThreadPoolExecutor(2) as pool:
        for name, (path, body, content_type) in workloads.dearest().items():
            request = (server.port, body, path, {"Content-Type": content_type})
            alone, waits = _timed(*request), []
            running = [pool.submit(_timed, *request) for _ in range(2)]
            while not waits or not all(future.done() for future in running):
                waits.append(_timed(server.port))
                time.sleep(0.01)
            assert all(future.result() for future in running)
            yield (
                f"{name}: {alone:.2f} s; a turn meanwhile takes {1e3 * median(waits):.0f} ms, "
                f"at worst {1e3 * max(waits):.0f} ms"
            )
        yield f"worker's peak over all of these: {megabytes(server, 'VmHWM'):.0f} MB"
