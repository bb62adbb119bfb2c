"""Practice on the static site, with no network."""

from playwright.sync_api import expect

from tests.page.person import Person
from tests.page.practising import Learner
from tests.site.probes import wait_until_stored

PATIENTLY = {"timeout": 90_000}


def test_the_classic_game_is_played_to_its_winner_in_flight_mode(phone, host):
    person = Person(phone)
    wait_until_stored(person.page)
    host.is_reachable = False
    phone.set_offline(True)
    person.page.reload()

    person.go_to("Practice")
    person.page.get_by_text("Rules", exact=True).click()
    person.page.get_by_role("textbox", name="Target").fill("15", **PATIENTLY)
    person.tap("Deal the cards")
    learner = Learner(person)
    learner.waits_for_turn(**PATIENTLY)
    person.tap("Hint")
    expect(person.caption).to_contain_text("The referee would play", **PATIENTLY)
    learner.finish_game()

    totals = learner.totals()
    assert max(totals.values()) >= 15
    leader = min(totals, key=totals.get)
    assert leader in person.headline.text_content().replace("You", "Guest")
    expect(person.page.get_by_text("Each card is judged by")).to_be_visible(**PATIENTLY)
