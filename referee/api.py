"""The referee in-process. Arguments are checked by the same schemas as requests over HTTP."""

from collections.abc import Sequence

from referee.engine.deal import Deal
from referee.engine.state import Choice, Play, Rules, State
from referee.wire import handlers
from referee.wire.schemas.play import DealRequestSchema, TurnRequestSchema
from referee.words import turn as turns
from referee.words.turn import Turn

_TURN, _DEAL = TurnRequestSchema(), DealRequestSchema()


def resolve_turn(
    state: State,
    plays: Sequence[Play],
    choices: Sequence[Choice] = (),
    *,
    auto_choice: bool = False,
) -> Turn:
    """Place the revealed cards. Raises Refusal if the turn cannot happen.

    If the result has `pending`, call again with one of its options' `choice` added to `choices`.
    """
    request = {"state": state, "plays": plays, "choices": choices, "auto_choice": auto_choice}
    return turns.resolve_turn(**_TURN.parse(request))


def deal(
    players: Sequence[str],
    rules: Rules | None = None,
    *,
    seed: int | None = None,
    picks: Sequence[int] = (),
) -> Deal:
    """Deal a game's first round. In a draft, call again with one more pick while `pending`."""
    request = {"players": players, "rules": rules, "seed": seed, "picks": picks}
    return handlers.deal(_DEAL.parse(request))


def deal_next(previous: State, *, seed: int | None = None, picks: Sequence[int] = ()) -> Deal:
    """Deal the round after the one that `previous` ended."""
    return handlers.deal(_DEAL.parse({"previous": previous, "seed": seed, "picks": picks}))
