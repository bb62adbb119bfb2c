"""Ruling on a turn from a caller's state: check it, play it, say where that leaves the game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from referee.engine import moves
from referee.engine.card_groups import card_faults, play_group, swap_group
from referee.engine.events import Event
from referee.engine.faults import Fault, Refusal, refuse, within
from referee.engine.game import Game, set_up
from referee.engine.position import Position
from referee.engine.state import Choice, Marker, Play, State
from referee.engine.step import Pause, TurnResult, advance, pause
from referee.engine.table import first_offer
from referee.engine.validation.plays import choice_faults, hand_play_faults, play_faults
from referee.engine.validation.states import (
    check_counts,
    completed_state,
    ended_faults,
    row_faults,
    seat_players,
    state_faults,
    state_groups,
)


@dataclass
class Ruling:
    """The ruling on a turn, before it is put into words.

    If the turn is finished, `state` is the next state. If it stopped at a `pause`, `state` is the
    one that was sent.
    """

    game: Game
    state: State
    marker_before: Marker | None
    events: Sequence[Event]
    pause: Pause | None
    penalties: Mapping[str, int]
    round_over: bool | None

    @property
    def game_over(self) -> bool | None:
        """Whether the game is over, or None if the state says too little to tell."""
        ends_game = self.game.is_over(self.state.round, self.state.scores)
        if self.round_over is None or ends_game is None or len(self.state.scores) < 2:
            return None
        return self.round_over and ends_game

    @property
    def next_player(self) -> str | None:
        """Who plays first in the next turn, in variants where that matters."""
        state = self.state
        leader = moves.leader(self.game, state.players, state.round, state.turns_played)
        return None if leader is None or self.game_over else leader


def rule_on_turn(
    state: State, plays: Sequence[Play], choices: Sequence[Choice] = (), auto_choice: bool = False
) -> Ruling:
    """Check a caller's state and plays, and play the turn. Raises Refusal if it cannot happen.

    With `auto_choice`, an open question gets its first offer instead of pausing the turn.
    """
    players = state.players
    if players is None:
        players = sorted({*state.names(), *(play.player for play in plays)})
    try:
        game = seat_players(state.rules, players, all_known=state.players is not None, at="/state")
    except Refusal as refusal:
        raise Refusal(*refusal.faults, *_faults_at_any_table(state, plays)) from None
    state = completed_state(game, state, players)
    position = game.position(state)
    _check(game, state, position, plays, choices)
    events: list[Event] = []
    choose = first_offer if auto_choice else pause
    try:
        result = advance(game, position, plays, choices, choose, events)
    except Pause as paused:
        return Ruling(game, state, state.marker, events, paused, {}, game.round_is_over(position))
    penalties = dict(zip(position.players, result.points, strict=True))
    after = _state_after(game, state, plays, result, penalties)
    return Ruling(game, after, state.marker, events, None, penalties, result.round_over)


def _check(
    game: Game, state: State, position: Position, plays: Sequence[Play], choices: Sequence[Choice]
) -> None:
    """Raise a Refusal with everything that is wrong with the state, the plays and the choices."""
    in_state = list(state_faults(game, state))
    ended = list(ended_faults(game, state, position))
    if ended:  # No turn can be played at all, so the plays are not worth checking.
        refuse(within("/state", in_state + ended))
    due = moves.movers(game, state.players, state.round, state.turns_played)
    refuse(
        chain(
            within("/state", in_state),
            _card_faults(game, state, plays, choices),
            play_faults(game, state.players, due, plays),
            hand_play_faults(state.hands, plays),
            choice_faults(state.players, plays, choices),
        )
    )


def _card_faults(
    game: Game, state: State, plays: Sequence[Play], choices: Sequence[Choice] = ()
) -> Iterator[Fault]:
    groups = [*state_groups(game, state, "state"), play_group(state.hands, plays, "plays")]
    if cards_placed := game.rulebook.cards_placed:
        groups.append(swap_group(state.hands, plays, cards_placed(plays, choices), "choices"))
    return card_faults(game, groups)


def _faults_at_any_table(state: State, plays: Sequence[Play]) -> Iterator[Fault]:
    """Find the faults that do not depend on who plays, for a state whose players are wrong."""
    try:
        game = set_up(state.rules, 0, all_known=False)
    except Refusal:
        return
    yield from within("/state", row_faults(game, replace(state, marker=None, turns_played=None)))
    yield from _card_faults(game, state, plays)


def _state_after(
    game: Game,
    state: State,
    plays: Sequence[Play],
    result: TurnResult,
    penalties: Mapping[str, int],
) -> State:
    """Build the state to send back after a finished turn."""
    position, taken = result.position, dict(state.taken)
    for player, pile, _ in result.takes:
        if pile:
            taken[player] = (*taken.get(player, ()), *pile)
    # If the state lists no players, the plays may be only some of the turn's. Anybody else played
    # a card that we did not see, so their hand is no longer known.
    known = state.players or {play.player for play in plays}
    hands = position.known_hands()
    scores = {player: score + penalties[player] for player, score in state.scores.items()}
    check_counts([*scores.values(), position.turns_played or 0], "/state")
    return State(
        rules=state.rules,
        rows=position.rows,
        players=state.players,
        round=state.round,
        turns_played=position.turns_played,
        scores=scores,
        hands={player: hands[player] for player in state.hands if player in known},
        taken=taken,
        marker=position.marker,
        picks=state.picks,
        **game.extra_field(position.players, position.extras),
    )
