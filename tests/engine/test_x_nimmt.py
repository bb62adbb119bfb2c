"""X nimmt!, worked out from its rules."""

import pytest

from referee.wire.operations.check import AUDIT, SCORE_ROUND
from referee.wire.operations.play import ADVISE, DEAL, RESOLVE_TURN
from tests.support.calls import call, findings, plays, refused, resolve, turn_request
from tests.support.games import play_game

ROWS = [[12, 20], [41], [60, 66, 70]]
RULES = {"variants": ["x_nimmt"]}


def test_a_deal_has_three_rows_and_hands_of_eight_from_a_hundred_cards():
    states = [
        call(DEAL, {"players": list("ABCD"), "rules": RULES, "seed": n})["state"] for n in range(40)
    ]
    assert {(len(s["rows"]), *map(len, s["hands"].values())) for s in states} == {(3, 8, 8, 8, 8)}
    assert max(card for s in states for hand in s["hands"].values() for card in hand) == 100


def test_the_taker_is_offered_each_card_with_what_it_breaks():
    pending = resolve(ROWS, plays(Ann=25), "x_nimmt", x_rows={"Ann": [11, 15]})["pending"]
    assert [(o["choice"]["x_card"], o["points"]) for o in pending["options"]] == [(20, 0), (12, 14)]


def test_a_step_says_where_each_taken_card_goes():
    choices = [{"player": "Ann", "x_card": 12}]
    answer = resolve(ROWS, plays(Ann=25), "x_nimmt", x_rows={"Ann": [11, 15]}, choices=choices)
    [step] = answer["steps"]
    assert (step["taken"], step["kept"], step["points"]) == ([12, 20], [20], 14)
    assert step["text"].endswith(
        "Ann takes 12 and 20. The 12 is lower than the 15 and starts a new X row; the old one goes "
        "to the X pile, where it counts double (14 bullheads). The 20 goes into the hand."
    )
    assert (answer["state"]["taken"], step["table"]["x_rows"]) == ({"Ann": [11, 15]}, {"Ann": [12]})


def test_without_every_hand_the_end_of_the_round_is_unknown():
    known = {"players": ["Ann", "Bob"], "turns_played": 7, "hands": {"Ann": [42]}}
    assert resolve(ROWS, plays(Ann=42, Bob=43), "x_nimmt", **known)["round_over"] is None


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ({"choices": [{"player": "Ann", "x_card": 41}]}, ("illegal_choice", "/choices/0/x_card")),
        ({"x_rows": {"Ann": [15, 11]}}, ("row_not_ascending", "/state/x_rows/Ann")),
        ({"x_rows": {"Bob": [41]}}, ("duplicate_card", "/state/x_rows/Bob/0")),
        ({"x_rows": {"Bob": [101]}}, ("card_not_in_deck", "/state/x_rows/Bob/0")),
        ({"rules": {"row_length": 4}}, ("incompatible_rules", "/state/rules/row_length")),
    ],
)
def test_what_cannot_be(more, fault):
    assert refused(RESOLVE_TURN, turn_request(ROWS, plays(Ann=25), "x_nimmt", **more)) == [fault]


def test_piles_count_double_and_need_the_hands():
    end = {"players": ["Ann", "Bob"], "rules": RULES, "piles": {"Ann": [11, 15], "Bob": []}}
    assert findings(call(SCORE_ROUND, end)) == [("incompatible_rules",)]
    report = call(SCORE_ROUND, {**end, "hands": {"Ann": [], "Bob": [55, 1]}})
    assert (report["verdict"], report["penalties"]) == ("consistent", {"Ann": 14, "Bob": 8})


@pytest.mark.parametrize("with_points", [True, False])
def test_a_true_record_without_hands_is_not_accused(with_points):
    game = play_game(RULES, 3, seed=2)
    record = game.record()
    for recorded in record["rounds"]:
        del recorded["hands"]
        recorded["claimed"] = recorded["claimed"] if with_points else None
    report = call(AUDIT, record)
    assert report["verdict"] == ("consistent" if with_points else "undetermined")


@pytest.mark.parametrize("variant", ["x_nimmt", "special_cards"])
def test_advice_says_that_it_does_not_serve(variant):
    state = call(DEAL, {"players": ["Ann", "Bob"], "rules": {"variants": [variant]}})["state"]
    assert refused(ADVISE, {"state": state, "player": "Ann"})[0][0] == "incompatible_rules"


def test_the_end_of_a_round_is_explained_and_then_the_next_must_be_dealt():
    known = {"players": ["Ann", "Bob"], "turns_played": 8, "hands": {"Ann": [42], "Bob": [43, 11]}}
    answer = resolve(ROWS, plays(Ann=42, Bob=43), "x_nimmt", **known)
    assert answer["steps"][-1]["text"].endswith("the cards in hand count: Ann 0, Bob 5.")
    again = {"state": answer["state"], "plays": plays(Bob=11)}
    assert refused(RESOLVE_TURN, again) == [("round_over", "/state/turns_played")]


def test_the_only_card_of_a_take_may_be_named_for_the_x_row():
    choices = [{"player": "Ann", "row": 2}, {"player": "Ann", "x_card": 41}]
    assert resolve(ROWS, plays(Ann=5), "x_nimmt", choices=choices)["state"]["x_rows"] == {
        "Ann": [41]
    }


@pytest.mark.parametrize("seed", range(4))
def test_a_true_record_from_mid_round_with_piles_and_without_x_rows_is_not_accused(seed):
    game = play_game(RULES, 3, seed)
    record = game.record()
    for recorded, turns in zip(record["rounds"], game.rounds, strict=True):
        recorded |= {"rows": turns[4].request["state"]["rows"], "turns_played": 4, "hands": None}
        recorded |= {"turns": recorded["turns"][4:], "piles": turns[-1].answer["state"]["taken"]}
    assert call(AUDIT, record)["findings"] == []


def test_an_x_pile_cannot_be_worth_more_than_the_points():
    recorded = {"piles": {"Ann": [55]}, "claimed": {"penalties": {"Ann": 13, "Bob": 3}}}
    record = {"format": 1, "players": ["Ann", "Bob"], "rules": RULES, "rounds": [recorded]}
    assert findings(call(AUDIT, record), "player") == [("wrong_penalty", "Ann")]
