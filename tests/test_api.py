"""`import referee`."""

import subprocess
import sys

import pytest

import referee
from referee import Choice, Play, Rules, State


def test_a_pause_is_answered_with_one_of_its_options():
    state, plays = (
        State(rows=[[30, 36], [37], [43, 44], [58, 61]]),
        [Play("Ann", 3), Play("Bob", 9)],
    )
    choice = referee.resolve_turn(state, plays).pending.options[0].choice
    assert choice == Choice("Ann", card=3, row=2)
    assert referee.resolve_turn(state, plays, [choice]).state.rows[1] == (3, 9)
    assert state.rows[1] == [37]


def test_a_game_is_played_by_feeding_states_back():
    state = referee.deal(["Ann", "Bob"], Rules(round_count=2, hand_size=1), seed=1).state
    plays = [Play(player, hand[0]) for player, hand in state.hands.items()]
    turn = referee.resolve_turn(state, plays, auto_choice=True)
    assert (turn.round_over, turn.game_over) == (True, False)
    assert referee.deal_next(turn.state, seed=1).state.round == 2


@pytest.mark.parametrize("card", [0, 105, True, "5", 5.5, float("nan"), None, [5]])
def test_arguments_are_checked_like_requests(card):
    with pytest.raises(referee.Refusal) as caught:
        referee.resolve_turn(State(rows=[[1], [2], [3], [4]]), [Play("Ann", card)])
    assert [(f.code, f.pointer) for f in caught.value.faults] == [
        ("invalid_field", "/plays/0/card")
    ]


def test_it_does_not_import_flask():
    code = "import referee, sys; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "referee.engine.turn" in modules
    assert not {"flask", "werkzeug", "gevent"} & set(modules)
