"""Requests typed on the command line, turned into the JSON that a file would hold."""

import re
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from referee.cli.terminal import UsageError
from referee.engine.state import Rules
from referee.wire.fields import MOST_NAMES

Json = dict[str, Any]

RULE_FLAGS = tuple(field.name for field in fields(Rules))
TABLE_FLAGS = ("marker", "turns_played")


def refuse_flags(arguments: Namespace, names: Iterable[str], reason: str) -> None:
    """A flag that would be ignored is an error."""
    for name in names:
        if getattr(arguments, name) is not None:
            raise UsageError(f"--{name.replace('_', '-')} cannot be used here: {reason}.")


def cards(text: str | None, place: str) -> list[int]:
    words = (text or "").replace(",", " ").split()
    for word in words:
        if not re.fullmatch("[0-9]{1,9}", word):
            raise UsageError(f"{place}: {word[:40]!r} is not a number.")
    return [int(word) for word in words]


def rules(arguments: Namespace) -> Json:
    given = {name: value for name in RULE_FLAGS if (value := getattr(arguments, name)) is not None}
    if "variants" in given:
        given["variants"] = ",".join(given["variants"]).replace(",", " ").split()
    return given


def _state(arguments: Namespace) -> Json:
    marker = None
    if arguments.marker:
        row, _, direction = arguments.marker.strip().replace(",", " ").partition(" ")
        marker = {"row": next(iter(cards(row, "--marker")), None), "direction": direction or None}
    return {
        "rules": rules(arguments),
        "rows": [cards(row, "--rows") for row in arguments.rows.split("/")],
        "turns_played": arguments.turns_played,
        "marker": marker,
    }


def _pairs(words: Iterable[str], field: str) -> list[Json]:
    pairs = []
    for word in words:
        name, _, numbers = word.rpartition("=")
        if not name or not numbers.strip(" ,"):
            raise UsageError(f"Expected NAME={field.upper()}, such as Ann=3, not {word[:60]!r}.")
        pairs += [{"player": name, field: number} for number in cards(numbers, name)]
    return pairs


def turn(arguments: Namespace) -> Json:
    return {
        "state": _state(arguments),
        "plays": _pairs(arguments.words, "card"),
        "choices": _pairs(arguments.choose or (), "row"),
    }


def deal(arguments: Namespace) -> Json:
    if arguments.junior:
        refuse_flags(arguments, [*RULE_FLAGS, "picks"], "Junior has no such setting")
        return {"players": arguments.words, "rules": {"mode": arguments.junior}}
    picks = cards(arguments.picks, "--picks")
    return {"players": arguments.words, "rules": rules(arguments), "picks": picks}


def advice(arguments: Namespace) -> Json:
    if arguments.hand is None or not 0 < (arguments.players or 0) <= MOST_NAMES:
        raise UsageError("With --rows, also give your --hand and the number of --players.")
    players = ["Your seat", *(f"Seat {seat}" for seat in range(2, arguments.players + 1))]
    hands = {players[0]: cards(arguments.hand, "--hand")}
    return {
        "state": {**_state(arguments), "players": players, "hands": hands},
        "player": players[0],
        "seen": cards(arguments.seen, "--seen"),
    }
