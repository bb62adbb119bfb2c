"""Measures a real gunicorn with one worker, on loopback. Needs Linux and wrk."""

import os
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import median
from urllib.request import urlopen

from benchmarks import expensive, workloads
from referee.text.languages import LANGUAGES
from referee.web.pool import THREADS
from referee.wire.codec import MAX_BODY_BYTES
from tests.support.load import TURN_PATH, connect, exchange, post, sent
from tests.support.servers import Server, gunicorn

_MILLISECONDS = {"us": 0.001, "ms": 1, "s": 1000}


def wrk(server, body):
    """Run wrk, and return the requests a second and the 99th percentile in milliseconds."""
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
        gunicorn("benchmarks.echo:create_app()", env={"REFEREE_REQUEST_LOG": "off"}) as bare,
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


def _timed(port, *request):
    began = time.perf_counter()
    status, body = post(port, *request)
    assert status in (200, 409, 422), body
    return time.perf_counter() - began


def _cpu_seconds(server):
    fields = Path(f"/proc/{server.workers()[0]}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def most_expensive():
    """Send each expensive request to a new worker, and note its CPU time and peak memory."""
    for name, request in expensive.requests():
        with Server() as server:
            before = _cpu_seconds(server)
            _timed(server.port, *request)
            taken, peak = _cpu_seconds(server) - before, megabytes(server, "VmHWM")
        yield f"{name}: {len(request[0]) / 1024:,.0f} KiB, {taken:.2f} s, peak {peak:.0f} MB"


def in_a_row():
    """Send every expensive request of up to 1 MiB to the same worker, in random order."""
    requests = [one for _, one in expensive.requests() if len(one[0]) <= MAX_BODY_BYTES]
    Random(6).shuffle(requests)
    with Server() as server:
        new = megabytes(server)
        for path in "/", "/openapi.json", *(f"/v1/variants?lang={one}" for one in LANGUAGES):
            urlopen(server.url + path, timeout=60).close()
        for request in requests:
            _timed(server.port, *request)
        peak = megabytes(server, "VmHWM")
    yield f"{len(requests)} in a row: {peak / new:.2f} x a new worker ({peak:.0f} MB)"


def fairness():
    """Time each cheap request alone, and right after six expensive ones of each kind."""
    loads = {
        "nothing": None,
        "audits at the search limit": expensive.audit(),
        "requests for the most advice": expensive.advice(),
        "matches with nine strong bots": expensive.strong_bots(10),
        "audits with 20,000 steps": expensive.long_answer(),
        "audits with 208,000 findings": expensive.longest_answer(),
        "bodies of nested lists": expensive.nested_lists(),
    }
    cheap = workloads.cheap()
    for kind, load in loads.items():
        waits = [f"{name} {1e3 * _wait(request, load):.0f}" for name, request in cheap.items()]
        yield f"behind {'six ' if load else ''}{kind}, worst of three in ms: {', '.join(waits)}"


def _wait(request, load):
    # A new worker each time, since expensive work goes on after its caller has left.
    with Server() as server, ExitStack() as callers:
        _timed(server.port, *request)
        for _ in range(6 if load else 0):
            callers.enter_context(closing(sent(server.port, *load)))
        return max(_timed(server.port, *request) for _ in range(3))


def burst():
    """Send many requests at once to one worker: cheap ones, and a pool full of expensive ones."""
    loads = [(100, name, request) for name, request in workloads.cheap().items()]
    loads.append((THREADS, "audit at the search limit", expensive.roomy_audit()))
    loads.append((THREADS, "audit with 20,000 steps", expensive.long_answer()))
    for count, name, request in loads:
        with Server() as server, ExitStack() as stack:
            began = time.perf_counter()
            callers = [
                stack.enter_context(closing(sent(server.port, *request))) for _ in range(count)
            ]
            for caller in callers:
                # The threads share one core, so the first answer comes nearly as late as the last.
                caller.sock.settimeout(600)
            statuses = [caller.getresponse().status for caller in callers]
            yield (
                f"{count} at once, {name}: {count - statuses.count(200)} refused, "
                f"{time.perf_counter() - began:.1f} s, peak {megabytes(server, 'VmHWM'):.0f} MB"
            )
