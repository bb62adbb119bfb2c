"""Schemathesis on every operation, with all its checks."""

import subprocess
from collections import Counter
from functools import cache
from itertools import cycle, islice

import pytest
import schemathesis
from hypothesis import given, settings
from schemathesis import GenerationMode
from schemathesis.checks import CHECKS, load_all_checks

from referee.web import create_app
from referee.wire.operations import OPERATIONS
from referee.wire.operations.match import PLAY_MOVE
from tests.support.calls import call
from tests.support.games import MODES, VARIANTS, junior_record, play_game, play_junior
from tests.support.matches import WAYS, answers
from tests.support.servers import BIN

load_all_checks()
ALL_CHECKS = CHECKS.get_all()
TURNS, JUNIOR_TURNS = "/v1/turns/resolve", "/v1/junior/turns/resolve"
MOVES, MATCH_ADVICE = "/v1/matches/move", "/v1/matches/advice"


@cache
def real_requests():
    """By path, requests from real games: random bodies are almost never legal positions."""
    games = [
        play_game({"variants": variants, "hand_size": 4, "target": 8}, 3, seed=4)
        for variants in [[], *([name] for name in VARIANTS)]
    ]
    juniors = [play_junior({"mode": mode, "deck_size": 14}, 2, seed=4) for mode in MODES]
    turns = [turn.request for game in games for turn in game.turns[:4]]
    moves = [
        {"match": answer["match"], "move": move}
        for start in WAYS.values()
        for answer, move in islice(answers(start), 1, 5, 3)
    ]
    for request in moves[::2]:
        by_bot = {"player": request.pop("move")["player"], "bot": "careful"}
        prompt = call(PLAY_MOVE, request)["public"]["prompt"]
        request.update(moves=[by_bot], prompt=prompt, since=0, with_record=True)
    return {
        "/v1/matches": [{"players": ["Ann", "Bob", "Cat"], **start} for start in WAYS.values()],
        MOVES: moves,
        MATCH_ADVICE: [
            {"match": request["match"], "player": "Ann", "seed": 1, "samples": 3}
            for request in moves
        ],
        TURNS: turns + [{**turn, "choices": []} for turn in turns],
        JUNIOR_TURNS: [turn.request for game in juniors for turn in game.turns],
        "/v1/deals": [{"previous": game.rounds[0][-1].answer["state"]} for game in games],
        "/v1/advice": [{"state": turn["state"], "player": "Ann", "samples": 3} for turn in turns],
        "/v1/games/audit": [game.record() for game in games],
        "/v1/junior/games/audit": [junior_record(game) for game in juniors],
    }


def fuzz(operation, mode, examples):
    """Each case's body and status, after all checks have passed."""
    schema = schemathesis.openapi.from_wsgi("/openapi.json", create_app())
    real = real_requests().get(operation.path, []) if mode is GenerationMode.POSITIVE else []
    bodies, is_real = cycle(real), cycle([True, True, True, False])

    @schema.hook
    def map_case(context, case):
        if real and next(is_real):
            case.body = next(bodies)
        return case

    outcomes = []

    @settings(max_examples=examples)
    @given(schema[operation.path][operation.method].as_strategy(generation_mode=mode))
    def run(case):
        outcomes.append((case.body, case.call_and_validate(checks=ALL_CHECKS).status_code))

    run()
    return outcomes


def operation_at(path):
    return next(operation for operation in OPERATIONS if operation.path == path)


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.id)
def test_valid_requests(operation):
    assert 200 in {status for _, status in fuzz(operation, GenerationMode.POSITIVE, 30)}


@pytest.mark.parametrize(
    "operation", [op for op in OPERATIONS if op.body or op.query], ids=lambda op: op.id
)
def test_invalid_requests(operation):
    assert 422 in {status for _, status in fuzz(operation, GenerationMode.NEGATIVE, 30)}


def test_half_of_the_valid_turns_reach_the_rules_and_every_variant_does():
    outcomes = fuzz(operation_at(TURNS), GenerationMode.POSITIVE, 200)
    assert Counter(status for _, status in outcomes)[200] >= len(outcomes) / 2
    rules = [body["state"].get("rules") or {} for body, status in outcomes if status == 200]
    assert {name for one in rules for name in one.get("variants") or ()} == set(VARIANTS)


def test_every_junior_mode_is_reached():
    outcomes = fuzz(operation_at(JUNIOR_TURNS), GenerationMode.POSITIVE, 50)
    rules = [body["state"].get("rules") or {} for body, status in outcomes if status == 200]
    assert {one.get("mode") for one in rules} >= set(MODES)


def test_a_move_is_reached_in_every_way_to_play():
    outcomes = fuzz(operation_at(MOVES), GenerationMode.POSITIVE, 4 * len(WAYS))
    played = [body["match"] for body, status in outcomes if status == 200]
    # The fuzzer's own matches get a 200 only before their first move.
    rules = [match["rules"] for match in played if match.get("rounds") or match.get("plays")]
    ways = {one.get("mode") or next(iter(one.get("variants", ())), "classic") for one in rules}
    assert ways == set(WAYS)
    accepted = [body for body, status in outcomes if status == 200]
    given = {name for body in accepted for name, value in body.items() if value is not None}
    assert given == set(PLAY_MOVE.body.fields)
    assert any(move.get("bot") for body in accepted for move in body.get("moves") or ())


def test_advice_in_a_match_is_reached_with_every_field():
    operation = operation_at(MATCH_ADVICE)
    outcomes = fuzz(operation, GenerationMode.POSITIVE, 20)
    assert set(operation.body.fields) in [set(body) for body, status in outcomes if status == 200]


def test_the_real_server_passes_without_any_hook(server, tmp_path):
    command = [BIN / "schemathesis", "run", f"{server.url}/openapi.json", "--checks", "all"]
    command += ["--max-examples", "15", "--seed", "6", "--generation-database", "none"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stdout
    assert f"Tested: {len(OPERATIONS)}" in result.stdout
