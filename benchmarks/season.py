"""The season in Chromium, with 1,000 games against 10, from a server and in the static site."""

import random
from datetime import date, timedelta
from statistics import median

from playwright.sync_api import sync_playwright

from referee import page
from referee.page.site.bundle import python_files
from referee.page.site.folder import site_files
from tests.page.person import record_of
from tests.page.shelf import shelved
from tests.site.host import PYODIDE, Host
from tests.support.games import NAMES
from tests.support.servers import Server, chromium

REPEATS = 3
FEW, MANY = 10, 1_000
STEPS = "first visit", "later visit", "a person's chart", "a keystroke"

# Each of these scripts returns a time in milliseconds.
SINCE_LOADING = "() => document.querySelector('.season tbody tr') && performance.now()"
OPEN_A_PERSON = """async () => {
    const start = performance.now();
    document.querySelector(".season tbody button").click();
    while (!document.querySelector(".history")) await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""
TYPE_POINTS = """async () => {
    const start = performance.now();
    for (let points = 0; points < 20; points++) {
        const field = document.querySelector("input.points");
        field.value = points;
        field.dispatchEvent(new Event("input"));
        await null;
    }
    return (performance.now() - start) / 20;
}"""


def season():
    site = site_files(page.files(), python_files(PYODIDE))
    with Server() as server, Host(site) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        for name, url in ("served", f"{server.url}/"), ("site", host.url):
            # They take turns, so that noise hits them alike.
            runs = [[_visit(browser, url, count) for count in (MANY, FEW)] for _ in range(REPEATS)]
            for index, step in enumerate(STEPS):
                many, few = (median(run[size][index] for run in runs) for size in (0, 1))
                yield (
                    f"season, {name}, {step}: {many / few:.1f} x with {MANY:,} games as with {FEW} "
                    f"({many:.0f} / {few:.0f} ms)"
                )


def _games(count):
    """Yield games of five typed rounds for five of eight people, and then one just begun."""
    luck = random.Random(1)
    for number in range(count):
        players = luck.sample(NAMES[:8], 5)
        rounds = [(14, *(luck.randint(3, 13) for _ in range(4))) for _ in range(5)]
        played = date(2020, 1, 1) + timedelta(days=2 * number)
        yield record_of(players, *rounds, meta={"played": str(played)})
    yield record_of(list(NAMES[:5]))


def _visit(browser, url, count):
    """Return the milliseconds that each of the steps takes."""
    with browser.new_context(locale="en") as profile:
        tab = profile.new_page()
        tab.goto(f"{url}#games")
        tab.evaluate("games => void Object.assign(localStorage, games)", shelved(*_games(count)))
        times = []
        for _ in range(2):
            tab.reload()
            times.append(tab.wait_for_function(SINCE_LOADING, timeout=300_000).json_value())
        times.append(tab.evaluate(OPEN_A_PERSON))
        tab.goto(f"{url}#score")
        tab.locator("input.points").first.wait_for()
        return [*times, tab.evaluate(TYPE_POINTS)]


if __name__ == "__main__":
    print(*season(), sep="\n")
