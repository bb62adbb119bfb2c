"""Searches for requests that cost far more than their size: `python -m benchmarks.swelling`.

It takes each list and each object by player in a sample request, and fills it with copies. It does
the same to whatever holds that part, as far as the schema and the size limit allow. What it finds
belongs in `expensive.py`.
"""

import json
import time
from functools import partial, reduce
from itertools import product
from operator import getitem
from string import ascii_lowercase

from benchmarks import workloads
from benchmarks.workloads import LONG_NAMES, compact, renamed
from referee import Refusal
from referee.wire.codec import MAX_BODY_BYTES
from referee.wire.exchange import Request, reply
from referee.wire.operations import OPERATIONS
from referee.wire.operations.check import AUDIT
from tests.support.games import NAMES
from tests.support.memory import traced

# The limits that the schemas have, largest first, and some in between.
COUNTS = (1000, 208, 100, 60, 40, 32, 20, 10, 5, 4, 2)
SHOWN = 12


def samples():
    for operation in OPERATIONS:
        for body in operation.examples.values() if operation.body else ():
            yield operation, body
    record = workloads.record(10, {"round_count": 1, "hand_size": 1, "row_length": 2})
    [recorded] = record["rounds"]
    record["rules"] = {**record["rules"], "round_count": 100}
    yield AUDIT, record
    yield AUDIT, {**record, "rounds": [{"piles": {"Ann": [1]}}]}
    yield AUDIT, {**record, "rounds": [{"rows": recorded["rows"], "x_rows": {"Ann": [1]}}]}


def _can_swell(part):
    return isinstance(part, list | dict) and part and (type(part) is list or part.keys() & NAMES)


def paths(value, path=()):
    """Yield the path to each list or object that can swell, following its first item."""
    if _can_swell(value):
        yield path
    if isinstance(value, list | dict) and value:
        keys = list(value) if isinstance(value, dict) else [0]
        for key in keys[:1] if _can_swell(value) else keys:
            yield from paths(value[key], (*path, key))


def _with_copies(body, path, count, names):
    body = json.loads(compact(body))
    part = reduce(getitem, path, body)
    if isinstance(part, dict):
        part.update(dict.fromkeys(names[:count], next(iter(part.values()))))
    elif count * len(compact(part[0])) <= MAX_BODY_BYTES:
        part[:] = part[:1] * count
    else:
        return None
    return body


def _fits(operation, body, size):
    try:
        return body and size(body) <= MAX_BODY_BYTES and operation.body.parse(body)
    except Refusal:
        return False


def swollen(operation, body, path, keys, names):
    """Fill the part at `path` with copies, then each part around it. Keep room for 100 rounds."""
    holders = [path[:n] for n in range(len(path), 0, -1) if path[:n] in set(paths(body))]
    for holder in holders:
        share = 100 if holder != holders[-1] and holders[-1] == ("rounds",) else 1

        def size(one, share=share):
            return share * len(renamed(compact(one), names))

        larger = (_with_copies(body, holder, count, keys) for count in COUNTS)
        body = next((one for one in larger if _fits(operation, one, size)), body)
    return renamed(compact(body), names)


def _answer(operation, body):
    return reply(operation, Request(body, query={"lang": ["de"]}))


def main():
    found, tried = [], set()
    namings = list(product([NAMES, [*NAMES, *ascii_lowercase]], [NAMES, LONG_NAMES]))
    for operation, sample in samples():
        for path, (keys, names) in product(paths(sample), namings):
            if (body := swollen(operation, sample, path, keys, names)) in tried:
                continue
            tried.add(body)
            began = time.process_time()
            _answer(operation, body)
            seconds = time.process_time() - began
            megabytes = traced(partial(_answer, operation, body))[2] / 2**20
            place = "/".join(map(str, (operation.id, *path)))
            how = ", strangers" * (keys != NAMES) + ", long names" * (names != NAMES)
            found.append((seconds, megabytes, f"{place}{how}, {len(body) >> 10} KiB"))
    for column in 0, 1:
        for seconds, megabytes, what in sorted(found, key=lambda one: -one[column])[:SHOWN]:
            print(f"{seconds:.1f} s, {megabytes:.0f} MB: {what}")
        print()


if __name__ == "__main__":
    main()
