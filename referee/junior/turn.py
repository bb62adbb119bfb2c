"""Ruling on one turn of Junior from a caller's state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from referee.engine.faults import Refusal, refuse, within
from referee.engine.validation.states import check_counts
from referee.junior import validation
from referee.junior.game import Game, seat
from referee.junior.modes import Landing
from referee.junior.state import Play, State
from referee.junior.step import Placed, advance, landings


@dataclass
class Ruling:
    """The ruling on a turn.

    Either the card was `placed`, and `state` is the next state. Or its player must choose among the
    rows `on_offer`, and `state` is the one that was sent.
    """

    game: Game
    state: State
    placed: Placed | None = None
    on_offer: Sequence[Landing] = ()


def rule_on_turn(state: State, play: Play) -> Ruling:
    """Check a caller's state and play, and place the card. Raises Refusal if it cannot happen."""
    players = state.players
    if players is None:
        players = sorted({*state.scores, *state.hands, play.player})
    game = seat(state.rules, players, all_known=state.players is not None, at="/state")
    refuse(within("/state", validation.ended_faults(game, state)))
    refuse(
        chain(
            within("/state", validation.state_faults(game, state)),
            within("/play", validation.play_faults(game, state, play)),
        )
    )
    state = replace(state, rules=game.rules, scores={**dict.fromkeys(players, 0), **state.scores})
    if play.row is None and len(on_offer := landings(game, state, play.card)) > 1:
        return Ruling(game, state, on_offer=on_offer)
    try:
        after, placed = advance(game, state, play)
    except Refusal as refusal:
        raise Refusal(*within("/play", refusal.faults)) from None
    check_counts(after.scores.values(), "/state")
    return Ruling(game, after, placed)
