"""Publishing a new release over one that people are using."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from referee import page
from referee.page.site.folder import site_files
from referee.wire.operations import reference
from tests.page.person import Person
from tests.site.probes import eventually, exchange, wait_until_stored, workbook

MAIN = "static/js/main.js"
# Gives what became of the new service worker.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker.state;
}"""


@pytest.fixture(scope="module")
def newer(python):
    """Both its page and its referee say that they are newer."""
    archive = BytesIO(python["referee.zip"])
    with ZipFile(archive, "a") as referee:
        # Python prefers a source to the bytecode beside it.
        source = Path(reference.__file__).read_text().replace('"ok"', '"newer"')
        referee.writestr("referee/wire/operations/reference.py", source)
    script = page.files()[MAIN] + b"window.isNewer = true;"
    return site_files(page.files() | {MAIN: script}, python | {"referee.zip": archive.getvalue()})


def is_newer(tab):
    """Whether the page is, and whether its referee is."""
    referee = b"newer" in exchange(tab, "health")[2]
    return tab.evaluate("'isNewer' in window"), referee


def test_an_open_page_keeps_its_release_and_the_next_gets_all_of_the_new(phone, host, newer):
    person = Person(phone)
    person.start()
    person.write_round(12, 0, 23, 7)
    person.points_of("Ann").fill("5")
    wait_until_stored(person.page)
    entries = person.stored()

    host.files, host.asked = newer, []
    assert person.page.evaluate(UPDATE) == "activated"
    fetched = {path.rpartition("/")[2] for path in host.asked}
    assert fetched == {"service-worker.js", "main.js", "referee.zip"}
    host.is_reachable = False

    tab = phone.new_page()
    tab.goto(".")
    assert is_newer(tab) == (True, True)
    assert is_newer(person.page) == (False, False)
    assert exchange(person.page, "v1/files/check", workbook())[0] == 200
    expect(person.points_of("Ann")).to_have_value("5")

    tab.close()
    person.page.close()
    tab = phone.new_page()
    tab.goto(".")
    eventually(lambda: len(tab.evaluate("caches.keys()")) == 1)
    assert is_newer(tab) == (True, True)
    assert tab.evaluate("({...localStorage})") == entries


def test_a_release_that_is_only_half_there_is_not_taken(phone, host, newer):
    tab = phone.new_page()
    tab.goto(".")
    wait_until_stored(tab)
    [referee] = [name for name in newer if name.endswith("referee.zip")]
    # Many hosts answer for a missing file with their front page.
    host.files = newer | {referee: newer["index.html"]}
    assert tab.evaluate(UPDATE) == "redundant"
    tab.reload()
    assert is_newer(tab) == (False, False)

    host.files = newer
    eventually(lambda: tab.evaluate(UPDATE) == "activated")
    tab.reload()
    assert is_newer(tab) == (True, True)
