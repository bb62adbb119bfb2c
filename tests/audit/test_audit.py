"""Small records, worked out from the rules."""

import pytest

from referee.wire.operations.check import AUDIT
from tests.support.calls import call, findings, plays, refused

# Ann's 2 fits nowhere, and the rows cost 1, 2, 3 and 1.
ROWS = [[12], [25], [30], [41]]
LOW_CARD = {"plays": plays(Ann=2, Bob=50)}
QUIET = {"plays": plays(Ann=13, Bob=51)}
FULL = [[1, 2, 3, 4, 5], [50], [60], [70]]


def audit(*rounds, rules=None, **more):
    rules = {"hand_size": 1} if rules is None else rules
    record = {"format": 1, "players": ["Ann", "Bob"], "rules": rules, "rounds": rounds, **more}
    return call(AUDIT, record)


def points(**penalties):
    return {"claimed": {"penalties": penalties}}


def open_round(**more):
    return {"rows": ROWS, "turns": [LOW_CARD], **more}


def chosen_round(row, **more):
    return open_round(turns=[{**LOW_CARD, "choices": [{"player": "Ann", "row": row}]}], **more)


def test_a_choice_is_inferred_from_the_rounds_points():
    [turn] = audit(open_round(**points(Ann=2)))["rounds"][0]["turns"]
    assert (turn["steps"][0]["row"], turn["steps"][0]["chosen_by"]) == (2, "inferred")
    assert turn["certain"]


def test_two_choices_with_the_same_score_are_consistent_but_not_certain():
    report = audit(open_round(**points(Ann=1)))
    assert (report["verdict"], report["scores"]) == ("consistent", {"Ann": 1, "Bob": 0})
    assert not report["rounds"][0]["turns"][0]["certain"]


def test_an_open_choice_leaves_only_its_players_points_unknown():
    report = audit(open_round())
    assert findings(report, "round", "turn") == [("choice_unknown", 1, 1)]
    assert report["rounds"][0]["penalties"] == {"Ann": None, "Bob": 0}
    assert (report["scores"], report["winners"], report["rounds"][0]["turns"]) == (None, None, [])


def test_the_games_totals_settle_rounds_without_claims():
    report = audit(open_round(), open_round(), claimed={"scores": {"Ann": 6}})
    assert [line["penalties"]["Ann"] for line in report["rounds"]] == [3, 3]
    report = audit(open_round(), open_round(), claimed={"scores": {"Ann": 5}})
    assert (report["verdict"], report["scores"]) == ("consistent", {"Ann": 5, "Bob": 0})
    assert [line["penalties"]["Ann"] for line in report["rounds"]] == [None, None]


def test_the_winners_settle_a_round_without_claims():
    rules, before = {"hand_size": 1, "round_count": 1}, {"Bob": 2}
    report = audit(open_round(), rules=rules, scores_before=before, claimed={"winners": ["Bob"]})
    assert report["scores"] == {"Ann": 3, "Bob": 2}


@pytest.mark.parametrize("claim", [0, 9])
def test_nobody_is_blamed_if_no_way_fits_and_the_ways_differ(claim):
    report = audit(open_round(**points(Ann=claim, Bob=0)))
    assert findings(report, "player", "expected") == [("wrong_penalty", None, None)]
    assert report["rounds"][0]["penalties"] == {"Ann": None, "Bob": None}
    report = audit(open_round(), claimed={"scores": {"Ann": claim}})
    assert ("wrong_score", None, None) in findings(report, "player", "expected")


def test_a_player_is_blamed_if_all_ways_agree_on_their_points():
    report = audit(open_round(**points(Ann=2, Bob=4)))
    assert findings(report, "player", "expected", "actual") == [("wrong_penalty", "Bob", 0, 4)]
    assert report["scores"] == {"Ann": 2, "Bob": 0}


def test_a_miscount_is_not_reported_again_in_the_totals_or_the_winners():
    rules = {"hand_size": 1, "round_count": 1}
    claimed = {"scores": {"Ann": 3, "Bob": 4}, "winners": ["Ann"]}
    report = audit(chosen_round(3, **points(Ann=3, Bob=4)), rules=rules, claimed=claimed)
    assert (findings(report, "player"), report["winners"]) == ([("wrong_penalty", "Bob")], ["Bob"])


