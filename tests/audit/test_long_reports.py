"""A report lists at most 1,000 findings, and rules as if it listed all."""

import csv
import io
import json
import pickle

import pytest

import referee
from benchmarks import expensive
from referee.importers.csv_export import write_csv
from referee.scoring.report import Finding, truncated
from referee.wire.operations.check import AUDIT, SCORE_SHEET
from tests.support.calls import call
from tests.support.memory import traced


def with_extra_copies(*counts):
    """A record in which each round's pile has the 1 so many times too often."""
    rounds = []
    for count in counts:
        ann = [1] * (min(count, 200) + 1)
        rounds.append({"piles": {"Ann": ann, "Bob": [1] * (count + 1 - len(ann))}})
    rules = {"round_count": len(counts)}
    return {"format": 1, "players": ["Ann", "Bob"], "rules": rules, "rounds": rounds}


def test_exactly_a_thousand_findings_are_all_listed():
    findings = call(AUDIT, with_extra_copies(400, 400, 200))["findings"]
    assert [finding["code"] for finding in findings] == ["duplicate_card"] * 1000


@pytest.mark.parametrize("more", [1, 150])
def test_the_first_thousand_are_listed_and_the_rest_counted(more):
    record = with_extra_copies(400, 400, 200, more)
    # With only one pile, the second round is judged after the others.
    record["rounds"][1:2] = [{"piles": {"Ann": [1] * 201}}] * 2
    record["rules"]["round_count"] = 5
    *listed, last = call(AUDIT, record)["findings"]
    assert [finding["round"] for finding in listed] == [1] * 400 + [2] * 200 + [3] * 200 + [4] * 200
    assert (last["code"], last["severity"], last["actual"]) == ("too_many_findings", "error", more)


def test_a_round_whose_findings_are_not_listed_is_still_unknown():
    report = call(AUDIT, with_extra_copies(400, 400, 400, 1))
    assert report["verdict"] == "inconsistent"
    assert report["rounds"][3]["penalties"] == {"Ann": None, "Bob": None}


def test_an_error_behind_a_thousand_warnings_is_still_an_error():
    warning = Finding(code="missing_score", severity="warning", pointer=None, message="")
    error = Finding(code="wrong_score", pointer=None, message="")
    assert truncated([warning] * 1002)[-1].severity == "warning"
    assert truncated([warning] * 1001 + [error])[-1].severity == "error"


def test_a_sheet_and_a_file_have_the_same_limit():
    strangers = dict.fromkeys("abcdefghijklmnopqrst", 1)
    sheet = {"players": ["Ann", "Bob"], "rounds": [strangers] * 60}
    assert call(SCORE_SHEET, sheet)["findings"][1000]["actual"] == 20 * 60 - 1000
    [game] = referee.check_file(json.dumps(with_extra_copies(400, 400, 400))).games
    assert (len(game.findings), game.findings[-1].actual) == (1001, 200)
    assert pickle.loads(pickle.dumps(game)) == game


def test_findings_that_are_not_listed_take_no_memory():
    def peak(rounds):
        record = json.loads(expensive.longest_answer(rounds)[0])
        return traced(lambda: AUDIT(record))[2]

    assert peak(6) < 1.5 * peak(2)


def test_a_note_stands_beside_its_round():
    true, piled = {"claimed": {"penalties": {"Ann": 5, "Bob": 5}}}, {"piles": {"Ann": [7] * 9}}
    record = {
        "format": 1,
        "players": ["Ann", "Bob"],
        "rounds": [true, piled, true, piled, true],
        "claimed": {"scores": {"Zoe": 1}},
    }
    text = write_csv(AUDIT(record)).decode()
    *rounds, total = [row[-1] for row in csv.reader(io.StringIO(text))][1:]
    assert [note.count("the 7 only once") for note in rounds] == [0, 8, 0, 8, 0]
    assert total.startswith("Referee: Zoe is not at this table")
