"""Real Chromium, against the real server."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.page.person import Person
from tests.support.servers import chromium, unavailable

AXE = Path(__file__).parent / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"width": 360, "height": 740}
# Unlike 127.0.0.1, a name is no secure context, so the page is treated as on a home network.
HOST = "referee.test"

expect.set_options(timeout=20_000)


# Playwright keeps an event loop running in this thread, so it must not outlive these tests.
@pytest.fixture(scope="module")
def browser():
    flags = [
        "--no-proxy-server",
        # Otherwise every new profile loads two hidden pages for its address bar.
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=flags)


@pytest.fixture(scope="session")
def axe_source():
    if not AXE.exists():
        unavailable("axe-core is not installed; `make lint-page` installs it.")
    return AXE.read_text(encoding="utf-8")


@pytest.fixture
def visit(browser, server):
    """Opens the page in a new browser profile. A script error or CSP breach fails the test."""
    contexts, errors = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(at=server, **options):
        defaults = {"viewport": PHONE, "reduced_motion": "reduce", "locale": "en-GB"}
        context = browser.new_context(base_url=f"http://{HOST}:{at.port}", **defaults | options)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", note_breach)
        contexts.append(context)
        return Person(context)

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def person(visit):
    return visit()