@pytest.mark.parametrize(
    ("variant", "marker"),
    [
        ("tactics", None),
        ("even_odd", {"row": 2, "direction": None}),
        ("mountain", {"row": 4, "direction": "up"}),
    ],
)
def test_a_round_says_where_its_marker_starts(variant, marker):
    report = audit({"rows": [[9], [3], [20], [11]]}, rules={"variants": [variant]})
    assert report["rounds"][0]["starting_marker"] == marker


def test_a_wrong_winner():
    report = audit(points(Ann=70, Bob=3), rules={}, claimed={"winners": ["Ann"]})
    assert findings(report, "expected", "actual") == [("wrong_winner", ["Bob"], ["Ann"])]


def test_after_a_wrong_table_the_round_is_void_and_the_next_is_judged():
    wrong = {**QUIET, "claimed": {"rows": [[12], [25, 13], [30], [41, 51]]}}
    report = audit(
        {"rows": ROWS, "turns": [wrong], **points(Ann=9)}, chosen_round(1, **points(Ann=2))
    )
    assert findings(report, "round", "likely_cause") == [
        ("wrong_rows", 1, "wrong_row"),
        ("wrong_penalty", 2, "took_own_card"),
    ]
    assert report["rounds"][0]["turns"][0]["rows"] == [[12, 13], [25], [30], [41, 51]]
    assert [line["penalties"]["Ann"] for line in report["rounds"]] == [None, 1]
    assert report["scores"] is None


def test_a_table_that_no_single_slip_explains_has_no_likely_cause():
    wrong = {**QUIET, "claimed": {"rows": [[12, 51], [25, 13], [30], [41]]}}
    assert findings(audit({"rows": ROWS, "turns": [wrong]}), "likely_cause") == [
        ("wrong_rows", None)
    ]


def test_a_single_disputed_turn():
    turn = {"plays": plays(Ann=6, Bob=51), "claimed": {"penalties": {"Ann": 5}}}
    report = audit({"rows": FULL, "turns_played": 4, "turns": [turn]}, rules={})
    assert findings(report, "turn", "player", "likely_cause") == [
        ("wrong_penalty", 5, "Ann", "counted_cards"),
        ("missing_score", None, "Ann", None),
        ("missing_score", None, "Bob", None),
    ]


def test_a_partly_recorded_round_scores_at_least_what_its_turns_give():
    partial = {"rows": FULL, "turns_played": 4, "turns": [{"plays": plays(Ann=6, Bob=51)}]}
    assert audit({**partial, **points(Ann=6, Bob=9)}, rules={})["scores"] == {"Ann": 6, "Bob": 9}
    report = audit({**partial, **points(Ann=5, Bob=9)}, rules={})
    assert findings(report, "player", "expected", "actual") == [("wrong_penalty", "Ann", 6, 5)]
    assert report["scores"] is None


def test_a_miscounted_turn_is_not_reported_again_in_a_partly_recorded_round():
    turn = {"plays": plays(Ann=6, Bob=51), "claimed": {"penalties": {"Ann": 1}}}
    report = audit(
        {"rows": FULL, "turns_played": 4, "turns": [turn], **points(Ann=1, Bob=9)}, rules={}
    )
    assert (findings(report, "turn"), report["scores"]) == ([("wrong_penalty", 5)], None)


@pytest.mark.parametrize("card", [70, 5])
def test_a_pile_cannot_hold_what_is_on_the_table_or_was_taken_by_another(card):
    last = {"rows": FULL, "turns_played": 9, "turns": [{"plays": plays(Ann=6, Bob=51)}]}
    report = audit({**last, "piles": {"Ann": [55], "Bob": [card]}}, rules={})
    assert findings(report, "pointer") == [("duplicate_card", "/rounds/0/piles/Bob/0")]


@pytest.mark.parametrize("ann", [1, 2, 3])
def test_a_total_on_which_all_ways_agree_is_blamed_whatever_the_others_claim(ann):
    report = audit(open_round(), claimed={"scores": {"Ann": ann, "Bob": 5}})
    assert ("wrong_score", "Bob", 0) in findings(report, "player", "expected")


