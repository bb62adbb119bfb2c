"""A second tap does nothing, and input is neither dropped nor applied unseen."""

import pytest
from playwright.sync_api import expect

from tests.page.person import EVENING, FOUR, record_of


def test_a_double_tap_on_the_pile_button_adds_no_card(person):
    person.start()
    person.points_of("Bob").fill("12")
    person.double_tap(person.button("Count Bob's pile"))
    expect(person.dialog).to_contain_text("Tap every card that was taken")
    person.tap("Done")
    expect(person.points_of("Bob")).to_have_value("12")


def test_a_double_tap_on_a_card_picks_it_once(person):
    person.start()
    person.tap("Count Ann's pile")
    person.double_tap(person.offered(55))
    person.sees("1 card: 7 bullheads")


def test_a_quick_tap_on_the_next_card_counts(person):
    person.start()
    person.tap("Count Ann's pile")
    person.pick(54)
    box = person.offered(55).bounding_box()
    person.tap_at_once((box["x"] + 3, box["y"] + box["height"] / 2))
    person.sees("2 cards: 8 bullheads")


def test_a_double_tap_never_acts_on_what_comes_next_at_the_table(person):
    person.start(["Ann", "Bob"], ["Double"])
    person.lay_starters(12, 37, 43)
    person.double_tap(person.offered(58))
    expect(person.dialog).to_be_hidden()
    person.double_tap(person.button("Reveal the cards"))
    expect(person.dialog.get_by_role("heading")).to_have_text("Ann's card")
    person.double_tap(person.offered(14))  # Bob could have its twin.
    expect(person.dialog.get_by_role("heading")).to_have_text("Bob's card")
    person.pick(15)
    person.double_tap(person.button("Place the cards"))
    person.double_tap(person.button("Next turn"))
    expect(person.dialog).to_be_hidden()
    person.sees_rows([[12, 14, 15], [37], [43], [58]])


def test_a_double_tap_does_not_answer_the_next_players_question(person):
    person.start(["Ann", "Bob"], ["Nifty"])
    person.lay_starters(10, 20, 60, 90)
    person.play(11, 12, 61, 62)
    person.double_tap(person.page.locator(".options button").first)
    expect(person.caption.locator("strong")).to_contain_text("Bob")


def test_a_double_tap_on_skip_ahead_stays_in_the_turn(visit):
    person = visit(reduced_motion="no-preference")
    person.start()
    person.lay_starters(12, 37, 43, 58)
    person.stop_the_clock()
    person.play(14, 15, 44, 61)
    person.double_tap(person.button("Skip ahead"))
    expect(person.button("Next turn")).to_be_visible()


def test_done_takes_the_number_that_was_typed_or_says_why_not(person):
    person.start()
    person.tap("Count Ann's pile")
    number = person.page.get_by_label("Type a card's number")
    number.fill("555")
    person.tap("Done")
    expect(person.dialog).to_contain_text("This deck has no 555")
    number.fill("55")
    person.tap("Done")
    expect(person.points_of("Ann")).to_have_value("7")


def test_cancel_puts_back_the_typed_points(person):
    person.start()
    person.points_of("Ann").fill("12")
    person.tap("Count Ann's pile")
    person.pick(55)
    person.tap("Cancel")
    expect(person.points_of("Ann")).to_have_value("12")


def test_back_closes_the_picker_and_only_then_leaves_the_screen(person):
    person.start()
    person.go_to("Games")
    person.go_to("Keep score")
    person.tap("Count Ann's pile")
    person.pick(55)
    person.page.evaluate("history.back()")
    expect(person.dialog).to_be_hidden()
    expect(person.points_of("Ann")).to_have_value("7")
    person.tap("Count Bob's pile")
    person.tap("Done")
    person.page.evaluate("history.back()")
    expect(person.button("New game")).to_be_visible()


def test_an_abandoned_correction_is_not_saved_with_a_later_one(person):
    person.open_game(record_of(FOUR, *EVENING[:2]))
    person.tap("Round 1: correct it")
    person.points_of("Ann").fill("40")
    person.tap("Round 2: correct it")
    person.sees("The change to round 1 was not saved")
    person.correct(1, Bob=3)
    person.sees_totals("Bob", [3, 21])
    person.sees_totals("Ann", [12, 17])


@pytest.mark.parametrize("leaves", [True, False])
def test_changes_that_wait_for_the_referee_come_only_if_the_form_stays_open(person, leaves):
    person.start()
    person.go_to("Games")
    person.tap("Change names or rules")
    person.name_players(["Anne"])
    held = []
    person.page.route("**/v1/games/audit?*", lambda route: held.append(route), times=1)
    with person.page.expect_request("**/v1/games/audit?*"):
        person.tap("Save changes")
    expect(person.button("Waiting for the referee…")).to_be_visible()
    if leaves:
        person.tap("Cancel")
    with person.page.expect_request_finished():
        held[0].continue_()
    expect(person.dialog).to_be_hidden()
    assert person.saved_record()["players"][0] == ("Ann" if leaves else "Anne")


def test_each_player_keeps_their_hand(person):
    person.start()
    person.lay_starters(12, 37, 43, 58)
    person.tap("Pick the hand")
    person.pick(*range(91, 101))
    person.tap("Done")
    person.set_rules({"Whose hand": "Bob"})
    expect(person.button("Pick the hand")).to_be_visible()
    person.set_rules({"Whose hand": "Ann"})
    expect(person.page.locator(".ranking li")).to_have_count(10)
