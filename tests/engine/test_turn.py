"""Rules and rulings that the worked turns do not reach."""

import pytest

from referee.wire.operations.play import RESOLVE_TURN
from tests.support.calls import call, plays, refused, resolve, turn_request

ROWS = [[10], [20], [30], [40]]
FULL = [[1, 2, 3, 4, 5], [50], [60], [70]]
TWO = ["Ann", "Bob"]
BOTH = plays(Ann=11, Bob=21)


def options(answer):
    return [(option["choice"], option["points"]) for option in answer["pending"]["options"]]


def hand_turn(played, hands, *, turns_played=14, rows=FULL, **more):
    state = {"players": TWO, "hands": hands, "turns_played": turns_played, **more}
    return turn_request(rows, played, "hand", **state)


@pytest.mark.parametrize(
    ("state", "fault"),
    [
        ({"players": ["Ann", "Bob", "Ann"]}, ("duplicate_player", "/state/players/2")),
        ({"players": list("ABCDEFGHIJK")}, ("player_count", "/state/players")),
        ({"players": TWO, "scores": {"a/b~": 1}}, ("unknown_player", "/state/scores/a~1b~0")),
        ({"hands": {"Ann": [11], "Bob": [21, 22]}}, ("inconsistent_state", "/state/hands/Bob")),
        ({"hands": {"Ann": [11]}, "turns_played": 3}, ("inconsistent_state", "/state/hands/Ann")),
        (
            {"hands": {"Ann": [11, *range(50, 60)], "Bob": [21]}},
            ("inconsistent_state", "/state/hands/Ann"),
        ),
        ({"marker": {"row": 1}}, ("inconsistent_state", "/state/marker")),
        ({"picks": [1]}, ("inconsistent_state", "/state/picks")),
        ({"turns_played": 0, "scores": {"Ann": 66}}, ("game_over", "/state/scores")),
        ({"round": 3, "rules": {"round_count": 2}}, ("game_over", "/state/round")),
        ({"hands": {"Ann": []}}, ("round_over", "/state/turns_played")),
        (
            {"rules": {"variants": ["mountain"]}, "marker": {"row": 1, "direction": "up"}},
            ("inconsistent_state", "/state/marker/direction"),
        ),
        (
            {"rules": {"variants": ["nifty"], "hand_size": 9}},
            ("incompatible_rules", "/state/rules/hand_size"),
        ),
        (
            {"rules": {"variants": ["open", "logic"]}},
            ("incompatible_rules", "/state/rules/variants/1"),
        ),
        (
            {"rules": {"variants": ["tournament"]}, "players": TWO, "round": 3},
            ("game_over", "/state/round"),
        ),
    ],
)
def test_an_impossible_state(state, fault):
    assert refused(RESOLVE_TURN, turn_request(ROWS, BOTH, **state)) == [fault]


def test_independent_faults_come_at_once():
    request = turn_request([[12, 10], [20], [30], [40]], plays(Ann=20, Zed=5), players=TWO)
    assert set(refused(RESOLVE_TURN, request)) == {
        ("row_not_ascending", "/state/rows/0"),
        ("duplicate_card", "/plays/0/card"),
        ("unknown_player", "/plays/1/player"),
        ("missing_play", "/plays"),
    }


def test_wrong_players_do_not_hide_a_wrong_table():
    request = turn_request([[12, 10], [20], [20], [40]], BOTH, players=[*TWO, "Ann"])
    codes = [code for code, _ in refused(RESOLVE_TURN, request)]
    assert codes == ["duplicate_player", "row_not_ascending", "duplicate_card"]


@pytest.mark.parametrize("answers", [{}, {"row": 1, "first": 3}])
def test_a_choice_has_exactly_one_answer(answers):
    request = turn_request(ROWS, plays(Ann=3), choices=[{"player": "Ann", **answers}])
    assert refused(RESOLVE_TURN, request) == [("illegal_choice", "/choices/0")]


def test_a_choice_under_a_misspelt_name_is_refused_and_not_waited_out():
    request = turn_request(ROWS, plays(Ann=3), choices=[{"player": "ann", "row": 1}])
    assert refused(RESOLVE_TURN, request) == [("unneeded_choice", "/choices/0")]


def test_a_score_never_passes_what_can_be_sent_back():
    request = turn_request(FULL, plays(Ann=6), scores={"Ann": 1_000_000})
    assert refused(RESOLVE_TURN, request) == [("inconsistent_state", "/state")]


def test_a_pause_returns_the_state_completed_and_the_table_so_far():
    rows = [[2, 3, 4, 5, 6], [10, 15], [50], [60]]
    answer = resolve(rows, plays(Bob=1, Ann=30), "professional", turns_played=4)
    assert answer["state"]["rows"] == [[1], [10, 15, 30], [50], [60]]
    answer = resolve(rows, plays(Bob=1, Ann=55), "professional", turns_played=4)
    assert answer["pending"]["rows"] == [[1], [10, 15], [50], [60]]
    assert (answer["state"]["rows"], answer["state"]["scores"]) == (rows, {"Ann": 0, "Bob": 0})
    assert (answer["penalties"], answer["round_over"], answer["game_over"]) == ({}, False, False)


