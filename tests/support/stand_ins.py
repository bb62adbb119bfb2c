"""Applications for real servers to run, so that tests of waiting need no stopwatch."""

import itertools
import json
import os
import time

from referee.web import create_app
from referee.wire.operations.junior import AUDIT_JUNIOR
from tests.support.servers import gunicorn, waitress

# The body and path of a request whose work outlasts any test.
ENDLESS = json.dumps(next(iter(AUDIT_JUNIOR.examples.values()))).encode(), AUDIT_JUNIOR.path


def work_until(done):
    deadline = time.monotonic() + 120
    while not done() and time.monotonic() < deadline:
        pass


def endless_app():
    vars(AUDIT_JUNIOR)["run"] = lambda record: work_until(lambda: False)
    return create_app()


def endless_gunicorn():
    return gunicorn(f"{__name__}:endless_app()")


def endless_waitress():
    return waitress(f"import {__name__} as stand_ins; stand_ins.endless_app()")


def awkward_app():
    """What the referee's worker must cope with."""
    from referee.web import worker

    worker.BODY_SECONDS = 0.02
    served = itertools.count(1)

    def app(environ, start_response):
        size = 2**25 if environ["PATH_INFO"] == "/large" else 8
        start_response("200 OK", [("Content-Length", str(size))])
        if environ["PATH_INFO"] == "/crash":
            yield b"half"
            os._exit(1)
        due = time.perf_counter() + 0.001
        work_until(lambda: time.perf_counter() > due)
        yield str(next(served)).encode().ljust(size)

    return app
