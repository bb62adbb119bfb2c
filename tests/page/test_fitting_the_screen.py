"""Keep score and Settle a turn on a small phone: what is needed shows, and can be read."""

import pytest
from playwright.sync_api import expect

from tests.page.evening import IS_CLEAR, STARTERS, store_game, turn_of
from tests.page.person import EVENING, FOUR, record_of
from tests.page.test_accessibility import LAPTOP, OVERFLOW, VIOLATIONS

SMALL = {"width": 320, "height": 568}
EIGHT = ["Alexandra", "Bob", "Cat", "Dan", "Maximiliane", "Fay", "Gus", "Hal"]

# The words of the names that are drawn on more than one line.
BROKEN_WORDS = """() => [...document.querySelectorAll(".name")].flatMap(({firstChild: text}) =>
  [...text.data.matchAll(/[^\\s-]+/g)].filter((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map(String))"""

# The smallest room between the labels of two neighbouring tabs, in pixels.
TAB_GAP = """() => {
  const boxes = [...document.querySelectorAll(".tabs span")].map((label) => {
    const range = new Range();
    range.selectNodeContents(label);
    return range.getBoundingClientRect();
  });
  return Math.min(...boxes.slice(1).map((box, index) => box.left - boxes[index].right));
}"""


@pytest.fixture
def phone(visit):
    return visit(viewport=SMALL)


def test_eight_players_fields_come_first_and_all_fit(phone):
    store_game(phone, record_of(EIGHT, (12, 0, 23, 7, 15, 18, 9, 14)))
    phone.sees_totals("Cat", [23])
    controls = [*map(phone.points_of, EIGHT), phone.button("Add round 2")]
    assert phone.page.evaluate("scrollY") == 0
    assert [control.evaluate(IS_CLEAR) for control in controls] == [True] * 9


def test_a_sum_is_entered_with_digits_and_the_plus_key(phone):
    store_game(phone, record_of(FOUR), typed=["", "0", "23", "7"])
    phone.points_of("Ann").click()
    for digits in "5", "7":
        phone.page.keyboard.type(digits)
        phone.tap("Plus")
        expect(phone.points_of("Ann")).to_be_focused()
    phone.page.keyboard.type("10")
    expect(phone.points_of("Ann")).to_have_value("5+7+10")
    phone.sees("= 22")
    phone.tap("Add round 1")
    phone.sees_totals("Ann", [22])


def test_a_tapped_sentence_brings_its_table_into_view(phone):
    turns = [turn_of((14, 15, 44, 61))]
    store_game(phone, record_of(FOUR), rows=STARTERS, turns=turns, screen="turn")
    phone.tap("Card by card")
    phone.page.locator(".step").first.click()
    phone.sees_rows([[12, 14], [37], [43], [58]])
    assert phone.page.locator(".felt").evaluate(IS_CLEAR)


def test_a_row_that_was_just_blocked_is_marked_while_a_row_is_chosen(phone):
    stop = {"player": "Ann", "special": {"kind": "stop", "row": 2}}
    turns = [turn_of((3, 15, 44, 61), stop)]
    record = record_of(FOUR, rules={"variants": ["special_cards"]})
    store_game(phone, record, rows=STARTERS, turns=turns, screen="turn")
    expect(phone.caption).to_contain_text("must choose a row")
    expect(phone.page.get_by_role("group", name="Row 2").get_by_label("Blocked")).to_be_visible()


def test_a_two_digit_badge_is_whole_at_the_edge_of_the_screen(phone):
    players = list("ABCDEF")
    turns = [turn_of((60, 61, 62, 63, 70, 56), players=players)]
    rows = [[11, 22, 33, 44, 55], [59], [69], [90]]
    store_game(phone, record_of(players), rows=rows, turns=turns, mid_round=True, screen="turn")
    badge = phone.page.get_by_label("Taken so far: 27 bullheads")
    box = badge.bounding_box()
    assert box["x"] + box["width"] <= SMALL["width"]
    assert phone.page.evaluate(OVERFLOW) == 0


def test_no_name_breaks_in_mid_word(phone):
    players = ["Maximiliane", "Bartholomew", "Anne Margarethe", "Christopher"]
    store_game(phone, record_of(players, *EVENING[:2]))
    phone.sees_totals("Christopher", [7, 21])
    assert phone.page.evaluate(BROKEN_WORDS) == []
    phone.go_to("Settle a turn")
    expect(phone.page.locator(".seats .name")).to_have_count(4)
    assert phone.page.evaluate(BROKEN_WORDS) == []


def test_tab_labels_stay_apart_with_large_text(phone):
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    gaps = {}
    for language in "en", "de", "fr", "nb":
        phone.page.locator(".language select").select_option(language)
        expect(phone.page.locator("html")).to_have_attribute("lang", language)
        gaps[language] = phone.page.evaluate(TAB_GAP)
    assert {language: gap for language, gap in gaps.items() if gap < 8} == {}


def tour(person):
    """Stops at each screen about who plays, and at each step of a dispute."""
    away = {"absent": ["Bob"], "claimed": {"penalties": dict.fromkeys(set(EIGHT) - {"Bob"}, 14)}}
    store_game(person, record_of(EIGHT, (12, 0, 23, 7, 15, 18, 9, 14), away))
    person.tap("Add a player")
    person.sees("Last place")
    yield "adding a player"
    person.confirm("Done")
    person.points_of("Cat").fill("5+7")
    person.sees_totals("Player 9", ["\N{EN DASH}", 37])
    yield "a sheet with people away"
    person.tap("Sit out or leave")
    yield "who plays"
    person.confirm("Cancel")
    person.tap("Round 2: correct it")
    yield "correcting who played"
    person.tap("Settle a dispute")
    person.pick(26, 37, 44, 61, 30)
    person.sees("Tap the cards that lie before the 26")
    yield "the rest of a row"
    person.tap("Done")
    expect(person.button("Another dispute")).to_be_visible()
    yield "a verdict"
    person.tap("Rules: Classic")
    yield "a dispute's rules"


@pytest.mark.parametrize(
    ("device", "text_size"),
    [({"color_scheme": "light"}, "200%"), ({"color_scheme": "dark", "viewport": LAPTOP}, "100%")],
    ids=["light phone with large text", "dark laptop"],
)
def test_attendance_and_disputes_pass_axe_and_fit_the_width(visit, axe_source, device, text_size):
    person = visit(**device)
    faults = {}
    for screen in tour(person):
        if not person.page.evaluate("'axe' in window"):
            person.page.evaluate(axe_source)
        person.page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
        found = person.page.evaluate(VIOLATIONS)
        if person.page.evaluate(OVERFLOW):
            found.append("wider than the window")
        if found:
            faults[screen] = found
    assert faults == {}
