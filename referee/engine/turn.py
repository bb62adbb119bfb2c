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
from referee.engine.step import Outcome, Pause, advance, pause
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
    """A finished turn with the next state, or a paused one with the state that was sent."""

    game: Game
    state: State
    marker_before: Marker | None
    events: Sequence[Event]
    pause: Pause | None
    penalties: Mapping[str, int]
    round_over: bool | None

    @property
    def game_over(self) -> bool | None:
        """The end is tested only when a round is complete, and only if the table is known."""
        verdict = self.game.is_over(self.state.round, self.state.scores)
        if self.round_over is None or verdict is None or len(self.state.scores) < 2:
            return None
        return self.round_over and verdict

    @property
    def next_player(self) -> str | None:
        state = self.state
        leader = moves.leader(self.game, state.players, state.round, state.turns_played)
        return None if leader is None or self.game_over else leader


def rule_on_turn(
    state: State, plays: Sequence[Play], choices: Sequence[Choice] = (), auto_choice: bool = False
) -> Ruling:
    """Raises Refusal if the turn cannot happen."""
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
        outcome = advance(game, position, plays, choices, choose, events)
    except Pause as paused:
        return Ruling(game, state, state.marker, events, paused, {}, game.round_is_over(position))
    penalties = dict(zip(position.players, outcome.points, strict=True))
    after = _state_after(game, state, plays, outcome, penalties)
    return Ruling(game, after, state.marker, events, None, penalties, outcome.round_over)


def _check(
    game: Game, state: State, position: Position, plays: Sequence[Play], choices: Sequence[Choice]
) -> None:
    in_state = list(state_faults(game, state))
    ended = list(ended_faults(game, state, position))
    if ended:  # Whatever is played now is wrong for that one reason.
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
    """What can still be checked when the players are wrong. With wrong rules, nothing can."""
    try:
        game = set_up(state.rules, 0, all_known=False)
    except Refusal:
        return
    yield from within("/state", row_faults(game, replace(state, marker=None, turns_played=None)))
    yield from _card_faults(game, state, plays)


def _state_after(
    game: Game, state: State, plays: Sequence[Play], outcome: Outcome, penalties: Mapping[str, int]
) -> State:
    position, taken = outcome.position, dict(state.taken)
    for player, pile, _ in outcome.takes:
        if pile:
            taken[player] = (*taken.get(player, ()), *pile)
    # Without the players, whoever is not among the plays gave up a card unseen.
    known, hands = state.players or {play.player for play in plays}, position.known_hands()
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
