"""`import referee`."""

import subprocess
import sys
from dataclasses import fields

import pytest

import referee
import referee.api
from referee import Choice, Play, Rules, State
from tests.support.servers import ROOT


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
    code = "import referee, sys; referee.Match; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "referee.engine.turn" in modules
    assert not {"flask", "werkzeug", "gevent"} & set(modules)


def test_answers_are_plain_text_in_the_language_asked_for():
    state, plays = State(rows=[[1], [2], [3], [4]]), [Play("Ann", 5)]
    english, german = (referee.resolve_turn(state, plays, language=to) for to in ("en", "de-AT"))
    assert (type(english.steps[0].text), "Reihe 4" in german.steps[0].text) == (str, True)
    with pytest.raises(referee.Refusal, match="Reihe 4"):
        referee.resolve_turn(state, [Play("Ann", 4)], language="de")
    with pytest.raises(referee.Refusal, match="en, de, fr, nb"):
        referee.deal(["Ann", "Bob"], language="sv")


def test_a_file_is_checked_with_its_settings():
    checked = referee.check_file("Round,Ann,Bob\n1,12,7\n2,5,18\nTotal,17,25\n", target=20)
    assert [game.winners for game in checked.games] == [["Ann"]]


def test_advice_and_bullheads():
    rows = [[1, 2, 3, 4, 5], [50], [60], [70]]
    state = State(rows=rows, players=["Ann", "Bob"], hands={"Ann": [6]})
    assert referee.advise(state, "Ann", samples=3).options[0].expected_points == 6
    assert sum(map(referee.bullheads, range(1, 105))) == 171
    with pytest.raises(referee.Refusal):
        referee.bullheads(105)


def test_every_public_name_loads_and_is_documented():
    text = (ROOT / "docs" / "python.md").read_text()
    assert referee.__all__ == referee.api.__all__
    assert [name for name in referee.__all__ if f"`{name}" not in text] == []


RELEASED_FIELDS = {
    "Advice": "seed samples options",
    "CheckedFile": "kind games players notes",
    "Choice": "player card row first keep special exchange x_card",
    "Deal": "status seed state pending next_player",
    "Fault": "code pointer message player",
    "JuniorRules": "mode winner animals deck_size",
    "Marker": "row direction",
    "Move": "player card row first keep special exchange x_card cards pick animals",
    "Play": "player card",
    "Private": "hand chosen special_cards options",
    "Public": "waiting_for text round turns_played rows marker specials x_rows face_up revealed "
    "hand_sizes pile_sizes steps notes scores standings game_over winners",
    "Report": "verdict findings rules players target last_round rounds scores standings game_over "
    "ended_after_round winners as_written",
    "Rules": "variants target end_when round_count hand_size row_length scoring",
    "Special": "kind row card",
    "Specials": "stops sevens points hands draw_pile discards seed",
    "State": "rules rows players round turns_played scores hands taken marker picks specials "
    "x_rows",
    "Turn": "status steps pending penalties state round_over game_over standings winners "
    "next_player notes",
}


@pytest.mark.parametrize("name", RELEASED_FIELDS)
def test_new_fields_come_after_the_released_ones(name):
    released = RELEASED_FIELDS[name].split()
    assert [field.name for field in fields(getattr(referee, name))][: len(released)] == released
