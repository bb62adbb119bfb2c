"""Unpacks loaded requests and calls the rules, for operations that cannot call them directly."""

import secrets
from collections.abc import Iterator, Mapping
from typing import Any

from referee.engine import deal as dealing
from referee.engine import real_table
from referee.engine.faults import Fault, refuse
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
    """Return the request's seed, or draw one that nobody can guess."""
    seed: int | None = request.get("seed")
    return secrets.randbelow(MAX_SEED + 1) if seed is None else seed


def deal(request: Loaded) -> dealing.Deal:
    """Start a game or its next round, by dealing or from the rows of a real table."""
    refuse(_mixed_up_fields(request))
    rules, picks = request.get("rules", Rules()), request.get("picks", ())
    if "rows" in request and "previous" in request:
        return real_table.start_next(request["previous"], request["rows"])
    if "rows" in request:
        return real_table.start_first(request["players"], rules, request["rows"])
    if "previous" in request:
        return dealing.deal_next(request["previous"], seed_of(request), picks)
    return dealing.deal_first(request["players"], rules, seed_of(request), picks)


def _mixed_up_fields(request: Loaded) -> Iterator[Fault]:
    """Find the fields of a request to deal that are missing, or that do not go together."""
    if "previous" in request:
        if field := next((name for name in ("players", "rules") if name in request), None):
            message = say("The next round keeps the players and the rules of the one before.")
            yield Fault("inconsistent_state", f"/{field}", message)
    elif "players" not in request:
        message = say("Name the players of a new game, or give the round that has just ended.")
        yield Fault("player_count", "/players", message)
    if "rows" in request:
        message = say("The cards on a real table are dealt already, so they need no seed or picks.")
        if "seed" in request:
            yield Fault("inconsistent_state", "/seed", message)
        if request.get("picks"):
            yield Fault("inconsistent_state", "/picks", message)


def resolve_junior_turn(request: Loaded) -> junior_turns.Turn:
    return junior_turns.resolve_turn(**request)


def deal_junior(request: Loaded) -> junior_dealing.Deal:
    rules = request.get("rules", junior_state.Rules())
    return junior_dealing.deal(request["players"], rules, seed_of(request), request.get("deck"))
