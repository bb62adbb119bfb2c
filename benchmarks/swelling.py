"""A search for bodies that multiply: `python -m benchmarks.swelling [TRIES]`.

It changes each operation's examples at random, and breeds from those that take the most memory, and
then the most time. Bodies stay small at first, for speed. What it finds belongs in `dear.py`.
"""

import json
import sys
import time
from functools import partial
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from benchmarks.workloads import LONG_NAMES, compact, record, renamed
from referee.web.packing import packed
from referee.wire.codec import LARGEST_BODY
from referee.wire.exchange import Request, reply
from referee.wire.operations import OPERATIONS
from referee.wire.operations.check import AUDIT
from referee.wire.operations.files import CHECK_FILE
from tests.support.games import NAMES
from tests.support.memory import traced

# The schemas' limits.
COUNTS = (2, 4, 10, 20, 32, 40, 100, 208, 1000)


def _containers(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value[:2]:
            yield from _containers(inner)


def changed(body, random, may_be_many):
    text = renamed(compact(body), LONG_NAMES if random.random() < 0.1 else NAMES)
    body, count = json.loads(text), random.choice(COUNTS)
    if may_be_many and isinstance(body, dict) and random.random() < 0.1:
        return [body] * count
    part = random.choice([one for one in _containers(body) if one])
    key = random.choice(list(part) if isinstance(part, dict) else range(len(part)))
    if random.random() < 0.3:
        part[key] = random.choice([None, 1, 99, {}, [], dict.fromkeys(NAMES, 99)])
    elif isinstance(part, list):
        many = NAMES if isinstance(part[key], str) else [part[key]] * count
        part[:] = many if len(compact(part[key])) * count <= LARGEST_BODY else part
    else:
        part.update(dict.fromkeys([*NAMES, *map(str, range(22))][:count], part[key]))
    return body


def _answer(operation, body):
    packed(reply(operation, Request(compact(body), query={"lang": ["de"]})))


def megabytes(operation, body):
    return traced(partial(_answer, operation, body))[2] / 2**20


def seconds(operation, body):
    began = time.process_time()
    _answer(operation, body)
    return time.process_time() - began


def search(operation, examples, cost, tries):
    _answer(operation, examples[0])  # What is loaded once does not count.
    random, best = Random(6), [(cost(operation, body), body) for body in examples]
    for largest, count in (LARGEST_BODY // 64, tries), (LARGEST_BODY, tries // 10):
        for _ in range(count):
            body = changed(random.choice(best)[1], random, operation is CHECK_FILE)
            if any(_containers(body)) and len(compact(body)) <= largest:
                best = sorted([*best, (cost(operation, body), body)], key=lambda one: -one[0])[:6]
    return best[0]


def main(tries=1000):
    folder = Path(mkdtemp(prefix="swelling-"))
    starts = {one.id: (one, list(one.examples.values())) for one in OPERATIONS if one.body}
    recorded = record(4, {"round_count": 1, "hand_size": 2})
    recorded["rounds"][0]["piles"] = {"Ann": [1]}
    starts[AUDIT.id][1].append(recorded)
    checked = [body for one, bodies in starts.values() if one.tag == "check" for body in bodies]
    for operation, examples in [*starts.values(), (CHECK_FILE, checked)]:
        for cost in megabytes, seconds:
            most, body = search(operation, examples, cost, tries)
            (file := folder / f"{operation.id}-{cost.__name__}.json").write_bytes(compact(body))
            print(f"{most:.1f} {cost.__name__}: {file}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
