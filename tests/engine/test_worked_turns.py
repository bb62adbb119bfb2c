import json

import pytest

from tests.support.calls import DATA
from tests.support.contract import validator

CASES = [c for name in ("turns", "boxes") for c in json.loads((DATA / f"{name}.json").read_bytes())]


def summary(answer):
    options = answer["pending"]["options"] if answer["pending"] else []
    return {
        **answer,
        **answer["state"].get("specials", {}),
        "rows": answer["state"]["rows"],
        "hands": answer["state"]["hands"],
        "x_rows": answer["state"].get("x_rows"),
        "marker": answer["state"]["marker"],
        "rules": [step["rule"] for step in answer["steps"]],
        "options": [{k: v for k, v in o["choice"].items() if k != "card"} for o in options],
        "places": {standing["player"]: standing["place"] for standing in answer["standings"]},
        "notes": [note["code"] for note in answer["notes"]],
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_turn(client, case):
    response, expected = client.post("/v1/turns/resolve", json=case["request"]), case["expect"]
    assert response.status_code == expected.get("http", 200)
    if "error" in expected:
        validator("Problem").validate(response.json)
        assert [error["code"] for error in response.json["errors"]] == [expected["error"]]
    else:
        validator("Turn").validate(response.json)
        actual = summary(response.json)
        assert {key: actual[key] for key in expected} == expected
