"""The Practice screen, for screen readers, keyboards, small phones and large text."""

import pytest
from playwright.sync_api import expect

from tests.page.practising import Learner
from tests.page.test_accessibility import LAPTOP, OVERFLOW, VIOLATIONS

SMALL_PHONE = {"width": 320, "height": 568}


def tour(learner):
    """Stop at everything that the screen can show."""
    page = learner.page
    learner.fix_the_deal(3)
    expect(page.locator(".practice-setup .rules-form")).to_be_attached()
    yield "the form"
    learner.deal()
    learner.play_until("row")
    yield "choosing a row"
    learner.deal(opponents=9, hand_size=3, round_count=1)
    page.locator(".prompt button").click()
    expect(page.locator(".ranking")).to_be_visible()
    yield "a hint, with ten players"
    learner.finish_round()
    expect(page.locator(".review li").first).to_be_visible()
    yield "the end and its review"
    learner.deal(variants=["logic"])
    learner.offer()[1].click()
    learner.waits_for_turn()
    yield "a draft"
    learner.deal(variants=["special_cards"])
    learner.play_until("option")
    yield "a special card"
    learner.deal(variants=["x_nimmt"])
    learner.play_until("option")
    yield "X rows"
    learner.deal(junior="advanced")
    learner.play_until("row")
    yield "Junior"


@pytest.mark.parametrize(
    "device",
    [
        {"color_scheme": "dark", "viewport": SMALL_PHONE, "locale": "de-DE"},
        {"color_scheme": "light", "viewport": LAPTOP},
    ],
    ids=["small dark phone in German", "light laptop"],
)
def test_everything_passes_axe_and_fits_the_width_even_in_large_text(visit, axe_source, device):
    learner = Learner(visit(**device))
    page = learner.page
    page.evaluate(axe_source)
    faults = {}
    for stop in tour(learner):
        found = page.evaluate(VIOLATIONS)
        for size in "200%", "100%":
            page.evaluate("size => document.documentElement.style.fontSize = size", size)
            if page.evaluate(OVERFLOW):
                found.append(f"wider than the window at {size}")
        if found:
            faults[stop] = found
    assert faults == {}


def test_a_small_phone_shows_all_that_a_choice_depends_on(visit):
    learner = Learner(visit(viewport=SMALL_PHONE, locale="de-DE"))
    page = learner.page

    def out_of_sight(*selectors):
        floor = page.locator(".tabs").bounding_box()["y"]
        boxes = {selector: page.locator(selector).bounding_box() for selector in selectors}
        return [name for name, box in boxes.items() if not 0 <= box["y"] <= floor - box["height"]]

    learner.fix_the_deal(3)
    learner.deal()
    assert out_of_sight("#practice-title", ".hand") == []
    page.locator(".prompt button").click()
    expect(page.locator(".advised")).to_be_visible()
    assert out_of_sight(".rivals", ".hand") == []
    learner.play_until("row")
    assert out_of_sight("#practice-title", ".hand") == []

    learner.deal(variants=["special_cards"])
    learner.play_until("option")
    assert out_of_sight(".rivals", ".cloth", ".options", ".hand") == []


def test_a_round_is_played_by_keyboard_alone(person):
    learner = Learner(person)
    learner.fix_the_deal(3)
    learner.deal(hand_size=2, round_count=1)
    focused = person.page.locator(":focus")
    while (kind := learner.offer()[0]) != "ended":
        if kind == "card":
            expect(focused).to_have_accessible_name("Your hand")
            person.page.keyboard.press("Tab")
        person.page.keyboard.press("Enter")
    expect(focused).to_have_text("See the result")
    person.page.keyboard.press("Enter")
    expect(person.headline).to_be_focused()
