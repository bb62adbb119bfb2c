"""Starting a round at a real table: people have dealt the cards, and only the rows are known."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from referee.engine import moves
from referee.engine.card_groups import card_faults, row_group
from referee.engine.deal import Deal, finished_round
from referee.engine.faults import Fault, Refusal, refuse
from referee.engine.game import Game
from referee.engine.state import Rows, Rules, State
from referee.engine.validation.states import completed_state, row_faults, seat_players
from referee.text.phrases import say


def start_first(players: Sequence[str], rules: Rules, rows: Rows) -> Deal:
    """Start a game's first round from the starters as they lie."""
    return _start(seat_players(rules, players), dict.fromkeys(players, 0), 1, rows)


def start_next(previous: State, rows: Rows) -> Deal:
    """Start the round after the one that `previous` ended, from the starters as they lie."""
    game, previous = finished_round(previous)
    return _start(game, previous.scores, previous.round + 1, rows)


def _start(game: Game, scores: Mapping[str, int], round_number: int, rows: Rows) -> Deal:
    if game.rulebook.hands_grow:
        message = say(
            "With these rules, the end of a round and its points depend on the hands, "
            "so a game cannot be followed from the rows alone."
        )
        raise Refusal(Fault("incompatible_rules", "/rows", message))
    players = tuple(scores)
    state = State(
        rules=game.rules,
        rows=rows,
        players=players,
        round=round_number,
        turns_played=0,
        scores=scores,
        taken=dict.fromkeys(players, ()),
    )
    refuse(chain(row_faults(game, state), card_faults(game, [row_group(rows, "rows")])))
    state = completed_state(game, state, players)  # This sets the marker up.
    state = replace(state, **game.extra_field(players, game.position(state).extras))
    return Deal("resolved", None, state, None, moves.leader(game, players, round_number, 0))
