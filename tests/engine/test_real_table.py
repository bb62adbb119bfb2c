"""A physical game, followed from its starters to its winners without any hand."""

import pytest

from referee.wire.operations.play import DEAL, RESOLVE_TURN
from tests.support.calls import call, refused
from tests.support.games import COMBINATIONS, play_game

NEED_HANDS = ["hand", "x_nimmt"]
ROWS = [[12], [37], [43], [58]]
PLAYERS = ["Ann", "Bob"]


@pytest.mark.parametrize(
    "variants", [one for one in COMBINATIONS if not {*one} & {*NEED_HANDS}], ids="+".join
)
def test_a_game_needs_no_bookkeeping_in_the_client(variants):
    """The client sends only what it sees of a game that was played with every hand known."""
    game = play_game({"variants": variants, "hand_size": 4, "target": 20}, 3, seed=6)
    start = {"players": game.players, "rules": game.rules}
    for turns in game.rounds:
        opening = turns[0].request["state"]
        dealt = call(DEAL, {**start, "rows": opening["rows"]})
        state = dealt["state"]
        assert (dealt["seed"], state["hands"]) == (None, {})
        assert state["marker"] == opening["marker"]
        for turn in turns:
            answer = call(RESOLVE_TURN, {**turn.request, "state": state})
            state = answer["state"]
            for field in "penalties", "round_over", "game_over", "winners", "next_player":
                assert answer[field] == turn.answer[field]
        start = {"previous": state}
    assert answer["winners"]
    assert refused(DEAL, {**start, "rows": opening["rows"]})[0][0] == "game_over"


def test_the_next_round_keeps_the_scores_and_empties_the_piles():
    previous = {
        "players": PLAYERS,
        "rules": {"variants": ["open"]},
        "rows": [[5], [6], [7], [8]],
        "turns_played": 10,
        "scores": {"Ann": 1},
        "taken": {"Ann": [12]},
    }
    dealt = call(DEAL, {"previous": previous, "rows": ROWS})
    state = dealt["state"]
    assert (state["round"], state["turns_played"], state["rows"]) == (2, 0, ROWS)
    assert (state["scores"], state["taken"]) == ({"Ann": 1, "Bob": 0}, {"Ann": [], "Bob": []})
    assert dealt["next_player"] == call(DEAL, {"previous": previous, "seed": 6})["next_player"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"rows": ROWS[:3]}, ("inconsistent_state", "/rows")),
        ({"rows": [[12, 13], *ROWS[1:]]}, ("inconsistent_state", "/rows/0")),
        ({"rows": [[37], *ROWS[1:]]}, ("duplicate_card", "/rows/1/0")),
        (
            {"rules": {"variants": ["tactics"]}, "rows": [[1], [2], [3], [25]]},
            ("card_not_in_deck", "/rows/3/0"),
        ),
        ({"seed": 0}, ("inconsistent_state", "/seed")),
        ({"picks": [5]}, ("inconsistent_state", "/picks")),
        ({"players": None}, ("player_count", "/players")),
        *(
            ({"rules": {"variants": [name]}}, ("incompatible_rules", "/rows"))
            for name in NEED_HANDS
        ),
    ],
)
def test_a_table_that_cannot_start_a_round_is_refused(change, fault):
    assert refused(DEAL, {"players": PLAYERS, "rows": ROWS, **change}) == [fault]


def test_an_unfinished_round_cannot_be_followed_by_another():
    previous = {"players": PLAYERS, "rows": ROWS, "turns_played": 9}
    assert refused(DEAL, {"previous": previous, "rows": ROWS}) == [
        ("round_incomplete", "/previous/turns_played")
    ]
