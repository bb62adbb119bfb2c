"""The requests that are measured, all from seeded games."""

import json

from referee.advice.ranking import MOST_PLACEMENTS, MOST_SAMPLES
from referee.scoring.report import MOST_ROUNDS
from referee.wire import codec
from referee.wire.operations.play import DEAL
from tests.support.calls import call
from tests.support.games import NAMES, play_game
from tests.support.load import JSON


def compact(body):
    return json.dumps(body, separators=(",", ":")).encode()


def turns(player_count, *, whole_state):
    """Every turn of a game, as a client sends it: with the state it got, or only the rows."""
    requests = [turn.request for turn in play_game({}, player_count, seed=6).turns]
    if whole_state:
        return requests
    return [{**request, "state": {"rows": request["state"]["rows"]}} for request in requests]


def record(player_count, rules=None, *, choices=True, points=True, seed=6):
    whole = play_game(rules or {}, player_count, seed).record()
    for recorded in whole["rounds"]:
        if not choices:
            recorded["turns"] = [{"plays": turn["plays"]} for turn in recorded["turns"]]
        if not points:
            recorded["claimed"] = whole["claimed"] = None
    return whole


def long_record(rounds=MOST_ROUNDS):
    return record(10, {"round_count": rounds})


def sheet(rounds=MOST_ROUNDS):
    lines = [["Round", *NAMES], *([number, *["5+7"] * 10] for number in range(1, rounds + 1))]
    return "\n".join(",".join(map(str, line)) for line in lines).encode()


def unrecorded(player_count, seed=6, rounds=1, **rules):
    """Only the cards, so that the search has nothing to go by."""
    return record(player_count, {**rules, "round_count": rounds}, choices=False, points=False, seed=seed)


def advice(player_count, seed=6, **rules):
    game = play_game({**rules, "round_count": 1}, player_count, seed)
    return {"state": game.turns[0].request["state"], "player": "Ann"}


def most_advice(player_count, seed=6, **rules):
    request = advice(player_count, seed, **rules)
    hand = request["state"]["hands"]["Ann"]
    placements = len(set(hand)) * len(hand) * player_count
    return {**request, "samples": min(MOST_SAMPLES, MOST_PLACEMENTS // placements)}


def _all_limits_at_once():
    """A full-size record that uses up the search, and then the diagnosis on wrong tables."""
    whole = long_record()
    whole["rounds"][0] = record(10, choices=False, points=False)["rounds"][0]
    for recorded in whole["rounds"][1:]:
        recorded["turns"][-1]["claimed"]["rows"][0].append(1)
    return whole


def dearest():
    """By name: the path, the body and its type of the most expensive requests we know."""
    audit, unrecorded = "/v1/games/audit", {"choices": False, "points": False}
    as_json = {
        "audit at the work limit, classic": (audit, record(10, **unrecorded)),
        "audit at the work limit, nifty + professional": (
            audit,
            record(7, {"variants": ["nifty", "professional"]}, **unrecorded),
        ),
        "audit at the work limit, hand": (audit, record(7, {"variants": ["hand"]}, **unrecorded)),
        "audit at every limit at once": (audit, _all_limits_at_once()),
        "advice at its limit, classic": ("/v1/advice", advice(10, samples=MOST_SAMPLES)),
        "advice at its limit, professional": (
            "/v1/advice",
            advice(10, ["professional"], samples=MOST_SAMPLES),
        ),
    }
    requests = {n: (path, compact(body), "application/json") for n, (path, body) in as_json.items()}
    requests["sheet of 100 rounds, 10 players"] = (
        "/v1/sheets/score?target=100000",
        sheet(),
        "text/csv",
    )
    assert all(len(body) <= codec.LARGEST_BODY for _, body, _ in requests.values())
    return requests


def cheap():
    """By name: the body, path and headers of ordinary requests that share the queue."""
    return {
        "sheet": (sheet(5), "/v1/sheets/score", {"Content-Type": "text/csv"}),
        "audit": (compact(record(4)), "/v1/games/audit", JSON),
        "advice": (compact(advice(4, samples=10)), "/v1/advice", JSON),
    }


def dear_audit():
    return compact(record(10, choices=False, points=False)), "/v1/games/audit", JSON


def dear_advice():
    return compact(advice(10, samples=MOST_SAMPLES)), "/v1/advice", JSON
