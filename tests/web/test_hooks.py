"""`create_app()` is an ordinary Flask application: what is added to it applies to every route."""

import flask
import pytest

import referee
from referee.web import create_app, pool
from referee.wire.operations import OPERATIONS
from referee.wire.operations.check import AUDIT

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
