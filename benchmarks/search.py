"""A search for the most expensive audits and advice: `python -m benchmarks.search [TRIES]`.

It tries each combination of variants with random settings, then varies the costliest so far.
Requests run at a twentieth of their work limits. What it finds belongs in `expensive.py`.
"""

import sys
import time
from functools import partial
from random import Random
from unittest.mock import patch

from benchmarks import workloads
from referee import Refusal
from referee.audit import game
from referee.audit.search import branches
from referee.wire.operations.check import AUDIT
from referee.wire.operations.play import ADVISE
from tests.support.games import COMBINATIONS

SCALE = 20
SETTINGS = {
    "variants": COMBINATIONS,
    "player_count": range(2, 11),
    "hand_size": [None, *range(2, 21)],
    "row_length": range(2, 10),
    "seed": range(10),
}


def audit(player_count, seed, **rules):
    record = workloads.unrecorded(player_count, seed, rounds=2, **rules)
    return patch.object(game, "SEARCH_LIMIT", branches.SEARCH_LIMIT // SCALE)(
        partial(AUDIT, record)
    )


def advice(player_count, seed, **rules):
    request = workloads.most_advice(player_count, seed, **rules)
    return partial(ADVISE, {**request, "samples": request["samples"] // SCALE})


def cost(kind, settings):
    """Estimate the seconds at the full work limit. Return 0 for settings that the rules refuse."""
    try:
        job = kind(**settings)
        began = time.process_time()
        job()
    except Refusal:
        return 0
    return SCALE * (time.process_time() - began)


def search(kind, tries):
    random, found = Random(6), []
    for variants in COMBINATIONS:
        for _ in range(20):
            settings = {name: random.choice(values) for name, values in SETTINGS.items()}
            settings["variants"] = variants
            if seconds := cost(kind, settings):
                found.append((seconds, settings))
                break
    for _ in range(tries):
        found.sort(key=lambda one: -one[0])
        _, settings = random.choice(found[:8])
        name = random.choice(list(SETTINGS))
        settings = {**settings, name: random.choice(SETTINGS[name])}
        if all(settings != tried for _, tried in found):
            found.append((cost(kind, settings), settings))
    return sorted(found, key=lambda one: -one[0])


def main(tries=300):
    for kind in audit, advice:
        for seconds, settings in search(kind, tries)[:8]:
            print(f"{kind.__name__}, about {seconds:.1f} s: {settings}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
