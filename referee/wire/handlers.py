"""From loaded requests to the functions that know the rules, where the two differ in shape."""

import secrets
from collections.abc import Mapping
from typing import Any

from referee.engine import deal as dealing
from referee.engine.faults import Fault, Refusal
from referee.engine.shuffle import MAX_SEED
from referee.engine.state import Rules
from referee.junior import deal as junior_dealing
from referee.junior import state as junior_state
from referee.narration import junior as junior_turns
from referee.narration import turn as turns
from referee.text.phrases import say

Loaded = Mapping[str, Any]


def resolve_turn(request: Loaded) -> turns.Turn:
    return turns.resolve_turn(**request)


def seed_of(request: Loaded) -> int:
    seed: int | None = request.get("seed")
    return secrets.randbelow(MAX_SEED + 1) if seed is None else seed


def deal(request: Loaded) -> dealing.Deal:
    seed, picks = seed_of(request), request.get("picks", ())
    if "previous" not in request:
        if "players" not in request:
            message = say("Name the players of a new game, or give the round that has just ended.")
            raise Refusal(Fault("player_count", "/players", message))
        return dealing.deal_first(request["players"], request.get("rules", Rules()), seed, picks)
    for field in "players", "rules":
        if field in request:
            message = say("The next round keeps the players and the rules of the one before.")
            raise Refusal(Fault("inconsistent_state", f"/{field}", message))
    return dealing.deal_next(request["previous"], seed, picks)


def resolve_junior_turn(request: Loaded) -> junior_turns.Turn:
    return junior_turns.resolve_turn(**request)


def deal_junior(request: Loaded) -> junior_dealing.Deal:
    rules = request.get("rules", junior_state.Rules())
    return junior_dealing.deal(request["players"], rules, seed_of(request), request.get("deck"))
