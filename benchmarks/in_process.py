"""Measures CPU time within one process, with no network."""

import io
import time
from statistics import median

from werkzeug.test import EnvironBuilder

import referee
from benchmarks import echo, workloads
from referee.web import create_app
from referee.wire.codec import encode
from referee.wire.exchange import Request, reply
from referee.wire.operations.check import AUDIT, SCORE_SHEET
from referee.wire.operations.match import PLAY_MOVE
from referee.wire.operations.operation import File
from referee.wire.operations.play import ADVISE, RESOLVE_TURN
from tests.support.load import TURN_PATH
from tests.support.matches import answers


def seconds(*jobs, repeats=9):
    """Return each job's median CPU time. The jobs take turns, so that noise hits them alike."""
    times = [[] for _ in jobs]
    for _ in range(repeats):
        for job, taken in zip(jobs, times, strict=True):
            began = time.process_time()
            job()
            taken.append(time.process_time() - began)
    return [median(taken) for taken in times]


def wsgi_job(app, bodies, path=TURN_PATH):
    """Return a job that calls the application directly, without the cost of a test client."""
    build = {"path": path, "method": "POST", "content_type": "application/json"}
    requests = [(EnvironBuilder(data=body, **build).get_environ(), body) for body in bodies]

    def start_response(status, headers, exc_info=None):
        assert status == "200 OK"

    def job():
        for environ, body in requests:
            b"".join(app({**environ, "wsgi.input": io.BytesIO(body)}, start_response))

    return job


def turn():
    for name, whole_state in ("rows only", False), ("whole state", True):
        bodies = list(map(workloads.compact, workloads.turns(4, whole_state=whole_state))) * 10
        jobs = wsgi_job(create_app(), bodies), wsgi_job(echo.create_app(), bodies)
        ours, bare = (1e6 * taken / len(bodies) for taken in seconds(*jobs, repeats=31))
        yield f"four-player turn, {name}: {ours / bare:.2f} x echo ({ours:.0f} / {bare:.0f} us)"


def move():
    """Measure what the server adds to a cheap move, which still goes through the work pool."""
    moves = [
        {"match": one["match"], "move": move} for one, move in answers({}, player_count=4) if move
    ]
    bodies = list(map(workloads.compact, moves))
    served, bare = seconds(
        wsgi_job(create_app(), bodies, PLAY_MOVE.path),
        lambda: [reply(PLAY_MOVE, Request(body)) for body in bodies],
    )
    each = 1e3 * served / len(bodies)
    yield f"move in a four-player match: {served / bare:.2f} x without a server ({each:.1f} ms)"


def python_api():
    for player_count in 4, 10:
        requests = workloads.turns(player_count, whole_state=True) * 10
        loaded = list(map(RESOLVE_TURN.body.parse, requests))
        [taken] = seconds(lambda loaded=loaded: [referee.resolve_turn(**one) for one in loaded])
        yield f"Python API, {player_count} players: {len(loaded) / taken:,.0f} turns a second"


def _audited(record):
    return encode(AUDIT(record))


def audit():
    recorded, inferred = workloads.record(10), workloads.record(10, choices=False)
    assert AUDIT(inferred).verdict == "consistent"
    full, bare = seconds(lambda: _audited(recorded), lambda: _audited(inferred))
    yield (
        f"audit, ten players, {len(recorded['rounds'])} rounds: {1e3 * full:.0f} ms with choices; "
        f"{bare / full:.1f} x that ({1e3 * bare:.0f} ms) from the rounds' points alone"
    )


def growth():
    query = {"target": ["100000"]}
    for name, run, make in (
        ("record", _audited, workloads.long_record),
        ("sheet", lambda data: encode(SCORE_SHEET(File(data), query)), workloads.sheet),
    ):
        jobs = [lambda run=run, body=body: run(body) for body in (make(10), make(100))]
        short, long = seconds(*jobs, repeats=5)
        yield f"{name} of 100 rounds: {long / short:.1f} x one of 10 ({1e3 * long:.0f} ms)"


def advice():
    request = workloads.advice(4)
    [taken] = seconds(lambda: ADVISE(request))
    yield f"advice, four players, ten cards in hand: {1e3 * taken:.0f} ms"