def test_without_players_the_unknown_stays_null():
    assert resolve(ROWS, plays(Ann=11), turns_played=9)["game_over"] is None
    assert resolve(ROWS, BOTH, "tournament", turns_played=9)["game_over"] is None
    assert resolve(ROWS, BOTH, "open", turns_played=0)["next_player"] is None
    assert resolve(ROWS, plays(Ann=104), "tactics")["state"]["players"] is None


def test_the_hand_of_someone_whose_card_was_not_seen_is_no_longer_known():
    answer = resolve(ROWS, plays(Ann=11), hands={"Ann": [11, 12], "Bob": [21, 22]})
    assert answer["state"]["hands"] == {"Ann": [12]}
    assert call(RESOLVE_TURN, {"state": answer["state"], "plays": plays(Ann=12)})["round_over"]


def test_the_lead_in_open_carries_on_across_rounds():
    state = {"players": ["Ann", "Bob", "Cat"], "round": 2, "turns_played": 0}
    assert resolve(ROWS, plays(Ann=11, Bob=21, Cat=31), "open", **state)["next_player"] == "Cat"


def test_even_odd_lets_a_card_with_no_row_take_the_marked_one():
    choices = [{"player": "Ann", "row": 1}]
    answer = resolve(ROWS, plays(Ann=11), "even_odd", turns_played=0, choices=choices)
    assert answer["steps"][0]["rule"] == "no_row"
    assert answer["state"]["marker"] == {"row": 2, "direction": None}


def test_the_cow_fills_a_place_in_its_row():
    request = turn_request(FULL, plays(Ann=51), "jumping_cow", marker={"row": 1})
    assert refused(RESOLVE_TURN, request) == [("row_too_long", "/state/rows/0")]


def test_nifty_uses_a_players_unnamed_choices_in_order():
    choices = [{"player": "Ann", **answer} for answer in ({"first": 5}, {"row": 3}, {"row": 2})]
    answer = resolve(ROWS, plays(Ann=[3, 5]), "nifty", choices=choices)
    assert answer["state"]["rows"] == [[10], [3], [5], [40]]


def test_a_twin_never_takes_a_full_row():
    answer = resolve(FULL, plays(Ann=5), "double")
    assert (answer["state"]["rows"][0], answer["penalties"]) == ([1, 2, 3, 4, 5, 5], {"Ann": 0})


def test_the_twin_listed_first_chooses_and_holds_the_cards():
    state = {"players": ["Bob", "Ann"]}
    assert resolve(ROWS, plays(Ann=3, Bob=3), "double", **state)["pending"]["player"] == "Bob"
    choices = [{"player": "Bob", "row": 4}]
    answer = resolve(ROWS, plays(Ann=3, Bob=3), "double", choices=choices, **state)
    assert (answer["state"]["taken"], answer["penalties"]) == ({"Bob": [40]}, {"Bob": 2, "Ann": 2})


def test_twins_cannot_end_two_rows():
    request = turn_request([[10], [5, 10], [30], [40]], plays(Ann=50), "double")
    assert refused(RESOLVE_TURN, request) == [("inconsistent_state", "/state/rows/1")]


def test_a_hand_never_grows_past_sixteen():
    hands = {"Ann": [6, *range(80, 95)], "Bob": [51]}
    kept = [([], 6), ([1], 5), ([2], 5), ([3], 5), ([4], 5), ([5], 4)]
    assert options(call(RESOLVE_TURN, hand_turn(plays(Ann=6), hands))) == [
        ({"player": "Ann", "card": 6, "keep": cards}, points) for cards, points in kept
    ]
    greedy = hand_turn(plays(Ann=6), hands, choices=[{"player": "Ann", "keep": [1, 2]}])
    assert refused(RESOLVE_TURN, greedy) == [("illegal_choice", "/choices/0/keep")]


def test_a_card_just_picked_up_cannot_be_the_second():
    request = hand_turn(plays(Ann=[6, 5]), {"Ann": [6, 80], "Bob": [51]})
    assert refused(RESOLVE_TURN, request) == [("card_not_in_hand", "/plays/1/card")]


def test_hand_ends_only_when_all_have_had_equally_many_turns():
    answer = call(RESOLVE_TURN, hand_turn(plays(Ann=80), {"Ann": [80], "Bob": [51, 52]}))
    assert (answer["game_over"], answer["next_player"]) == (False, "Bob")
    answer = call(RESOLVE_TURN, {"state": answer["state"], "plays": plays(Bob=51)})
    assert (answer["winners"], answer["penalties"]) == (["Ann"], {"Ann": 0, "Bob": 2})
    again = {"state": answer["state"], "plays": plays(Bob=52)}
    assert refused(RESOLVE_TURN, again) == [("game_over", "/state/turns_played")]


@pytest.mark.parametrize(("pile", "over"), [(20, False), (21, True)])
def test_hand_ends_with_more_than_twenty_cards_in_a_pile(pile, over):
    hands, taken = {"Ann": [80], "Bob": [51, 52]}, {"Ann": list(range(10, 10 + pile))}
    request = hand_turn(plays(Bob=51), hands, turns_played=15, taken=taken)
    assert call(RESOLVE_TURN, request)["game_over"] is over
