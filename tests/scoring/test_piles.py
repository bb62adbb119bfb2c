import pytest

from referee.wire.operations.check import SCORE_ROUND
from tests.support.calls import call, findings
from tests.support.contract import validator
from tests.support.games import COMBINATIONS, play_game

# Two hands of two and four starters: the cards 1 to 8.
SMALL = {"variants": ["tactics"], "hand_size": 2}
ROWS = [[1], [2], [3], [4, 6]]


def score(piles, **more):
    report = call(SCORE_ROUND, {"players": ["Ann", "Bob"], "piles": piles, **more})
    validator("RoundReport").validate(report)
    return report


def test_piles_are_counted_and_added_to_the_scores_before():
    report = score({"Ann": [55, 11, 10, 5, 1], "Bob": []}, scores_before={"Ann": 48}, round=4)
    assert (report["verdict"], report["penalties"]) == ("consistent", {"Ann": 18, "Bob": 0})
    assert (report["winners"], report["ended_after_round"]) == (["Bob"], 4)


def test_a_missing_card_is_named_where_the_deck_is_known():
    report = score({"Ann": [5], "Bob": [8]}, rows=ROWS, rules=SMALL)
    assert findings(report, "expected", "actual") == [("card_count", 8, 7)]
    assert report["findings"][0]["message"].endswith("Missing: 7.")


def test_a_player_without_a_pile_is_unknown_not_zero():
    report = score({"Ann": [5]}, rows=ROWS, rules=SMALL)
    assert findings(report, "player") == [("missing_score", "Bob")]
    assert (report["verdict"], report["penalties"]) == ("undetermined", {"Ann": 2, "Bob": None})


@pytest.mark.parametrize(
    ("piles", "more", "finding"),
    [
        ({"Ann": [5], "Bob": [5]}, {}, ("duplicate_card", "/piles/Bob/0")),
        ({"Ann": [4], "Bob": []}, {"rows": ROWS}, ("duplicate_card", "/piles/Ann/0")),
        ({"Ann": [9], "Bob": []}, {"rules": SMALL}, ("card_not_in_deck", "/piles/Ann/0")),
        ({"Ann": []}, {"rows": [[2, 1], [3], [4], [5]]}, ("row_not_ascending", "/rows/0")),
        ({"Zed": []}, {}, ("unknown_player", "/piles/Zed")),
        ({"Ann": [1], "Bob": []}, {}, ("impossible_score", "/piles")),
        ({"Ann": []}, {"rules": {"variants": ["hand"]}}, ("incompatible_rules", "/piles")),
    ],
)
def test_piles_that_cannot_be_true(piles, more, finding):
    report = score(piles, **more)
    assert (findings(report, "pointer"), report["scores"]) == ([finding], None)


def test_twins_piles_are_only_counted():
    report = score({"Ann": [5, 5, 5], "Bob": [55]}, rows=ROWS, rules={"variants": ["doublets"]})
    assert (report["verdict"], report["scores"]) == ("consistent", {"Ann": 6, "Bob": 7})


@pytest.mark.parametrize(
    "variants",
    [c for c in COMBINATIONS if not {"double", "doublets", "special_cards"} & {*c}],
    ids="+".join,
)
def test_the_end_of_a_real_round_is_consistent(variants):
    game = play_game({"variants": variants, "round_count": 1}, 2, seed=3)
    end = game.rounds[0][-1].answer["state"]
    report = score(end["taken"], rows=end["rows"], hands=end["hands"], rules=end["rules"])
    assert (report["verdict"], report["scores"]) == ("consistent", end["scores"])


def test_with_special_cards_a_pile_is_counted_as_it_lies_and_the_report_says_so():
    report = score({"Ann": [55, 10], "Bob": []}, rules={"variants": ["special_cards"]})
    assert report["penalties"] == {"Ann": 10, "Bob": 0}
    assert [finding["code"] for finding in report["findings"]] == ["counted_as_it_lies"]
