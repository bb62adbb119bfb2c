"""`?lang=` and Content-Language."""

import pytest

from referee.wire import examples
from referee.wire.operations import OPERATIONS
from referee.wire.operations.operation import JSON
from tests.support.contract import SPEC
from tests.support.load import TURN_PATH

GOOD = examples.TURNS["sixth_card"]


def refusal(client, query, faults=2, **headers):
    """A turn in which `faults` players each play a card that lies on the table."""
    rows = GOOD["state"]["rows"]
    plays = [{**play, "card": row[0]} for play, row in zip(GOOD["plays"], rows, strict=True)]
    body = {**GOOD, "plays": plays[:faults] + GOOD["plays"][faults:]}
    return client.post(f"{TURN_PATH}?{query}", json=body, headers=headers)


@pytest.mark.parametrize(
    ("query", "accepted", "language"),
    [
        ("", "de", "en"),
        ("lang=fr", "de", "fr"),
        ("lang=de-AT", "", "de"),
        ("lang=no", "", "nb"),
        ("lang=nn", "", "nb"),
        ("lang=auto", "", "en"),
        ("lang=auto", "sv, *;q=0.5", "en"),
        ("lang=auto", "sv, de;q=0.5, fr-CA;q=0.8", "fr"),
        ("lang=auto", "de;q=0, nn-NO;q=0.1", "nb"),
    ],
)
def test_the_language_that_is_chosen(client, query, accepted, language):
    response = refusal(client, query, **{"Accept-Language": accepted})
    assert (response.status_code, response.headers["Content-Language"]) == (409, language)
    assert response.data == refusal(client, f"lang={language}").data
    assert ("Accept-Language" in response.vary) == (query == "lang=auto")


@pytest.mark.parametrize("query", ["lang=sv", "lang=", "lang=de&lang=fr", "lang=%FF", "lang=de%0A"])
def test_any_other_language_is_a_422_that_lists_the_known_ones(client, query):
    response = refusal(client, query)
    assert (response.status_code, response.headers["Content-Language"]) == (422, "en")
    assert "en, de, fr, nb or auto" in response.json["detail"]


@pytest.mark.parametrize(
    ("language", "faults", "ending"),
    [
        ("en", 2, ". There is 1 more problem."),
        ("en", 3, ". There are 2 more problems."),
        ("de", 2, ". Es gibt noch 1 weiteres Problem."),
        ("fr", 3, ". Il y a 2 autres problèmes."),
        ("nb", 3, ". Det er 2 feil til."),
    ],
)
def test_a_refusal_counts_its_other_faults_in_the_players_language(
    client, language, faults, ending
):
    problem = refusal(client, f"lang={language}", faults).json
    assert problem["detail"] == problem["errors"][0]["message"][:-1] + ending


def test_errors_for_developers_stay_english(client):
    for path, body in (TURN_PATH, "{"), (TURN_PATH, "{}"), ("/nowhere", ""), ("/health", ""):
        german, plain = (
            client.post(path + q, data=body, content_type=JSON) for q in ("?lang=de", "")
        )
        assert (german.data, german.headers["Content-Language"]) == (plain.data, "en")


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.id)
def test_every_operation_takes_a_language_and_says_so(client, operation):
    example = next(iter(operation.examples.values()), None)
    body = {"json" if operation.body else "data": example}
    response = client.open(f"{operation.path}?lang=nb", method=operation.method, **body)
    assert (response.status_code, response.headers["Content-Language"]) == (200, "nb")
    described = SPEC["paths"][operation.path][operation.method.lower()]
    assert "Content-Language" in described["responses"]["200"]["headers"]
