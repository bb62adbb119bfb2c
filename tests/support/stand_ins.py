"""A service with one operation that never ends, so that tests of waiting need no stopwatch."""

import json
import sys

from referee.web import create_app, threads
from referee.wire.operations.junior import AUDIT_JUNIOR
from tests.support.servers import gunicorn, waitress

# The body and path of a request whose work outlasts any test.
ENDLESS = json.dumps(next(iter(AUDIT_JUNIOR.examples.values()))).encode(), AUDIT_JUNIOR.path
BEGUN = "Endless work has begun."


def endless_work(record):
    print(BEGUN, file=sys.stderr, flush=True)
    # This sleep holds up its whole thread, and under gevent every greenlet in that thread.
    threads.unpatched("time", "sleep")(120)


def endless_app():
    vars(AUDIT_JUNIOR)["run"] = endless_work
    return create_app()


def endless_gunicorn():
    return gunicorn(f"{__name__}:endless_app()")


def endless_waitress():
    return waitress(f"import {__name__} as stand_ins; stand_ins.endless_app()")
