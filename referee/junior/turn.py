"""Resolving one turn of Junior."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from referee.engine.faults import Fault, Refusal, refuse, within
from referee.engine.legality import check_counts
from referee.engine.results import Option, Pending, Resolution, Step
from referee.engine.standings import leaders, standings
from referee.engine.words import count, listing
from referee.junior import legality
from referee.junior.cards import Card, find, named
from referee.junior.game import Game, seat
from referee.junior.modes import Move
from referee.junior.state import Play, State

Turn = Resolution[Card, Play, State]


def resolve_turn(state: State, play: Play) -> Turn:
    """The finished turn, or the choice of rows. Raises Refusal if it cannot happen."""
    players = state.players
    if players is None:
        players = sorted({*state.scores, *state.hands, play.player})
    game = seat(state.rules, players, all_known=state.players is not None, at="/state")
    refuse(within("/state", legality.ended_faults(game, state)))
    refuse(
        chain(
            within("/state", legality.state_faults(game, state)),
            within("/play", legality.play_faults(game, state, play)),
        )
    )
    state = replace(state, rules=game.rules, scores={**dict.fromkeys(players, 0), **state.scores})
    moves = game.mode.moves(state.rows, play.card)
    if play.row is None and len(moves) > 1:
        return _paused(game, state, play, moves)
    move = next((move for move in moves if play.row in (None, move.row)), None)
    if move is None:
        rows = listing((move.row for move in moves), "or")
        message = f"The {named(play.card)} must go to a row {game.mode.demand}: row {rows}."
        raise Refusal(Fault("illegal_choice", "/play/row", message, play.player))
    return _finished(game, state, play, move, chosen=len(moves) > 1)


def _paused(game: Game, state: State, play: Play, moves: Sequence[Move]) -> Turn:
    best_first = sorted(moves, key=lambda move: len(move.taken), reverse=game.most_wins)
    options = [Option(replace(play, row=m.row), m.taken, len(m.taken)) for m in best_first]
    over = game.is_over(state.turns_played, state.draw_pile)
    return Resolution(
        status="choice_required",
        steps=[],
        pending=Pending(play.player, play.card, "row", state.rows, None, options),
        penalties={},
        state=state,
        round_over=over,
        game_over=over,
        standings=standings(state.scores, most_wins=game.most_wins),
        winners=[],
        next_player=play.player if state.players else None,
        notes=[],
    )


def _finished(game: Game, state: State, play: Play, move: Move, *, chosen: bool) -> Turn:
    player, points = play.player, len(move.taken)
    taking = f": {player} takes {count(points, 'card')}" if points else ""
    step = Step(
        player=player,
        card=play.card,
        row=move.row,
        side=None if move.rule == "no_row" else "right",
        rule=move.rule,
        taken=move.taken,
        kept=(),
        points=points,
        chosen_by="player" if chosen else None,
        row_after=move.row_after,
        marker=None,
        text=f"{player}'s {named(play.card)} {move.why}{taking}.",
    )
    after = replace(
        state,
        rows=(*state.rows[: move.row - 1], move.row_after, *state.rows[move.row :]),
        turns_played=None if state.turns_played is None else state.turns_played + 1,
        scores={**state.scores, player: state.scores[player] + points},
        hands=_hands_after(game, state, play),
        draw_pile=None if state.draw_pile is None else state.draw_pile[1:],
    )
    check_counts(after.scores.values(), "/state")
    over = game.is_over(after.turns_played, after.draw_pile)
    ranking = standings(after.scores, most_wins=game.most_wins)
    seats = state.players
    return Resolution(
        status="resolved",
        steps=[step],
        pending=None,
        penalties={**dict.fromkeys(state.scores, 0), player: points},
        state=after,
        round_over=over,
        game_over=over,
        standings=ranking,
        winners=leaders(ranking) if over else [],
        next_player=seats[(seats.index(player) + 1) % len(seats)] if seats and not over else None,
        notes=[],
    )


def _hands_after(game: Game, state: State, play: Play) -> dict[str, Sequence[Card]]:
    hands = dict(state.hands)
    if hand := list(hands.get(play.player, ())):
        hand.pop(find(play.card, hand) or 0)
        hands[play.player] = (*hand, *(state.draw_pile or ())[:1])
        if state.draw_pile is None and game.most_to_draw(state.turns_played):
            del hands[play.player]  # It may have gained a card that we have not seen.
    return hands
