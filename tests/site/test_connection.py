"""What `send` makes of a server's answers, with no screen around it."""

import json

import pytest

from referee import page
from tests.site.host import Host

PROBLEM = {"content_type": "application/problem+json", "body": '{"errors": []}'}
ANSWER = {"status": 200, "content_type": "application/json", "body": '{"status": "ok"}'}
# Time passes only when the page waits, so that a test can see how long for.
SEND = """async () => {
    const { send, hindrance } = await import("./static/js/referee/connection.js");
    const waits = [];
    const really = setTimeout;
    window.setTimeout = (then, ms) => {
        if (ms > 30000) return really(then, ms);
        waits.push([hindrance(), ms]);
        return really(then);
    };
    const { ok, crashed, body } = await send("v1/cards");
    return { ok, crashed, body: await body.text(), waits, after: hindrance() };
}"""


@pytest.fixture
def host():
    with Host(page.files() | {"index.html": b"", "health": ANSWER["body"].encode()}) as running:
        yield running


@pytest.fixture
def send(phone):
    def answered_with(*responses):
        tab, left = phone.new_page(), list(responses)
        tab.route("**/v1/cards", lambda route: route.fulfill(**left.pop(0)))
        tab.goto(".")
        result = tab.evaluate(SEND)
        assert (left, result["after"]) == ([], None)
        return result

    return answered_with


@pytest.mark.parametrize(
    ("failure", "waits"),
    [
        ({"status": 429, **PROBLEM}, [["busy", 1000], ["busy", 2000]]),
        ({"status": 429, "content_type": "text/html"}, [["busy", 1000], ["busy", 2000]]),
        ({"status": 408, **PROBLEM}, [["busy", 1000], ["busy", 2000]]),
        ({"status": 503, "headers": {"Retry-After": "7"}, **PROBLEM}, [["busy", 7000]] * 2),
        ({"status": 429, "headers": {"Retry-After": "3600"}, **PROBLEM}, [["busy", 30000]] * 2),
        ({"status": 503, **PROBLEM}, [["unreachable", 1500]] * 2),
        ({"status": 200, "content_type": "text/html"}, [["unreachable", 1500]] * 2),
        ({"status": 500, **PROBLEM}, [[None, 1000], [None, 2000]]),
    ],
)
def test_a_failure_is_waited_out(send, failure, waits):
    result = send(failure, failure, ANSWER)
    assert (result["ok"], result["body"], result["waits"]) == (True, ANSWER["body"], waits)


def test_a_referee_that_keeps_failing_is_reported_but_not_for_good(send):
    result = send(*[{"status": 500, **PROBLEM}] * 3)
    assert (result["ok"], result["crashed"]) == (False, True)
    assert json.loads(result["body"]) == {"errors": []}


def test_a_refusal_is_the_answer(send):
    result = send({"status": 409, **PROBLEM})
    assert (result["ok"], result["crashed"], result["waits"]) == (False, False, [])