def test_the_totals_settle_a_round_even_after_a_miscount():
    rounds = chosen_round(1, **points(Ann=6)), open_round()
    report = audit(*rounds, claimed={"scores": {"Ann": 9}})
    assert (findings(report, "round"), report["scores"]["Ann"]) == ([("wrong_penalty", 1)], 4)


def test_a_last_round_still_being_played_counts_so_far_and_ends_nothing():
    report = audit(chosen_round(3), rules={}, scores_before={"Ann": 65})
    assert (report["verdict"], report["scores"]) == ("consistent", {"Ann": 68, "Bob": 0})
    assert (report["game_over"], report["winners"]) == (False, [])
    assert audit(chosen_round(3), points(Ann=5, Bob=5), rules={})["verdict"] == "undetermined"


def test_the_pile_counts_and_the_written_points_are_held_against_it():
    report = audit({"piles": {"Ann": [55, 11], "Bob": []}, **points(Ann=2)}, rules={})
    assert findings(report, "expected", "likely_cause") == [("wrong_penalty", 12, "counted_cards")]
    assert report["scores"] == {"Ann": 12, "Bob": 0}


def test_with_every_turn_there_a_pile_is_one_more_claim():
    report = audit(chosen_round(3, piles={"Ann": [25]}))
    assert findings(report, "pointer", "expected") == [("wrong_penalty", "/rounds/0/piles/Ann", 3)]


def test_rounds_after_the_end_are_one_finding_and_do_not_count():
    rounds = [points(Ann=70, Bob=3), points(Ann=0, Bob=80), points(Ann=-1)]
    report = audit(*rounds, rules={}, claimed={"scores": {"Bob": 83}})
    assert findings(report, "round") == [("game_over", 2)]
    assert (report["scores"], report["ended_after_round"]) == ({"Ann": 70, "Bob": 3}, 1)
    assert [line["counted"] for line in report["rounds"]] == [True, False, False]


@pytest.mark.parametrize(
    ("recorded", "finding"),
    [
        ({"turns": [QUIET]}, ("inconsistent_state", "/rounds/0/rows")),
        ({"rows": ROWS, "turns": [QUIET, LOW_CARD]}, ("round_over", "/rounds/0/turns/1")),
        (open_round(hands={"Ann": [3]}), ("card_not_in_hand", "/rounds/0/turns/0/plays/0/card")),
        (points(Zed=1), ("unknown_player", "/rounds/0/claimed/penalties/Zed")),
        ({"piles": {"Ann": [5], "Bob": [5]}}, ("duplicate_card", "/rounds/0/piles/Bob/0")),
        (points(Ann=13, Bob=0), ("impossible_score", "/rounds/0")),
        (
            {"rows": ROWS, "turns": [{**QUIET, "choices": [{"player": "Ann", "row": 1}]}]},
            ("unneeded_choice", "/rounds/0/turns/0/choices/0"),
        ),
    ],
)
def test_a_broken_rule_is_a_finding(recorded, finding):
    report = audit(recorded)
    assert (findings(report, "pointer"), report["scores"]) == ([finding], None)


def test_rules_that_cannot_be_played_are_a_finding():
    report = audit(rules={"variants": ["hand", "open"]})
    assert findings(report, "pointer") == [("incompatible_rules", "/rules/variants/1")]


def test_tournament_hands_pass_clockwise():
    dealt = {
        "rows": [[1], [2], [3], [4]],
        "hands": {"Ann": [5], "Bob": [6]},
        **points(Ann=0, Bob=0),
    }
    report = audit(dealt, dealt, rules={"variants": ["tournament"], "hand_size": 1})
    assert findings(report, "round", "player") == [
        ("inconsistent_state", 2, "Ann"),
        ("inconsistent_state", 2, "Bob"),
    ]


def test_a_hundred_rounds_are_the_limit():
    assert audit(*[points(Ann=1, Bob=0)] * 100, rules={"hand_size": 1, "target": 100})["game_over"]
    too_long = {"format": 1, "players": ["Ann", "Bob"], "rounds": [{"rows": 0}] * 101}
    assert refused(AUDIT, too_long) == [("invalid_field", "/rounds")]
