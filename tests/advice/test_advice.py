import pytest

from referee.wire.operations.play import ADVISE, DEAL
from tests.support.calls import call, refused
from tests.support.contract import validator
from tests.support.games import COMBINATIONS, VARIANTS, play_game

TWO = ["Ann", "Bob"]


def request(rows, hand, rules=None, **more):
    state = {"rules": rules, "rows": rows, "players": TWO, "hands": {"Ann": hand}}
    return {"state": state, "player": "Ann", **more}


def test_a_certain_take_is_priced_exactly():
    # No unseen card fits nowhere or comes between the 5 and the 6.
    [option] = call(ADVISE, request([[1, 2, 3, 4, 5], [50], [60], [70]], [6]))["options"]
    assert (option["expected_points"], option["margin"], option["take_probability"]) == (6, 0, 1)


def test_the_chance_of_a_take_is_that_of_the_unseen_cards():
    # Bob holds one of 96 cards, and 24 of them (5 to 28) fill row 1 before the 29.
    advice = call(ADVISE, request([[1, 2, 3, 4], [50], [60], [70]], [29], samples=500))
    [option] = advice["options"]
    assert option["take_probability"] == pytest.approx(24 / 96, abs=0.06)
    assert "row 1, which has 4 cards. 24 unseen cards could get there before it" in option["text"]


def test_an_opponent_leans_towards_a_safe_card():
    # Bob holds the 6 and the 15. The 6 fills row 1 before Ann's 7, and the 15 takes a full row.
    # He plays the 6 when cautious, and else half the time: 1/4 + 3/8.
    rows, hand = [[1, 2, 3, 4], [8, 9, 10, 11, 12], [20], [24]], [7, 21]
    seen = [5, 13, 14, 16, 17, 18, 19, 22, 23]
    body = request(rows, hand, {"variants": ["tactics"]}, seen=seen, samples=500)
    chances = {o["card"]: o["take_probability"] for o in call(ADVISE, body)["options"]}
    assert chances == {7: pytest.approx(5 / 8, abs=0.06), 21: 0}


def test_seen_cards_are_in_nobodys_hand():
    body = request([[1, 2, 3, 4], [50], [60], [70]], [7], seen=[5, 6])
    assert call(ADVISE, body)["options"][0]["take_probability"] == 0


def test_it_looks_past_the_present_turn():
    # Bob holds 9 and 10. Either card fills row 4; only the 12 would have to follow the other.
    rows, rules = [[1], [2], [3], [4, 5, 6]], {"variants": ["tactics"], "hand_size": 4}
    best, worst = call(ADVISE, request(rows, [11, 12], rules, seen=[7, 8]))["options"]
    assert (best["card"], best["expected_points"], worst["take_probability"]) == (12, 0, 0)
    assert 10 <= worst["expected_points"] <= 12


def cow_request(rows, hand, cow, **more):
    body = request(rows, hand, {"variants": ["jumping_cow"]}, **more)
    body["state"]["marker"] = {"row": cow}
    return body


def test_the_cows_landing_counts_in_the_price_of_a_row():
    # Row 1 costs 1, but sends the cow to the full row 2 for 4 more. Row 4 costs 2.
    rows = [[12], [21, 23, 24, 26, 27], [50], [65]]
    [option] = call(ADVISE, cow_request(rows, [1], cow=1))["options"]
    assert (option["expected_points"], option["margin"]) == (2, 0)
    assert option["text"].endswith("The cheapest row to take is row 4 (2 bullheads).")


def test_the_reason_counts_the_cows_place_and_its_landing():
    rows = [[12], [21, 23, 24, 26, 27], [50], [65]]
    [option] = call(ADVISE, cow_request(rows, [13], cow=1))["options"]
    assert option["text"] == (
        "The 13 is headed for row 1, which has 2 of its 5 places filled. "
        "No unseen card can get there before it. The cow then lands on a full row (4 bullheads)."
    )


def test_a_card_that_looks_safe_is_given_its_real_risk():
    # Nothing fits between 37 and 38, but a card below 26 takes the 37; the 38 then follows 26.
    rows = [[12, 14, 15, 21, 26], [37], [43, 44], [58, 61]]
    asked = request(rows, [38])
    asked["state"]["players"] = ["Ann", "Bob", "Cat", "Dan"]
    [option] = call(ADVISE, asked)["options"]
    assert option["take_probability"] > 0.3
    assert option["text"].endswith("another card takes row 2 first, and the 38 then takes row 1.")


def test_other_hands_are_never_looked_at_and_the_seed_decides():
    state = call(DEAL, {"players": TWO, "seed": 1})["state"]
    body = {"state": state, "player": "Ann", "samples": 10}
    advice = call(ADVISE, body)
    for hands in {}, {"Bob": state["hands"]["Ann"][:3]}:
        other = {**state, "hands": {"Ann": state["hands"]["Ann"], **hands}}
        assert call(ADVISE, {**body, "state": other, "seed": 0}) == advice
    assert call(ADVISE, {**body, "seed": 1})["options"] != advice["options"]


@pytest.mark.parametrize("variants", COMBINATIONS, ids="+".join)
def test_it_serves_every_variant_with_one_hidden_card(variants):
    state = play_game({"variants": variants, "target": 1}, 3, seed=2).turns[3].request["state"]
    body = {"state": state, "player": "Bob", "samples": 5}
    if not {"nifty", "open", "hand", "special_cards", "x_nimmt"} & set(variants):
        assert all(VARIANTS[name]["has_advice"] for name in variants)
        advice = call(ADVISE, body)
        validator("Advice").validate(advice)
        assert {option["card"] for option in advice["options"]} == set(state["hands"]["Bob"])
        expected = [option["expected_points"] for option in advice["options"]]
        assert expected == sorted(expected)
    else:
        assert refused(ADVISE, body) == [("incompatible_rules", "/state/rules/variants")]


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ({"player": "Zed"}, ("unknown_player", "/player")),
        ({"player": "Bob"}, ("inconsistent_state", "/state/hands")),
        ({"seen": [5]}, ("duplicate_card", "/seen/0")),
        ({"seen": list(range(6, 105))}, ("inconsistent_state", "/seen")),
        ({"samples": 501}, ("invalid_field", "/samples")),
    ],
)
def test_a_question_that_cannot_be_answered(more, fault):
    assert refused(ADVISE, {**request([[1], [2], [3], [4]], [5]), **more}) == [fault]
