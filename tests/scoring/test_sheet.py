import pytest

from referee.wire.operations.check import AUDIT, SCORE_SHEET
from tests.support.calls import call, findings, refused
from tests.support.contract import validator


def score(*lines, query=None, **more):
    rounds = [dict(zip(["Ann", "Bob"], line, strict=True)) for line in lines]
    report = call(SCORE_SHEET, {"players": ["Ann", "Bob"], "rounds": rounds, **more}, **query or {})
    validator("SheetReport").validate(report)
    return report


@pytest.mark.parametrize(
    ("notation", "lines"),
    [
        (None, [(30, 4), (38, 0)]),
        ("running", [(30, 4), (68, 4)]),
        ("countdown", [(36, 62), (-2, 62)]),
        ("countdown", [(66, 66), (36, 62), (-2, 62), (None, None)]),
    ],
)
def test_the_notations_agree(notation, lines):
    report = score(*lines, notation=notation)
    assert [line["penalties"] for line in report["rounds"]] == [
        {"Ann": 30, "Bob": 4},
        {"Ann": 38, "Bob": 0},
    ]
    assert (report["winners"], report["notation"]) == (["Bob"], notation or "per_round")


def test_a_countdowns_totals_are_points_taken_or_points_left():
    assert score((36, 62), notation="countdown", totals={"Ann": 30, "Bob": 62})["findings"] == []
    report = score((36, 62), notation="countdown", totals={"Bob": 61})
    assert findings(report, "pointer", "actual") == [("wrong_score", "/totals/Bob", 61)]
    assert "written as 61, but it should be 4, or 62 when counting down" in str(report["findings"])


# Two players: the 4 cheapest cards cost 4; the 20 dearest cost 7 + 8 x 5 + 10 x 3 + 2 = 79.
@pytest.mark.parametrize(
    ("line", "possible"),
    [((4, 0), True), ((3, 0), False), ((40, 39), True), ((40, 40), False), ((-1, 20), False)],
)
def test_the_bounds_of_a_round(line, possible):
    assert findings(score(line)) == ([] if possible else [("impossible_score",)])


def test_sums_are_not_tested_where_points_are_rounded():
    assert score((100, 0), rules={"variants": ["double"]})["verdict"] == "consistent"


def test_a_blank_is_unknown_but_a_total_cannot_be_below_the_rest():
    report = score((10, None), (5, 8), totals={"Bob": 9})
    assert (report["verdict"], report["game_over"]) == ("undetermined", None)
    report = score((10, None), (5, 8), totals={"Bob": 7})
    assert findings(report, "expected") == [("missing_score", None), ("wrong_score", None)]


def test_a_later_running_total_makes_up_for_a_blank():
    report = score((10, None), (15, 20), notation="running")
    assert (report["verdict"], report["scores"]) == ("consistent", {"Ann": 15, "Bob": 20})
    falling = score((10, 9), (15, None), (25, 8), notation="running")
    assert ("impossible_score", 3) in findings(falling, "round")


def test_scores_before_can_already_have_ended_the_game():
    assert findings(score((5, 5), scores_before={"Ann": 66}), "round") == [("game_over", 1)]


def test_the_query_adds_to_a_json_sheet_but_may_not_contradict_it():
    assert score((30, 4), query={"target": 30})["game_over"]
    sheet = {"players": ["Ann", "Bob"], "rounds": [], "rules": {"target": 66}}
    assert refused(SCORE_SHEET, sheet, target=30) == [("incompatible_rules", None)]


def result(operation, totals, winners=None, **more):
    totals = dict(zip(["Ann", "Bob"], totals, strict=False))
    if operation is AUDIT:
        more |= {"format": 1, "claimed": {"scores": totals, "winners": winners}}
    else:
        more["totals"] = totals
    return call(operation, {"players": ["Ann", "Bob"], **more})


@pytest.mark.parametrize("rounds", [{}, {"rounds": []}])
@pytest.mark.parametrize("operation", [SCORE_SHEET, AUDIT], ids=["sheet", "record"])
def test_totals_alone_are_a_result(operation, rounds):
    report = result(operation, [70, 28], **rounds)
    assert (report["verdict"], report["winners"], report["findings"]) == ("consistent", ["Bob"], [])
    assert [standing["player"] for standing in report["standings"]] == ["Bob", "Ann"]


# Before the last round both had at most 65, and a round of two gives out from 4 to 79.
@pytest.mark.parametrize(
    ("totals", "code"),
    [
        ([144, 65], None),
        ([145, 65], "impossible_score"),
        ([105, 105], "impossible_score"),
        ([4, 0], None),
        ([3, 0], "impossible_score"),
        ([70, -1], "impossible_score"),
        ([70], "missing_score"),
    ],
)
def test_totals_alone_must_be_possible(totals, code):
    assert findings(result(SCORE_SHEET, totals)) == [(code,)] * bool(code)


def test_a_result_that_stopped_early_is_won_by_its_leader():
    assert findings(result(AUDIT, [51, 24], ["Bob"])) == []
    assert findings(result(AUDIT, [51, 24], ["Ann"])) == [("wrong_winner",)]


def test_totals_alone_in_a_countdown_are_points_left():
    assert result(SCORE_SHEET, [41, -4], notation="countdown")["scores"] == {"Ann": 25, "Bob": 70}


def test_a_doubtful_round_leaves_the_game_as_written():
    lines = [{"Ann": 1, "Bob": 1}, {"Ann": 65, "Bob": 3}]
    rounds = [{"claimed": {"penalties": line}} for line in lines]
    record = {"format": 1, "players": ["Ann", "Bob"], "rounds": rounds}
    for report in call(AUDIT, record), score((1, 1), (65, 3)):
        written = report["as_written"]
        assert (report["scores"], written["scores"]) == (None, {"Ann": 66, "Bob": 4})
        assert (written["ended_after_round"], written["winners"]) == (2, ["Bob"])
    assert score((5, 5))["as_written"] is None


def test_a_json_sheet_may_be_marked_as_junior():
    assert score((30, 22), query={"junior": "basic"})["winners"] == ["Ann"]
    assert findings(score((30, 23), query={"junior": "basic"})) == [("impossible_score",)]
