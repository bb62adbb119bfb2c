"""`create_app()` is an ordinary Flask application: what is added to it applies to every route."""

from io import BytesIO

import flask
import pytest

import referee
from referee.web import create_app, pool
from referee.wire.operations import OPERATIONS
from referee.wire.operations.check import AUDIT

SHEET = b"Round,Ann,Bob\n1,12,7\n2,5,18\nTotal,17,25\n"

every_operation = pytest.mark.parametrize("operation", OPERATIONS, ids=lambda one: one.id)


def ask(app, operation, **options):
    """Sends the operation's first example."""
    example = next(iter(operation.examples.values()), None)
    body = {"data": example} if isinstance(example, str) else {"json": example}
    return app.test_client().open(operation.path, method=operation.method, **body, **options)


@every_operation
def test_a_hook_guards_the_operation_and_may_read_the_body_first(operation):
    app = create_app()

    @app.before_request
    def check_key():
        flask.request.get_data()
        if flask.request.headers.get("Key") != "open":
            flask.abort(401)

    @app.after_request
    def stamp(response):
        response.headers["Endpoint"] = flask.request.endpoint
        return response

    assert ask(app, operation).status_code == 401
    allowed = ask(app, operation, headers={"Key": "open"})
    assert (allowed.status_code, allowed.headers["Endpoint"]) == (200, operation.id)


@pytest.mark.parametrize(
    ("error", "request_parts"),
    [
        (referee.Refusal, {"json": {}}),
        (413, {"data": b" " * (2**20 + 1), "content_type": "application/json"}),
        (415, {"data": "text"}),
        (503, {"json": "longer than the queue has room for"}),
    ],
    ids=["Refusal", "413", "415", "503"],
)
def test_an_error_handler_replaces_ours(error, request_parts, monkeypatch):
    monkeypatch.setattr(pool, "MAX_BODY_BYTES", 10)
    app = create_app()
    app.register_error_handler(error, lambda _: ("mine", 418))
    assert app.test_client().post(AUDIT.path, **request_parts).text == "mine"


def test_an_extension_hears_of_a_crash_in_the_pool(monkeypatch):
    monkeypatch.setitem(vars(AUDIT), "run", lambda record: 1 / 0)
    app, heard = create_app(), []
    app.register_error_handler(500, lambda _: ("mine", 500))

    def listen(sender, exception):
        heard.append(type(exception))

    with flask.got_request_exception.connected_to(listen, app):
        assert ask(app, AUDIT).text == "mine"
    assert heard == [ZeroDivisionError]


@pytest.fixture
def reads_the_form():
    """A client of an application whose hook takes its key from the query or from a form."""
    app = create_app()

    @app.before_request
    def check_key():
        if flask.request.values.get("key") == "wrong":
            flask.abort(401)

    return app.test_client()


def test_a_file_can_be_uploaded_after_a_hook_has_read_the_form(reads_the_form):
    form = {"key": "open", "file": (BytesIO(SHEET), "scores.csv")}
    answer = reads_the_form.post("/v1/sheets/score", data=form)
    assert (answer.status_code, answer.json.get("scores")) == (200, {"Ann": 17, "Bob": 25})


def test_a_file_that_a_hook_took_for_a_form_is_refused_with_the_cure(reads_the_form):
    curls_default = "application/x-www-form-urlencoded"
    answer = reads_the_form.post("/v1/files/check", data=SHEET, content_type=curls_default)
    assert answer.status_code == 415
    cure = "application/octet-stream"
    assert cure in answer.json["detail"]
    assert reads_the_form.post("/v1/files/check", data=SHEET, content_type=cure).status_code == 200


@pytest.mark.parametrize("status", [401, 404, 409])
def test_a_hooks_refusal_keeps_its_words_and_accuses_no_card(status):
    app = create_app()
    app.before_request(lambda: flask.abort(status, "That table is closed."))
    answer = ask(app, AUDIT)
    assert answer.status_code == status
    assert "That table is closed." in answer.text
    assert "duplicate_card" not in answer.text


def test_flasks_own_limit_on_a_body_holds_too():
    app = create_app()
    app.config["MAX_CONTENT_LENGTH"] = 10
    assert ask(app, AUDIT).status_code == 413
