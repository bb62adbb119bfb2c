"""The first visit, flight mode, and hosts that fail."""

from playwright.sync_api import expect

from tests.page.person import Person
from tests.site.host import TYPES
from tests.site.probes import connection, eventually, exchange, wait_until_stored, workbook

PATIENTLY = {"timeout": 90_000}


def take(host, ending):
    [name] = [name for name in host.files if name.endswith(ending)]
    return {name: host.files.pop(name)}


def test_after_one_visit_everything_works_in_flight_mode(phone, host):
    person = Person(phone)
    person.go_to("Games")
    expect(person.page.get_by_text("works offline")).to_be_visible(**PATIENTLY)
    person.go_to("Keep score")
    assert [path for path in host.asked if not path.startswith(host.path)] == ["/"]
    host.is_reachable = False
    phone.set_offline(True)
    person.page.reload()

    person.start()
    person.write_round(12, 0, 23, 7)
    expect(person.headline).to_contain_text("Bob", **PATIENTLY)

    person.lay_starters(12, 37, 43, 58)
    person.play(14, 15, 44, 61)
    person.sees_rows([[12, 14, 15], [37], [43, 44], [58, 61]])
    person.tap("Next turn")
    person.tap("Pick the hand")
    person.pick(3, 21, 38, 62, 70, 80, 90, 100, 104)
    if person.dialog.is_visible():
        person.tap("Done")
    expect(person.page.locator(".ranking li")).to_have_count(9, **PATIENTLY)

    person.check(workbook(), "evening.xlsx")
    expect(person.page.get_by_text("32", exact=True).first).to_be_visible(**PATIENTLY)
    assert "Kuh" in exchange(person.page, "v1/variants?lang=de")[2].decode()


def test_the_browser_finds_nothing_against_installing_it(phone, host):
    page = phone.new_page()
    page.goto(".")
    found = phone.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = found["manifest"]
    assert (manifest["startUrl"], manifest["scope"]) == (host.url, host.url)
    assert manifest["display"] == "kStandalone"


def test_points_can_be_written_before_the_referee_has_started(phone, host):
    runtime = take(host, ".wasm")
    person = Person(phone)
    person.sees("The referee cannot start.")
    person.start()
    person.write_round(12, 0, 23, 7)
    host.files |= runtime
    expect(person.headline).to_contain_text("Bob", **PATIENTLY)
    person.does_not_see("The referee cannot start.")


def test_a_late_part_holds_up_only_the_requests_that_need_it(phone, host):
    late = take(host, "languages.zip")
    # As some hosts do.
    host.types = TYPES | {".wasm": "application/octet-stream"}
    page = phone.new_page()
    page.goto(".")
    assert exchange(page, "v1/variants")[0] == 200
    assert exchange(page, "v1/files/check", b"Round,Ann,Bob\n1,3,4\n")[0] == 200
    assert exchange(page, "v1/files/check", workbook())[0] == 200
    assert exchange(page, "v1/variants?lang=de")[0] == 503
    assert not connection(page, "worksOffline")
    host.files |= late
    assert "Kuh" in exchange(page, "v1/variants?lang=de")[2].decode()


def test_files_that_fail_on_the_first_visit_are_fetched_again(phone, host):
    """The page needs the first to run, the second to translate, and the third for flight mode."""
    script, words = take(host, "standings.js"), take(host, "words.json")
    icon = take(host, "icon-512.png")
    page = phone.new_page()
    page.goto(".")
    host.files |= script
    languages = page.get_by_label("Language").locator("option")
    expect(languages).to_have_text(["English"])

    host.files |= words
    expect(languages).to_have_count(4)

    # The service worker asks twice for a file before it gives up.
    eventually(lambda: host.asked.count(host.path + "icon-512.png") >= 2)
    host.files |= icon
    wait_until_stored(page)


def test_a_referee_that_dies_is_replaced(phone):
    page = phone.new_page()
    with page.expect_worker() as first:
        page.goto(".")
    assert exchange(page, "health")[0] == 200
    # A message that Python cannot take stands in for running out of memory.
    first.value.evaluate("{ const take = onmessage; onmessage = () => take({ports: []}); }")
    with page.expect_worker():
        assert connection(page, "send", "health")["ok"]
