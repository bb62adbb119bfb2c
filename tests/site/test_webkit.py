"""The page's main paths in WebKit: from a server, and as the site in flight mode."""

import pytest

from tests.site.host import Host
from tests.site.probes import CONNECTION, workbook
from tests.site.webkit import Thumb, webkit

# Selenium's own WebKitGTK class calls it so.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture
def thumb(tmp_path):
    with webkit(tmp_path) as browser:
        yield Thumb(browser)


def test_from_a_server(thumb, server, tmp_path):
    thumb.browser.get(server.url)
    spend_an_evening(thumb, tmp_path)


def test_in_flight_mode(thumb, files, tmp_path):
    with Host(files) as host:
        thumb.browser.get(host.url)
        script = f"return ({CONNECTION})('worksOffline')"
        thumb.until(lambda: thumb.browser.execute_script(script), "The site was never stored")
    thumb.browser.get("about:blank")
    thumb.browser.get(host.url)
    spend_an_evening(thumb, tmp_path)


def spend_an_evening(thumb, folder):
    keep_score(thumb)
    settle_a_turn(thumb)
    ask_for_advice(thumb)
    check_a_workbook(thumb, folder / "evening.xlsx")


def keep_score(thumb):
    for seat, name in enumerate(["Ann", "Bob", "Cat", "Dan"], 1):
        thumb.type(f'[aria-label="Player {seat}"]', name)
    thumb.tap("Start the game")
    for seat, points in enumerate([12, 0, 23, 7]):
        thumb.type("input.points", points, seat)
    thumb.tap("Add round 1")
    thumb.until(lambda: "Bob" in str(thumb.texts("#headline")), "Bob never led")


def settle_a_turn(thumb):
    thumb.tap("Settle a turn")
    thumb.tap("Lay out the rows")
    thumb.pick(12, 37, 43, 58)
    thumb.tap("Reveal the cards")
    thumb.pick(14, 15, 44, 61)
    thumb.tap("Place the cards")
    thumb.sees('[aria-label="The table"] [aria-label="Row 1"] .card text', ["12", "14", "15"])


def ask_for_advice(thumb):
    thumb.tap("Next turn")
    thumb.tap("Pick the hand")
    thumb.pick(3, 21, 38, 62, 70, 80, 90, 100, 104)
    if thumb.all("dialog[open]"):
        thumb.tap("Done")
    thumb.until(lambda: len(thumb.all(".ranking li")) == 9, "The hand was never ranked")


def check_a_workbook(thumb, path):
    path.write_bytes(workbook())
    thumb.tap("Check a game")
    thumb.until(lambda: "Check a game" in thumb.browser.title, "The screen never opened")
    thumb.type("input[type=file]", path)
    thumb.until(lambda: "32" in thumb.texts("td *, td"), "Cat's total never showed")
