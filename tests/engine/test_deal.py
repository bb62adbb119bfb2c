from hashlib import sha256

import pytest

from referee.wire.operations.play import DEAL
from referee.wire.operations.reference import LIST_CARDS
from tests.support.calls import call, refused
from tests.support.games import NAMES
from tests.support.naive import HEADS

THREE = NAMES[:3]
ROWS = [[10], [20], [30], [40]]


def ended(variant=None, **state):
    rules = {"variants": [variant] if variant else [], "hand_size": 2}
    return {"rules": rules, "rows": ROWS, "players": THREE, "turns_played": 2, **state}


def test_the_deck_holds_171_bullheads():
    cards = call(LIST_CARDS)["cards"]
    assert {card["card"]: card["bullheads"] for card in cards} == HEADS
    assert sum(HEADS.values()) == 171


@pytest.mark.parametrize(
    ("query", "size", "lowest", "highest"),
    [
        ({"variants": "tactics", "players": 4}, 44, 1, 44),
        ({"variants": "tactics"}, 104, 1, 104),
        ({"variants": "logic,nifty", "players": 2}, 32, 1, 32),
        ({"variants": "open"}, 103, 2, 104),
        ({"variants": "double"}, 208, 1, 104),
        ({"variants": "doublets"}, 113, 1, 104),
    ],
)
def test_the_deck_in_use(query, size, lowest, highest):
    cards = call(LIST_CARDS, **query)["cards"]
    assert sum(card["copies"] for card in cards) == size
    assert (cards[0]["card"], cards[-1]["card"]) == (lowest, highest)


def test_the_shuffle_is_the_documented_one():
    deck = sorted(range(1, 105), key=lambda n: sha256(f"77:2:{n}".encode()).hexdigest())
    state = call(DEAL, {"previous": ended(scores={"Bob": 9}), "seed": 77})["state"]
    assert state["hands"] == {p: sorted(deck[2 * s : 2 * s + 2]) for s, p in enumerate(THREE)}
    assert state["rows"] == [[card] for card in deck[6:10]]
    assert (state["round"], state["scores"]) == (2, {"Ann": 0, "Bob": 9, "Cat": 0})


def test_a_deal_without_a_seed_returns_the_one_it_drew():
    dealt = call(DEAL, {"players": THREE})
    assert call(DEAL, {"players": THREE, "seed": dealt["seed"]}) == dealt
    assert call(DEAL, {"players": THREE})["seed"] != dealt["seed"]


def test_twin_starters_stack_and_another_card_is_turned_up():
    request = {"players": THREE, "rules": {"variants": ["double"]}}
    tables = [call(DEAL, {**request, "seed": seed})["state"]["rows"] for seed in range(300)]
    assert any(len(row) == 2 for rows in tables for row in rows)
    assert all([len(set(row)) for row in rows] == [1] * 4 for rows in tables)
    assert all(len({row[0] for row in rows}) == 4 for rows in tables)


def test_the_second_player_picks_first_in_round_two_of_logic():
    request = {"previous": ended("logic", rows=[[1], [2], [3], [4]])}
    pending = call(DEAL, {**request, "picks": [9]})["pending"]
    assert pending == {"player": "Cat", "cards": [1, 2, 3, 4, 5, 6, 7, 8, 10]}
    state = call(DEAL, {**request, "picks": [9, 1, 5, 7, 2, 10]})["state"]
    assert state["hands"] == {"Bob": [7, 9], "Cat": [1, 2], "Ann": [5, 10]}
    assert (state["rows"], state["picks"]) == ([[3], [4], [6], [8]], None)


def test_a_tournament_passes_the_hands_clockwise_and_keeps_the_starters():
    picks, rules = [9, 1, 5, 7, 2, 10], {"variants": ["tournament"], "hand_size": 2}
    first = call(DEAL, {"players": THREE, "rules": rules, "picks": picks})["state"]
    assert first["hands"] == {"Ann": [7, 9], "Bob": [1, 2], "Cat": [5, 10]}
    previous = ended("tournament", rows=first["rows"], picks=picks, scores={"Ann": 500})
    second = call(DEAL, {"previous": previous})["state"]
    assert second["hands"] == {"Bob": [7, 9], "Cat": [1, 2], "Ann": [5, 10]}
    assert second["rows"] == first["rows"]


LOGIC = {"players": THREE, "rules": {"variants": ["logic"], "hand_size": 1}}
SMALL = [[1], [2], [3], [4]]


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ({}, ("player_count", "/players")),
        ({"players": ["Ann"]}, ("player_count", "/players")),
        ({"players": NAMES, "rules": {"hand_size": 11}}, ("player_count", "/players")),
        ({"players": NAMES[:8], "rules": {"variants": ["hand"]}}, ("player_count", "/players")),
        (
            {"players": NAMES[:6], "rules": {"variants": ["doublets"], "hand_size": 18}},
            ("player_count", "/players"),
        ),
        ({"players": THREE, "picks": [1]}, ("unneeded_choice", "/picks/0")),
        ({**LOGIC, "picks": [1, 1]}, ("duplicate_card", "/picks/1")),
        ({**LOGIC, "picks": [8]}, ("card_not_in_deck", "/picks/0")),
        ({**LOGIC, "picks": [1, 2, 3, 4]}, ("unneeded_choice", "/picks/3")),
        ({"previous": ended(), "players": THREE}, ("inconsistent_state", "/players")),
        ({"previous": ended(players=None)}, ("inconsistent_state", "/previous/players")),
        ({"previous": ended(turns_played=1)}, ("round_incomplete", "/previous/turns_played")),
        ({"previous": ended(turns_played=3)}, ("inconsistent_state", "/previous/turns_played")),
        ({"previous": ended(scores={"Ann": 66})}, ("game_over", "/previous/scores")),
        ({"previous": ended("tournament", rows=SMALL)}, ("inconsistent_state", "/previous/picks")),
    ],
)
def test_an_impossible_deal(body, fault):
    assert refused(DEAL, body) == [fault]
