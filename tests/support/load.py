"""Plain HTTP calls and a small bounded load, on loopback."""

import http.client
import json
import select
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Event

from referee.wire import examples
from tests.support.contract import validator

TURN_PATH = "/v1/turns/resolve"
TURN = json.dumps(examples.TURNS["sixth_card"]).encode()
JSON = {"Content-Type": "application/json"}


def connect(port):
    return http.client.HTTPConnection("127.0.0.1", port, timeout=60)


def exchange(connection, body=TURN, path=TURN_PATH, headers=JSON):
    connection.request("POST", path, body, headers)
    response = connection.getresponse()
    return response.status, response.read()


def post(port, *args, **kwargs):
    with closing(connect(port)) as connection:
        return exchange(connection, *args, **kwargs)


def sent(port, body=TURN, path=TURN_PATH, headers=JSON):
    """An open connection, whose answer is still to be read."""
    connection = connect(port)
    connection.request("POST", path, body, headers)
    return connection


def answered(connections):
    ready = select.select([connection.sock for connection in connections], [], [], 0)[0]
    return [connection for connection in connections if connection.sock in ready]


def problem(outcome):
    """The status and first code of a (status, body), which must be a problem document."""
    status, body = outcome
    validator("Problem").validate(json.loads(body))
    return status, json.loads(body)["errors"][0]["code"]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


@contextmanager
def load(port, callers=4, most=50_000, seconds=60):
    """Asks for the same turn until the block ends. Gives a list of (status, body), or errors."""
    outcomes, done, deadline = [], Event(), time.monotonic() + seconds

    def caller():
        with closing(connect(port)) as connection:
            while not done.is_set() and len(outcomes) < most and time.monotonic() < deadline:
                try:
                    outcomes.append(exchange(connection))
                except (OSError, http.client.HTTPException) as error:
                    outcomes.append(repr(error))
                    connection.close()

    with ThreadPoolExecutor(callers) as pool:
        futures = [pool.submit(caller) for _ in range(callers)]
        try:
            wait_until(lambda: len(outcomes) > 200)
            yield outcomes
            so_far = len(outcomes)
            wait_until(lambda: len(outcomes) > so_far + 200)
        finally:
            done.set()
    for future in futures:
        future.result()
