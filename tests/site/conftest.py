"""The built site on a static host, in real Chromium."""

import pytest
from playwright.sync_api import expect, sync_playwright

from referee import page
from referee.page.site.bundle import python_files
from referee.page.site.folder import site_files
from tests.site.host import PYODIDE, Host
from tests.support.servers import chromium, unavailable

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def python():
    if not PYODIDE.exists():
        unavailable("Pyodide is not installed; `make site` installs it.")
    return python_files(PYODIDE)


@pytest.fixture(scope="session")
def files(python):
    return site_files(page.files(), python)


@pytest.fixture
def host(files):
    with Host(files) as running:
        yield running


# Playwright keeps an event loop running in this thread, so it must not outlive these tests.
@pytest.fixture(scope="module")
def browser():
    flags = ["--no-proxy-server", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=flags)


@pytest.fixture
def phone(browser, host):
    """A new browser profile. A script error or a breach of the policy fails the test."""
    errors = []

    def note_breach(message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            errors.append(message.text)

    screen = {"viewport": {"width": 360, "height": 740}, "reduced_motion": "reduce"}
    with browser.new_context(base_url=host.url, locale="en", **screen) as profile:
        profile.on("weberror", lambda error: errors.append(error.error.stack))
        profile.on("console", note_breach)
        yield profile
    assert errors == []
