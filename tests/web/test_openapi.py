import html
import json
import re

import pytest

from referee.web.openapi import as_yaml
from tests.support.contract import SPEC, validator
from tests.support.servers import ROOT

POSTS = {path: item["post"] for path, item in SPEC["paths"].items() if "post" in item}


def test_the_committed_document_is_current():
    assert (ROOT / "openapi.yaml").read_bytes() == as_yaml(), "run `make openapi`"


def test_the_service_serves_that_document(client):
    assert client.get("/openapi.yaml").data == (ROOT / "openapi.yaml").read_bytes()
    assert client.get("/openapi.json").json == SPEC


@pytest.mark.parametrize("path", POSTS)
def test_every_example_replays(client, path):
    media_type, described = next(iter(POSTS[path]["requestBody"]["content"].items()))
    requests = described["examples"]
    answer = POSTS[path]["responses"]["200"]["content"]["application/json"]
    assert requests
    for name, example in requests.items():
        body = json.dumps(example["value"]) if "json" in media_type else example["value"]
        response = client.post(path, data=body, content_type=media_type)
        assert response.json == answer["examples"][name]["value"]
        validator(answer["schema"]["$ref"].rpartition("/")[2]).validate(response.json)


def test_the_csv_example_replays_and_comes_back_clean(client):
    sheet = POSTS["/v1/sheets/score"]["requestBody"]["content"]["text/csv"]["example"]
    response = client.post(
        "/v1/sheets/score", data=sheet, content_type="text/csv", headers={"Accept": "text/csv"}
    )
    assert response.data.decode("utf-8-sig").splitlines() == sheet.splitlines()
    assert response.headers["Referee-Verdict"] == "consistent"


def test_every_code_in_the_source_is_listed_as_known():
    source = "".join(path.read_text() for path in (ROOT / "referee").rglob("*.py"))
    codes = set(re.findall(r'(?:Fault\(|Note\(|Cause\(|code=)\s*"(\w+)"', source))
    known = {
        word
        for schema in SPEC["components"]["schemas"].values()
        for field in schema["properties"].values()
        for word in field.get("x-extensible-enum", ())
    }
    assert len(codes) > 30
    assert codes - known == set()


def test_the_docs_need_nothing_from_outside(client):
    page = client.get("/docs").text
    assets = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert any("swagger-ui-bundle" in asset for asset in assets)
    assert all(
        asset.startswith("/docs/") and client.get(asset).status_code == 200 for asset in assets
    )
    assert '"validatorUrl": null' in html.unescape(page)
