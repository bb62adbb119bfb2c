import gzip
import json

import pytest

from referee.web import create_app
from referee.wire import examples
from referee.wire.operations.play import RESOLVE_TURN
from tests.support.contract import validator

PATH = "/v1/turns/resolve"
GOOD = json.dumps(examples.TURNS["sixth_card"])


def post(client, data, content_type="application/json", path=PATH):
    return client.post(path, data=data, content_type=content_type)


def errors(response, status):
    assert (response.status_code, response.content_type) == (status, "application/problem+json")
    validator("Problem").validate(response.json)
    assert (response.json["type"], response.json["status"]) == ("about:blank", status)
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    return [(error["code"], error["pointer"]) for error in response.json["errors"]]


@pytest.mark.parametrize(
    "data",
    [
        "",
        "{",
        GOOD + "x",
        '{"a": 1, "a": 2}',
        '{"a": NaN}',
        '{"a": -Infinity}',
        '{"a": "\\ud800"}',
        '{"a": "\\uDE00\\uD83D"}',
        '{"a": "\\\\ud83d\\ude00"}',
        "[" * 33 + "]" * 33,
        "[" * 500_000,
        "1" * 5000,
        "1e" + "9" * 30,
        b'{"a": "Bj\xf8rn"}',
    ],
    ids=lambda data: repr(data[:20]),
)
def test_malformed_json(client, data):
    assert errors(post(client, data), 400) == [("malformed_json", None)]


