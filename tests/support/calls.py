"""Calling the operations as a client would: JSON in, JSON out."""

import json
from pathlib import Path

import pytest

from referee import Refusal
from referee.wire import codec
from referee.wire.operations.play import RESOLVE_TURN

DATA = Path(__file__).parents[1] / "data"


def call(operation, body=None, *, lang="en", **query):
    query = {name: [str(value)] for name, value in query.items()}
    return json.loads(codec.encode(operation(body, query, lang)))


def refused(operation, body=None, **query):
    """The (code, pointer) of each fault."""
    with pytest.raises(Refusal) as caught:
        call(operation, body, **query)
    return [(fault.code, fault.pointer) for fault in caught.value.faults]


def plays(**cards):
    """`plays(Ann=3, Bob=[9, 14])`."""
    return [
        {"player": player, "card": card}
        for player, held in cards.items()
        for card in (held if isinstance(held, list) else [held])
    ]


def turn_request(rows, played, *variants, choices=(), rules=None, **state):
    rules = {"variants": list(variants), **(rules or {})}
    return {"state": {"rules": rules, "rows": rows, **state}, "plays": played, "choices": choices}


def resolve(*args, **kwargs):
    return call(RESOLVE_TURN, turn_request(*args, **kwargs))


def findings(report, *fields):
    return [tuple(finding[field] for field in ("code", *fields)) for finding in report["findings"]]
