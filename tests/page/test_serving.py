import mimetypes

import pytest

from referee.web import create_app


@pytest.fixture
def client():
    return create_app().test_client()


def test_the_page_may_load_and_reach_only_its_own_server(client):
    response = client.get("/")
    assert response.content_type == "text/html; charset=utf-8"
    directives = response.headers["Content-Security-Policy"].split("; ")
    assert "default-src 'none'" in directives
    sources = {source for directive in directives for source in directive.split()[1:]}
    assert sources == {"'none'", "'self'", "'script'"}


def test_scripts_are_javascript_whatever_the_system_calls_them(client, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    assert client.get("/static/js/main.js").content_type == "text/javascript; charset=utf-8"


@pytest.mark.parametrize("path", ["/", "/static/js/main.js", "/static/css/base.css"])
def test_every_file_is_revalidated(client, path):
    response = client.get(path)
    assert response.headers["Cache-Control"] == "no-cache"
    assert client.get(path, headers={"If-None-Match": response.headers["ETag"]}).status_code == 304
    assert client.get(path, headers={"If-None-Match": '"older"'}).data == response.data


@pytest.mark.parametrize("path", ["/static/missing.js", "/static/js", "/static/../pages.py"])
def test_nothing_else_is_served(client, path):
    response = client.get(path)
    assert (response.status_code, response.json["errors"][0]["code"]) == (404, "not_found")


def test_the_browser_tests_run_outside_a_secure_context(person):
    """As on a phone that opens the page over plain HTTP."""
    assert person.page.evaluate("isSecureContext") is False
