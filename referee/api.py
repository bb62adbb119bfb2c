"""The referee in-process. Arguments are checked by the same schemas as requests over HTTP."""

from collections.abc import Sequence

from referee.engine.deal import Deal
from referee.engine.state import Choice, Play, Rules, State
from referee.wire.language import speaking
from referee.wire.operations.play import DEAL, RESOLVE_TURN
from referee.words.languages import ENGLISH, translated
from referee.words.turn import Turn


def resolve_turn(
    state: State,
    plays: Sequence[Play],
    choices: Sequence[Choice] = (),
    *,
    auto_choice: bool = False,
    language: str = ENGLISH,
) -> Turn:
    """Place the revealed cards. Raises Refusal if the turn cannot happen.

    If the result has `pending`, call again with one of its options' `choice` added to `choices`.
    """
    request = {"state": state, "plays": plays, "choices": choices, "auto_choice": auto_choice}
    with speaking(language) as language:
        turn: Turn = RESOLVE_TURN(request)
    # Only these hold sentences, and the rest is not worth copying.
    for step in turn.steps:
        step.text = translated(step.text, language)
    turn.pending, turn.notes = translated((turn.pending, turn.notes), language)
    return turn


def deal(
    players: Sequence[str],
    rules: Rules | None = None,
    *,
    seed: int | None = None,
    picks: Sequence[int] = (),
    language: str = ENGLISH,
) -> Deal:
    """Deal a game's first round. In a draft, call again with one more pick while `pending`."""
    with speaking(language):
        dealt: Deal = DEAL({"players": players, "rules": rules, "seed": seed, "picks": picks})
    return dealt


def deal_next(
    previous: State, *, seed: int | None = None, picks: Sequence[int] = (), language: str = ENGLISH
) -> Deal:
    """Deal the round after the one that `previous` ended."""
    with speaking(language):
        dealt: Deal = DEAL({"previous": previous, "seed": seed, "picks": picks})
    return dealt