@pytest.mark.parametrize(
    "data", ['"\\\\ud800"', '"\\uD83D\\ude00"', "null", "[]", "1e999999", "[" * 32 + "]" * 32]
)
def test_json_that_is_no_object(client, data):
    assert errors(post(client, data), 422) == [("invalid_field", "")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_windows_encodings_read_like_clean_utf8(client, encoding):
    assert post(client, GOOD.encode(encoding)).data == post(client, GOOD).data


def test_a_whole_number_may_have_a_point(client):
    assert post(client, GOOD.replace("21", "21.0")).data == post(client, GOOD).data


@pytest.mark.parametrize(
    "card", ["21.5", '"21"', "true", "21.00000000000000000001", "1e400", "null"]
)
def test_nothing_else_is_taken_for_an_integer(client, card):
    response = post(client, GOOD.replace("21", card))
    assert errors(response, 422) == [("invalid_field", "/plays/0/card")]


def test_an_unknown_field_names_the_nearest_known_one(client):
    response = post(client, GOOD.replace('"rows"', '"turn_played": 1, "rows"'))
    assert errors(response, 422) == [("invalid_field", "/state/turn_played")]
    assert "`turns_played`" in response.json["detail"]


def test_an_unknown_field_that_resembles_none_lists_the_known_ones(client):
    response = post(client, GOOD.replace('"card"', '"value": 1, "card"', 1))
    assert errors(response, 422) == [("invalid_field", "/plays/0/value")]
    assert response.json["detail"].endswith("the known ones are `player`, `card`.")


def test_an_unknown_variant_lists_the_known_ones(client):
    response = client.post(
        "/v1/deals", json={"players": ["A", "B"], "rules": {"variants": ["pro"]}}
    )
    assert errors(response, 422) == [("invalid_field", "/rules/variants/0")]
    assert "professional" in response.json["detail"]


def test_sizes_are_checked_before_contents(client):
    response = client.post(PATH, json={"state": {"rows": [[1]] * 4}, "plays": [{}] * 20_000})
    assert errors(response, 422) == [("invalid_field", "/plays")]


def test_at_most_fifty_faults_come_back(client):
    record = {"format": 1, "players": [], "rounds": [{"turns": [{"plays": [{}] * 40}] * 50}] * 100}
    assert len(errors(client.post("/v1/games/audit", json=record), 422)) == 50


def test_a_query_fault_has_no_pointer(client):
    assert errors(client.get("/v1/cards?players=x"), 422) == [("invalid_field", None)]
    assert errors(client.get("/v1/cards?players=11"), 409) == [("player_count", None)]


def test_the_size_limit_is_exact(client):
    assert post(client, GOOD.ljust(2**20)).status_code == 200
    assert errors(post(client, GOOD.ljust(2**20 + 1)), 413) == [("too_large", None)]


@pytest.mark.parametrize(
    ("path", "content_type"),
    [
        (PATH, "text/csv"),
        (PATH, None),
        (PATH, "application/x-www-form-urlencoded"),
        ("/v1/sheets/score", "text/csv; charset=punycode"),
    ],
)
def test_a_content_type_that_the_route_does_not_read(client, path, content_type):
    assert errors(post(client, GOOD, content_type, path), 415) == [("unsupported_media_type", None)]


@pytest.mark.parametrize(
    ("path", "content_type"), [(PATH, "application/json"), ("/v1/sheets/score", "text/csv")]
)
@pytest.mark.parametrize(
    ("data", "coding"),
    [(gzip.compress(b"{}"), "gzip"), (gzip.compress(b"{}"), ""), (b"\x8b\x00\x80{}\x03", "BR")],
    ids=["gzip", "unannounced", "brotli"],
)
def test_a_compressed_body(client, path, content_type, data, coding):
    headers = {"Content-Encoding": coding}
    response = client.post(path, data=data, content_type=content_type, headers=headers)
    assert errors(response, 415) == [("unsupported_media_type", None)]
    assert "compressed" in response.json["detail"]
    assert response.headers["Accept-Encoding"] == "identity"


@pytest.mark.parametrize("coding", ["identity", "utf-8"])
def test_a_coding_that_is_no_compression_does_no_harm(client, coding):
    headers = {"Content-Encoding": coding, "Content-Type": "application/json"}
    assert client.post(PATH, data=GOOD, headers=headers).status_code == 200


@pytest.mark.parametrize(
    ("state", "holder"),
    [({"~" * 10**6: 1}, "/state"), ({"scores": {"/" * 10**6: 1}}, "/state/scores")],
)
def test_a_long_key_is_not_echoed(client, state, holder):
    body = json.loads(GOOD)
    response = client.post(PATH, json={**body, "state": {**body["state"], **state}})
    assert errors(response, 422) == [("invalid_field", holder)]
    assert len(response.data) < 1000


def test_a_long_query_name_is_not_echoed(client):
    response = client.get(f"/v1/cards?{'x' * 100_000}=1")
    assert errors(response, 422) == [("invalid_field", None)]
    assert len(response.data) < 1000


def test_a_trailing_slash_changes_nothing(client):
    direct, routed = post(client, GOOD), post(client, GOOD, path=f"{PATH}/")
    assert (routed.data, sorted(routed.headers)) == (direct.data, sorted(direct.headers))
    assert client.head("/health").status_code == 200


def test_a_wrong_path_or_method(client):
    assert errors(client.get("/v2"), 404) == [("not_found", None)]
    response = client.get(PATH)
    assert errors(response, 405) == [("method_not_allowed", None)]
    assert response.headers["Allow"] == "OPTIONS, POST"


def test_a_crash_is_a_problem_document_and_logs_no_input(client, monkeypatch, caplog):
    def crash(request):
        raise KeyError(request["plays"][0].player)

    monkeypatch.setitem(vars(RESOLVE_TURN), "run", crash)
    assert errors(post(client, GOOD), 500) == [("internal_error", None)]
    assert "KeyError in resolveTurn" in caplog.text
    assert "Ann" not in caplog.text


def test_a_browser_may_preflight(client):
    asked = {"Origin": "https://app.example", "Access-Control-Request-Method": "POST"}
    headers = client.options(PATH, headers=asked).headers
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert "Content-Type" in headers["Access-Control-Allow-Headers"]
    assert "Access-Control-Max-Age" in headers
    assert "Access-Control-Allow-Credentials" not in headers


@pytest.mark.parametrize(
    ("origin", "allowed"), [("https://b.example", True), ("https://c.example", False), ("*", False)]
)
def test_the_environment_narrows_the_origins(monkeypatch, origin, allowed):
    monkeypatch.setenv("REFEREE_CORS_ORIGINS", "https://a.example, https://b.example")
    headers = create_app().test_client().get("/nowhere", headers={"Origin": origin}).headers
    assert headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)
    assert headers["Vary"] == "Origin"
