"""A dispute is settled in a few taps, without a game and without names."""

from playwright.sync_api import expect

from tests.page.evening import STARTERS, rulebook_turns, store_game
from tests.page.person import EVENING, FOUR, record_of

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


def question(person):
    return person.dialog.get_by_role("heading")


def test_a_sixth_card_is_settled_in_ten_taps_from_the_first_screen(person):
    person.page.evaluate(COUNT_TAPS)
    person.tap("Settle a dispute")
    person.pick(26, 37, 44, 61, 30)
    expect(question(person)).to_have_text("The 30 goes to row 1")
    person.pick(21, 15, 12, 14)
    expect(person.caption).to_contain_text("12, 14, 15, 21 and 26")
    expect(person.page.get_by_label("Taken so far: 6 bullheads")).to_be_visible()
    assert person.page.evaluate("taps") == 10

    # A lower card in the same turn takes the row instead.
    person.tap("Add a card")
    person.pick(27)
    person.sees_rows([[27, 30]])
    person.go_to("Keep score")
    person.sees("Who is playing?")
    assert not [key for key in person.stored() if ".game." in key]


def test_no_verdict_and_no_cost_is_given_for_a_row_that_is_not_known(person):
    person.go_to("Settle a turn")
    person.tap("Settle a dispute")
    person.pick(26, 37, 44, 61, 3)
    expect(person.caption).to_contain_text("must choose a row")
    person.tap("Take row 3")
    person.tap("Cancel")
    expect(person.caption).to_contain_text("Which other cards lie in that row?")
    expect(person.page.locator(".taken")).to_have_count(0)
    person.tap("Complete row 3")
    person.pick(43)
    person.tap("Done")
    expect(person.page.get_by_label("Taken so far: 6 bullheads")).to_be_visible()


def test_a_dispute_during_a_game_leaves_the_game_as_it_was(person):
    record = record_of(FOUR, EVENING[0], rules={"row_length": 3})
    store_game(
        person, record, typed=["5"], rows=STARTERS, turns=rulebook_turns()[:1], screen="turn"
    )
    before = person.stored()
    person.tap("Settle a dispute")
    person.pick(26, 37, 44, 61, 30)
    expect(question(person)).to_have_text("The 30 goes to row 1")
    person.pick(15, 21)
    expect(person.caption).to_contain_text("15, 21 and 26")  # The game's rows are full at three.
    person.tap("Leave the dispute")
    person.sees_rows([[12, 14, 15], [37], [43, 44], [58, 61]])
    assert before.items() <= person.stored().items()


def test_with_a_variant_the_rows_are_laid_out_in_full(person):
    person.tap("Settle a dispute")
    person.tap("Cancel")
    person.tap("Rules: Classic")
    person.dialog.get_by_label("Professional", exact=True).check()
    person.confirm("Done")
    person.tap("Lay out the rows")
    for row in [10], [20, 25], [60]:
        person.pick(*row)
        person.tap("Next")
    person.pick(90)
    person.tap("Done")
    person.tap("Reveal the cards")
    person.pick(19)
    person.sees_rows([[10], [19, 20, 25]])
