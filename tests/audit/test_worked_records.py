import json

import pytest

from referee.wire.operations.check import AUDIT
from referee.wire.operations.junior import AUDIT_JUNIOR
from tests.support.calls import DATA, call
from tests.support.contract import validator

CASES = json.loads((DATA / "records.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_record(case):
    report, expected = call(AUDIT, case["record"]), dict(case["expect"])
    validator("Report").validate(report)
    if first := expected.pop("first_error", None):
        assert {key: report["findings"][0][key] for key in first} == first
        assert {finding["turn"] for finding in report["findings"]} == {first["turn"]}
    assert {key: report[key] for key in expected} == expected


def test_a_stored_format_1_record_opens_whole():
    report = call(AUDIT, json.loads((DATA / "format-1" / "classic.json").read_bytes()))
    assert (report["verdict"], report["findings"]) == ("consistent", [])
    assert [line["penalties"] for line in report["rounds"]] == [
        {"Ann": 1, "Bjørn": 0},
        {"Ann": 0, "Bjørn": 7},
        {"Ann": 5, "Bjørn": 3},
    ]
    assert (report["scores"], report["winners"]) == ({"Ann": 16, "Bjørn": 10}, ["Bjørn"])


def test_a_stored_format_1_junior_record_opens_whole():
    report = call(AUDIT_JUNIOR, json.loads((DATA / "format-1" / "junior.json").read_bytes()))
    assert (report["verdict"], report["winners"]) == ("consistent", ["Ann"])
    assert report["scores"] == {"Ann": 0, "Bjørn": 1}
