"""How soon Practice answers a tap on the static site. Run `make site` first."""

from statistics import median

from playwright.sync_api import expect, sync_playwright

from benchmarks.site import built_files
from tests.page.person import Person
from tests.page.practising import READY, Learner
from tests.site.host import Host
from tests.site.probes import wait_until_stored
from tests.support.servers import chromium

# Plays the first card, and gives the milliseconds until the page has drawn the referee's answer.
TIME_A_TURN = f"""() => new Promise((resolve) => {{
  const start = performance.now();
  new MutationObserver((_, observer) => {{
    if (!document.querySelector("{READY}")) return;
    observer.disconnect();
    resolve(performance.now() - start);
  }}).observe(document.querySelector(".board"), {{attributeFilter: ["data-phase"]}});
  document.querySelector(".hand button").click();
}})"""


def practice():
    files = built_files()
    if not files:
        yield "practice: the site is not built; run `make site`"
        return
    expect.set_options(timeout=60_000)
    with Host(files) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        learner = Learner(Person(browser.new_context(base_url=host.url, reduced_motion="reduce")))
        wait_until_stored(learner.page)
        devtools = browser.new_browser_cdp_session()
        for bot in "careful", "strong":
            learner.deal(bot=bot, round_count=2)
            waits, work = zip(*_time_turns(learner, devtools), strict=True)
            yield (
                f"practice, {len(waits)} turns against three {bot} bots: processor time "
                f"{median(work):.0f} ms, at most {max(work):.0f}; "
                f"wait {median(waits):.0f} ms, at most {max(waits):.0f}"
            )


def _processor_ms(devtools):
    """Return the processor time that the page and its referee have used so far."""
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    return 1000 * sum(one["cpuTime"] for one in processes if one["type"] == "renderer")


def _time_turns(learner, devtools):
    """Play a game to its end. Return the wait and the processor time for each card's answer."""
    times = []
    while True:
        kind, control = learner.offer()
        if kind == "card":
            before = _processor_ms(devtools)
            wait = learner.page.evaluate(TIME_A_TURN)
            times.append((wait, _processor_ms(devtools) - before))
            continue
        control.click()
        if kind == "ended":
            if learner.page.locator(".standings.won").count():
                return times
            learner.person.tap("Next round")
