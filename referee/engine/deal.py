"""Dealing the first round of a game, or the next one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from referee.engine import moves
from referee.engine.card_groups import card_faults
from referee.engine.cards import Cards
from referee.engine.faults import Fault, Refusal, refuse, within
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.rulebook import Draft
from referee.engine.state import Rules, State
from referee.engine.validation.states import (
    check_counts,
    completed_state,
    seat_players,
    state_faults,
    state_groups,
)
from referee.text.phrases import plural, say


@dataclass
class PendingPick:
    """Whose pick a draft waits for, and the cards still face up."""

    player: str
    cards: Cards


@dataclass
class Deal:
    """A round that is ready for its first turn, or a draft that is `pending` a pick.

    >>> from referee import Rules, deal
    >>> draft = deal(["Ann", "Bob"], Rules(variants=["logic"]), picks=[9])
    >>> draft.status, draft.pending.player
    ('choice_required', 'Bob')
    """

    status: Literal["resolved", "choice_required"]
    # None if people dealt the cards themselves.
    seed: int | None
    state: State | None
    pending: PendingPick | None
    next_player: str | None


def deal_first(players: Sequence[str], rules: Rules, seed: int, picks: Sequence[int]) -> Deal:
    """Deal the first round of a game. Raises Refusal if the rules or the players are wrong."""
    game = seat_players(rules, players)
    return _deal(game, dict.fromkeys(players, 0), 1, seed, tuple(picks))


def deal_next(previous: State, seed: int, picks: Sequence[int]) -> Deal:
    """Deal the round after the one that `previous` ended."""
    game, previous = finished_round(previous)
    before, round_number = game.position(previous), previous.round + 1
    if not game.rulebook.passes_hands:
        return _deal(game, previous.scores, round_number, seed, tuple(picks), before)
    if picks:
        message = say("The hands were picked in round 1, and are now only passed on.")
        raise Refusal(Fault("unneeded_choice", "/picks/0", message))
    if len(previous.picks or ()) != game.cards_in_hands:
        message = say("The hands are passed on, so all the picks of round 1 are needed.")
        raise Refusal(Fault("inconsistent_state", "/previous/picks", message))
    try:
        return _deal(game, previous.scores, round_number, seed, tuple(previous.picks or ()), before)
    except Refusal as refusal:
        raise Refusal(*within("/previous", refusal.faults)) from None


def finished_round(previous: State) -> tuple[Game, State]:
    """Check that another round can follow `previous`. Return its game and its completed state."""
    players = previous.players
    if players is None:
        message = say("To deal the next round, the referee needs to know who is playing.")
        raise Refusal(Fault("inconsistent_state", "/previous/players", message))
    game = seat_players(previous.rules, players, at="/previous")
    previous = completed_state(game, previous, players)
    faults = chain(
        state_faults(game, previous),
        card_faults(game, state_groups(game, previous)),
        _progress_faults(game, previous),
    )
    refuse(within("/previous", faults))
    check_counts([previous.round + 1], "/previous/round")
    return game, previous


def _progress_faults(game: Game, state: State) -> list[Fault]:
    """Say why it is too early or too late for another round, if it is."""
    played = state.turns_played
    if not (over := game.round_is_over(game.position(state))):
        message = (
            say("It is not known whether round {round} is over.", round=state.round)
            if over is None
            else say("Round {round} is not over yet; finish it first.", round=state.round)
        )
        return [Fault("round_incomplete", "/turns_played", message)]
    if game.turn_count is not None and (played or 0) > game.turn_count:
        message = plural(
            "A round has {count} turn, not {played}.",
            "A round has {count} turns, not {played}.",
            game.turn_count,
            played=played,
        )
        return [Fault("inconsistent_state", "/turns_played", message)]
    if game.is_over(state.round, state.scores):
        message = say("The game ended after round {round}; start a new one.", round=state.round)
        return [Fault("game_over", "/scores" if game.ends_at_target else "/round", message)]
    return []


def opening(
    game: Game,
    players: tuple[str, ...],
    round_number: int,
    seed: int,
    picks: Cards,
    before: Position | None,
) -> Position | Draft:
    """Deal a round and return its first position, or the draft if it waits for a pick.

    `before` is the position in which the previous round ended, since special cards are kept.
    """
    dealt, rulebook = game.rulebook.deal(game, round_number, seed, picks), game.rulebook
    if isinstance(dealt, Draft):
        return dealt
    extras, kept = rulebook.extras, before.extras if before else None
    return Position(
        players,
        dealt.rows,
        rulebook.marker.start(dealt.rows) if rulebook.marker else None,
        0,
        tuple([tuple(sorted(hand)) for hand in dealt.hands]),
        (0,) * len(players) if rulebook.piles_end_round else (),
        extras and extras.deal(len(players), seed, round_number, kept),
    )


def _deal(
    game: Game,
    scores: Mapping[str, int],
    round_number: int,
    seed: int,
    picks: Cards,
    before: Position | None = None,
) -> Deal:
    players = tuple(scores)
    dealt = opening(game, players, round_number, seed, picks, before)
    if isinstance(dealt, Draft):
        pending = PendingPick(players[dealt.seat], dealt.cards)
        return Deal("choice_required", seed, None, pending, None)
    state = State(
        rules=game.rules,
        rows=dealt.rows,
        players=players,
        round=round_number,
        turns_played=0,
        scores=scores,
        hands=dealt.known_hands(),
        taken=dict.fromkeys(players, ()),
        marker=dealt.marker,
        picks=picks if game.rulebook.passes_hands else None,
        **game.extra_field(players, dealt.extras),
    )
    return Deal("resolved", seed, state, None, moves.leader(game, players, round_number, 0))
