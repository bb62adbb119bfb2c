"""The referee in the browser answers as the server does, byte for byte."""

import json

from referee.text.languages import LANGUAGES
from referee.wire.codec import MAX_BODY_BYTES
from tests.site.probes import exchange, workbook
from tests.support.contract import SPEC

JSON = {"Content-Type": "application/json"}
BGG_PLAYS = """<plays><play date="2026-01-09"><item objectid="432"/><players>
<player name="Åse" score="-4"/><player name="Bob" score="38" win="1"/>
</players></play></plays>""".encode()


def examples():
    """Every request that openapi.yaml shows, in each form that its answer can take."""
    for path, methods in SPEC["paths"].items():
        for operation in methods.values():
            for accept in operation["responses"]["200"]["content"]:
                for body, headers in _bodies(operation):
                    yield path, body, headers | {"Accept": accept}


def _bodies(operation):
    if "requestBody" not in operation:
        yield None, {}
    for kind, media in operation.get("requestBody", {}).get("content", {}).items():
        values = [example["value"] for example in media.get("examples", {}).values()]
        for value in values + ([media["example"]] if "example" in media else []):
            text = json.dumps(value) if kind == "application/json" else value
            yield text.encode(), {"Content-Type": kind}


def agreed_statuses(phone, client, requests):
    page = phone.new_page()
    page.goto(".")
    for path, body, headers in requests:
        served = client.open(
            path, method="GET" if body is None else "POST", data=body, headers=headers
        )
        status, answered, data = exchange(page, path.removeprefix("/"), body, headers)
        assert (status, data) == (served.status_code, served.data), path
        assert answered["content-type"] == served.content_type, path
        yield status


def test_every_example_in_every_language(phone, client):
    assert {path for path, _, _ in examples()} == set(SPEC["paths"])
    requests = [
        (f"{path}?lang={language}", body, headers)
        for language in LANGUAGES
        for path, body, headers in examples()
    ]
    assert set(agreed_statuses(phone, client, requests)) == {200}


def test_refusals_queries_and_files(phone, client):
    sheet = "Round,Åse,Bob\n1,3,4\n".encode("cp1252")
    requests = [
        ("/v1/deals", b"{", JSON),
        ("/v1/deals", b'{"a":' * 100_000, JSON),
        ("/v1/deals", b'{"players": 2}', JSON),
        ("/v1/deals?lang=fr", b'{"players": ["Ann", "Ann"]}', JSON),
        ("/v1/deals", b" " * (MAX_BODY_BYTES + 1), JSON),
        ("/v1/cards?variants=tactics&players=3", None, {}),
        ("/v1/cards?players=", None, {}),
        ("/v1/sheets/score", sheet, {"Content-Type": "text/csv; charset=windows-1252"}),
        ("/v1/files/check?lang=nb", workbook(), {}),
        ("/v1/files/check", sheet, {}),
        ("/v1/files/check", BGG_PLAYS, {}),
        ("/v1/files/check", BGG_PLAYS[:-5], {}),
    ]
    statuses = list(agreed_statuses(phone, client, requests))
    assert statuses == [400, 400, 422, 409, 413, 200, 422, 200, 200, 200, 200, 409]
