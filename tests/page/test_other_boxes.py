"""The special cards and X nimmt!, whose tables have other shapes."""

from playwright.sync_api import expect

ROWS = [[10, 22, 31, 47, 55], [3], [70], [90, 95]]


def use_special(person, kind, *cards, row=None, card=None):
    person.tap("Reveal the cards")
    person.pick(*cards)
    person.tap("Use a special card")
    person.page.get_by_role("combobox", name="Special card").select_option(kind)
    if row:
        person.set_rules({"Row": f"Row {row}"})
    if card:
        person.set_rules({"Card": card})
    person.tap("Done")
    person.tap("Place the cards")


def test_a_fifth_row_comes_and_goes_with_the_next_take(person):
    person.start(["Ann", "Bob"], ["Special cards"])
    person.lay_mid_round(ROWS)
    use_special(person, "fifth_row", 2, 96)
    person.sees_rows([*ROWS[:3], [90, 95, 96], [2]])
    person.tap("Next turn")
    person.play(57, 97)
    person.sees_rows([[3], [70], [90, 95, 96, 97], [2], []])


def test_a_blocked_row_is_laid_out_and_passed_over(person):
    person.start(["Ann", "Bob"], ["Special cards"])
    person.lay_mid_round(ROWS)
    person.tap("Special cards on the table")
    person.page.get_by_role("group", name="Blocked").get_by_label("Row 1").check()
    person.tap("Done")
    person.play(57, 96)
    person.sees_rows([ROWS[0], [3, 57]])
    expect(person.page.get_by_role("img", name="Blocked")).to_be_visible()


def test_a_positive_card_cancels_points_of_earlier_turns(person):
    person.start(["Ann", "Bob"], ["Special cards"])
    person.lay_mid_round([[1, 2, 3, 4, 55], [8], [70], [90]])
    person.tap("Special cards on the table")
    person.set_rules({"Ann": 6})
    person.tap("Done")
    use_special(person, "positive", 57, 96, card=55)
    expect(person.page.get_by_label("Taken so far: 3 bullheads")).to_be_visible()


def test_a_round_with_a_special_card_is_saved_with_it(person):
    person.start(["Ann", "Bob"], ["Special cards"])
    person.change_rules(settings={"Cards in a hand": 1})
    person.lay_starters(10, 20, 60, 90)
    use_special(person, "insert", 2, 91, row=3)
    person.sees_rows([[10], [20], [2, 60], [90, 91]])
    person.tap("Add to the sheet")
    person.sees_totals("Ann", [0])
    person.check(person.saved_record())
    person.sees("It all adds up")


def test_x_nimmt_has_three_rows_and_asks_for_the_card_of_the_x_row(person):
    person.start(["Ann", "Bob"], ["X nimmt!"])
    person.lay_starters(10, 40, 70)
    rows = person.page.locator(".felt .row")
    expect(rows).to_have_count(3)
    assert [row.locator(".empty").count() for row in rows.all()] == [1, 2, 3]
    person.play(11, 12)
    expect(person.caption).to_contain_text("Bob")
    person.page.locator(".options button").first.click()
    person.sees_rows([[12], [40], [70]])
    expect(person.page.get_by_role("group", name="Bob's X row").locator(".card")).to_have_count(1)

    person.go_to("Keep score")
    person.write_round(0, 9)
    person.write_round(12, 0)
    expect(person.headline).to_have_text("Bob wins")


def test_an_x_row_is_laid_out_and_broken_by_a_lower_card(person):
    person.start(["Ann", "Bob"], ["X nimmt!"])
    person.lay_mid_round([[10], [40], [70]])
    person.tap("Ann's X row")
    person.pick(55)
    person.tap("Done")
    person.play(5, 71)
    person.tap("Take row 2: 14 bullheads")
    # The 55 has 7 bullheads, which count double in the X pile.
    expect(person.page.get_by_label("Taken so far: 14 bullheads")).to_be_visible()


def test_an_x_pile_and_a_hand_are_counted_together(person):
    person.start(["Ann", "Bob"], ["X nimmt!"])
    person.tap("Count Ann's pile")
    person.pick(55, 3)
    person.tap("Next")
    person.pick(10)
    person.page.reload()
    # 7 and 1 bullheads count double in the X pile, and 3 count once in the hand.
    expect(person.points_of("Ann")).to_have_value("19")
    person.points_of("Bob").fill("0")
    person.tap("Add round 1")
    person.sees_totals("Ann", [19])
    assert person.saved_record()["rounds"] == [{"claimed": {"penalties": {"Ann": 19, "Bob": 0}}}]


def test_a_hand_that_was_not_looked_at_is_not_taken_for_empty(person):
    person.start(["Ann", "Bob"], ["X nimmt!"])
    person.points_of("Bob").fill("4")
    person.tap("Count Ann's pile")
    person.pick(55)
    person.tap("Done")
    person.tap("Add round 1")
    person.sees("The cards of Ann are not counted yet.")
    person.tap("Count Ann's pile")
    for step in "Next", "Next", "Next", "Done":
        person.tap(step)
    expect(person.points_of("Ann")).to_have_value("14")
    person.tap("Add round 1")
    person.sees_totals("Ann", [14])
    person.sees_totals("Bob", [4])


def test_whoever_counts_a_pile_is_told_of_cards_that_a_special_card_cancelled(person):
    person.start(["Ann", "Bob"], ["Special cards"])
    person.tap("Count Ann's pile")
    person.pick(55)
    person.tap("Done")
    person.sees("first remove any card that a special card has cancelled")


def test_a_take_that_is_not_charged_yet_is_offered_by_its_cards(person):
    person.start(["Ann", "Bob"], ["X nimmt!"])
    person.lay_mid_round([[10], [40, 55], [70]])
    person.play(5, 71)
    expect(person.button("Take row 2: 2 cards")).to_be_visible()


def test_the_sentence_about_a_special_card_stays_when_later_cards_are_placed(person):
    person.start(["Ann", "Bob"], ["Special cards"])
    person.lay_mid_round(ROWS)
    use_special(person, "shift", 57, 96, row=3, card=55)
    expect(person.button("Next turn")).to_be_visible()
    expect(person.caption).to_contain_text("Shift")
