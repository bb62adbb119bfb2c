from playwright.sync_api import expect

from tests.page.person import Person
from tests.page.shelf import finished, sees_season, shelved

PATIENTLY = {"timeout": 90_000}


def test_the_season_and_sharing_work_in_flight_mode(phone, host):
    person = Person(phone)
    person.go_to("Games")
    expect(person.page.get_by_text("works offline")).to_be_attached(**PATIENTLY)
    host.is_reachable = False
    phone.set_offline(True)
    games = finished("2026-01-02", Ann=20, Bob=70), finished("2026-01-09", Ann=66, Bob=8, Cat=30)
    person.store(shelved(*games))

    sees_season(person, "Bob 2 1 67% 39.0", "Cat 1 0 50% 30.0", "Ann 2 1 33% 43.0", **PATIENTLY)
    person.tap("Bob")
    expect(person.dialog.get_by_role("img", name="67% in all")).to_be_visible()
    person.confirm("Close")

    phone.grant_permissions(["clipboard-read", "clipboard-write"])
    person.tap("Share")
    person.sees("The text is copied.")
    assert "Bob wins" in person.page.evaluate("navigator.clipboard.readText()")
