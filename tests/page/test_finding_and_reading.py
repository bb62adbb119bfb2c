"""What matters is in view, and can be told apart."""

import pytest
from playwright.sync_api import expect

from tests.page.person import EVENING, FOUR, record_of

SMALL = {"width": 375, "height": 553}
SIDEWAYS = {"width": 667, "height": 331}

# Wholly inside the window, and with nothing over its top or bottom.
IS_CLEAR = """(element) => {
  const {left, top, right, bottom} = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) =>
    element.contains(document.elementFromPoint((left + right) / 2, y)));
}"""


@pytest.mark.parametrize("viewport", [SMALL, SIDEWAYS], ids=["small", "sideways"])
def test_the_rows_the_question_the_seats_and_the_buttons_all_show(visit, viewport):
    person = visit(viewport=viewport)

    def hidden():
        person.page.evaluate("scrollTo(0, 0)")
        parts = ".felt", ".caption", ".seats", ".action-bar"
        return [part for part in parts if not person.page.locator(part).evaluate(IS_CLEAR)]

    person.start()
    person.lay_starters(12, 37, 43, 58)
    expect(person.button("Reveal the cards")).to_be_visible()
    assert hidden() == []
    person.play(3, 15, 44, 61)
    expect(person.caption).to_contain_text("must choose a row")
    assert hidden() == []


def test_the_panels_below_the_table_are_a_tap_away(visit):
    person = visit(viewport=SMALL)
    person.start()
    person.lay_starters(12, 37, 43, 58)
    person.tap("Which card?")
    assert person.button("Pick the hand").evaluate(IS_CLEAR)
    person.play(14, 15, 44, 61)
    person.tap("Card by card")
    assert person.page.locator(".step").first.evaluate(IS_CLEAR)


def test_the_sentence_about_a_take_stays_when_later_cards_are_placed(person):
    person.start(["Ann", "Bob"])
    person.lay_mid_round([[12, 14, 15, 21, 26], [37], [43], [58]])
    person.play(30, 60)
    expect(person.button("Next turn")).to_be_visible()
    expect(person.caption).to_contain_text("12, 14, 15, 21 and 26")


def test_the_reason_for_a_risk_is_the_real_one(person):
    person.start()
    person.lay_mid_round([[12, 14, 15, 21, 26], [37], [43, 44], [58, 61]])
    person.tap("Pick the hand")
    person.pick(38, *range(91, 98))
    person.tap("Done")
    ranked = person.page.locator(".ranking li", has=person.page.get_by_label("38, 1 bullhead"))
    expect(ranked.locator(".figures b").last).not_to_have_text("0% risk of taking now")
    expect(ranked.locator(".hint")).to_contain_text("takes row 2 first")


def test_names_that_begin_alike_are_told_apart(visit):
    person = visit(viewport={"width": 320, "height": 568})
    person.start(["Alexandra", "Alexander", "Bob", "Cat"])
    tokens = person.page.locator(".token")
    assert tokens.evaluate_all("all => all.map(one => one.dataset.initial)") == [
        "Ar",
        "Ae",
        "B",
        "C",
    ]
    person.write_round(*EVENING[0])
    person.sees_totals("Bob", [23])
    for screen in "Keep score", "Settle a turn":
        person.go_to(screen)
        names = person.page.locator(".name")
        expect(names.first).to_be_visible()
        assert names.evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")


def test_an_old_game_shows_its_winner_totals_and_day(person):
    person.open_game(record_of(FOUR, *EVENING, meta={"played": "2025-12-24"}))
    person.tap("Play again")
    person.start()
    person.go_to("Games")
    for fact in "Ann and Dan share the win", "Bob 51 · Cat 68", "24 Dec 2025":
        expect(person.page.locator(".earlier")).to_contain_text(fact)


def test_a_tap_on_a_number_opens_its_correction(person):
    person.open_game(record_of(FOUR, *EVENING[:2]))
    person.tap("32 +9")
    expect(person.page.get_by_role("heading", name="Correct round 2")).to_be_visible()
    expect(person.points_of("Cat")).to_be_focused()


def test_points_may_be_typed_as_a_sum(person):
    person.start()
    person.write_round("5+7", 0, "20 + 2 + 1", 7)
    person.sees_totals("Ann", [12])
    person.sees_totals("Cat", [23])


def test_the_rows_of_a_professional_tie_are_offered_in_different_words(person):
    person.start(["Ann", "Bob"], ["Professional"])
    person.lay_starters(10, 20, 60, 90)
    person.play(15, 91)
    expect(person.page.locator(".row-tag")).to_have_text(["Row1", "Row2"])


def test_the_cow_fills_a_place_in_its_row(person):
    person.start(["Ann", "Bob"], ["Jumping cow"])
    person.lay_mid_round([[10, 11, 12, 13], [40], [70], [90]])
    person.page.get_by_label("Where is the cow?").select_option("Row 1")
    row = person.page.get_by_role("group", name="Row 1")
    expect(row.get_by_role("img", name="the cow")).to_be_visible()
    expect(row.locator(".empty")).to_have_count(0)


def test_the_undo_bar_does_not_push_the_buttons_off_the_screen(visit):
    person = visit(viewport={"width": 375, "height": 667})
    person.start()
    person.lay_starters(12, 37, 43, 58)
    person.tap("Clear the table")
    expect(person.button("Undo")).to_be_visible()
    for part in ".board-head", ".action-bar":
        assert person.page.locator(part).evaluate(IS_CLEAR), part


def test_the_next_step_comes_into_view_where_the_table_is_too_tall(visit):
    person = visit(viewport={"width": 320, "height": 568})
    person.start(FOUR, ["Special cards"])
    person.lay_mid_round([[10], [30], [50], [70]])
    person.tap("Reveal the cards")
    person.pick(11, 31, 51, 71)
    person.tap("Use a special card")
    person.tap("Done")
    expect(person.dialog).to_be_hidden()
    assert person.button("Place the cards").evaluate(IS_CLEAR)


def test_the_best_card_comes_into_view_when_the_hand_is_picked(visit):
    person = visit(viewport=SMALL)
    person.start()
    person.lay_mid_round([[12], [37], [43], [58]])
    person.button("Pick the hand").evaluate("one => one.scrollIntoView({block: 'end'})")
    person.tap("Pick the hand")
    person.pick(38, 90)
    person.tap("Done")
    assert person.page.locator(".ranking li").first.evaluate(IS_CLEAR)


def test_whoever_looks_for_the_pro_variant_is_sent_to_logic(person):
    person.page.get_by_text("Rules", exact=True).click()
    person.page.get_by_label("Professional").check()
    person.sees("The pro variant in the 2019 box and the French box is called Logic here.")


def test_a_winner_by_totals_that_cannot_be_right_is_named_with_that_doubt(person):
    person.open_game(record_of(FOUR, (3, 5, 11, 4), (70, 9, 9, 9)))
    person.go_to("Games")
    person.sees("Dan wins")
    person.sees("These are the totals as written.")
    person.go_to("Check a game")
    person.tap("Check this game")
    person.sees("Dan wins · The totals as written")
