"""The requests that are measured, all from seeded games."""

import json

from referee.advice.ranking import MAX_PLACEMENTS, MAX_SAMPLES
from referee.engine.state import MAX_NAME_LENGTH
from referee.scoring.report import MAX_ROUNDS
from tests.support.games import NAMES, play_game
from tests.support.load import JSON

# With one character beyond the first 65,536, Python holds a whole text at four bytes a letter.
SHORT_NAMES = [chr(ord("🐂") + number) for number in range(len(NAMES))]
LONG_NAMES = [name * MAX_NAME_LENGTH for name in SHORT_NAMES]


def compact(body):
    return json.dumps(body, separators=(",", ":"), ensure_ascii=False).encode()


def renamed(body, names):
    for name, other in zip(NAMES, names, strict=True):
        body = body.replace(f'"{name}"'.encode(), f'"{other}"'.encode())
    return body


def turns(player_count, *, whole_state):
    """Return a game's turn requests, each with the whole state or with only the rows."""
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


def long_record(rounds=MAX_ROUNDS):
    return record(10, {"round_count": rounds})


def sheet(rounds=MAX_ROUNDS):
    lines = [["Round", *NAMES], *([number, *["5+7"] * 10] for number in range(1, rounds + 1))]
    return "\n".join(",".join(map(str, line)) for line in lines).encode()


def unrecorded(player_count, seed=6, rounds=1, **rules):
    """Return a record without choices or points, so that nothing narrows the search."""
    return record(
        player_count, {**rules, "round_count": rounds}, choices=False, points=False, seed=seed
    )


def advice(player_count, seed=6, **rules):
    game = play_game({**rules, "round_count": 1}, player_count, seed)
    return {"state": game.turns[0].request["state"], "player": "Ann"}


def most_advice(player_count, seed=6, **rules):
    request = advice(player_count, seed, **rules)
    hand = request["state"]["hands"]["Ann"]
    placements = len(set(hand)) * len(hand) * player_count
    return {**request, "samples": min(MAX_SAMPLES, MAX_PLACEMENTS // placements)}


def cheap():
    """Return the body, path and headers of some ordinary requests, by name."""
    return {
        "turn": (),
        "sheet": (sheet(5), "/v1/sheets/score", {"Content-Type": "text/csv"}),
        "audit": (compact(record(4)), "/v1/games/audit", JSON),
        "advice": (compact({**advice(4), "samples": 10}), "/v1/advice", JSON),
    }
