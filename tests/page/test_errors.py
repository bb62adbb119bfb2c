"""An error passes when its cause does, comes early, and says what to do where it can be seen."""

import pytest
from playwright.sync_api import expect

from tests.page.person import EVENING, FOUR, record_of

AUDITS = "**/v1/games/audit?*"


@pytest.mark.parametrize("status", [500, 429])
def test_a_passing_failure_is_not_remembered_as_the_answer(person, status):
    person.start()
    problem = {"status": status, "errors": [{"code": "x", "pointer": None, "message": "No."}]}
    person.page.route(AUDITS, lambda route: route.fulfill(status=status, json=problem))
    person.write_round(*EVENING[0])
    expect(person.headline).to_have_text("Written down")
    person.page.unroute(AUDITS)
    person.sees_totals("Ann", [12])


def test_an_old_verdict_goes_as_soon_as_the_question_changes(person):
    person.check(b"Round,Ann,Bob\n1,12,7\nTotal,12,7\n", "sheet.csv")
    person.sees("It all adds up")
    person.page.route("**/v1/**", lambda route: route.abort())
    person.set_rules({"The numbers are": "counting down"})
    person.sees("The referee cannot be reached")
    person.does_not_see("It all adds up")


def test_the_marker_goes_with_its_variant(person):
    person.start(["Ann", "Bob"], ["Even/Odd"])
    person.lay_mid_round([[10], [20], [60], [90]])
    person.page.get_by_label("Where is the marker?").select_option("Row 1")
    person.change_rules(["Even/Odd"])
    person.go_to("Settle a turn")
    person.play(11, 21)
    person.sees_rows([[10, 11], [20, 21], [60], [90]])
    expect(person.page.locator(".marker")).to_have_count(0)


def test_an_impossible_row_is_refused_before_any_card_is_entered(person):
    person.start(["Ann", "Bob"])
    person.lay_mid_round([[37], [15, 12], [43], [58]])
    expect(person.caption.locator(".error")).to_contain_text("15")
    expect(person.button("Reveal the cards")).to_have_count(0)
    person.tap("Lay out the rows")
    expect(person.dialog.get_by_role("heading")).to_have_text("Row 2")


@pytest.mark.parametrize("cards", [3, 12])
def test_a_hand_of_the_wrong_size_is_explained_in_the_players_words(person, cards):
    person.start()
    person.lay_starters(12, 37, 43, 58)
    person.tap("Pick the hand")
    person.pick(*range(91, 91 + cards))
    person.tap("Done")
    objection = person.page.locator(".advice .error")
    expect(objection).to_contain_text("10")
    expect(objection).not_to_contain_text("_")


def test_an_error_is_brought_into_view(visit):
    person = visit(viewport={"width": 375, "height": 553})
    person.start([*"ABCDEFGHIJ"])
    person.write_round(*[100] * 10)
    expect(person.page.locator(".notice.error")).to_be_in_viewport(ratio=0.9)


def test_a_card_in_use_says_where_it_is(person):
    person.start()
    person.lay_starters(12, 37, 43, 58)
    person.play_turns((14, 15, 44, 61), (21, 26, 30, 36))
    person.tap("Next turn")
    person.tap("Reveal the cards")
    person.pick(3)
    places = {44: "lies in row 3", 12: "is in Cat's pile", 3: "Ann has revealed the 3"}
    for card, place in places.items():
        person.offered(card).click(force=True)
        expect(person.dialog.get_by_role("status")).to_contain_text(place)


def test_a_target_is_offered_only_where_it_ends_the_game(person):
    person.open_game(record_of(FOUR, *EVENING[:2], rules={"round_count": 2}))
    person.go_to("Games")
    person.tap("Change names or rules")
    expect(person.page.get_by_role("textbox", name="Rounds")).to_have_value("2")
    expect(person.page.get_by_role("textbox", name="Target")).to_have_count(0)
    person.page.get_by_label("Tournament").check()
    person.sees("These rules fix the number of rounds")
    person.tap("Cancel")
    person.change_rules(settings={"The game ends": "at the target", "Target": 100})
    person.go_to("Keep score")
    person.sees("Classic, to 100")
    expect(person.button("Add round 3")).to_be_visible()


def test_a_game_begun_during_an_outage_is_judged_later_and_can_be_changed(person):
    person.page.route("**/v1/**", lambda route: route.abort())
    person.page.reload()
    person.sees("The referee cannot be reached")
    person.start(["Ann", "B" * 41])
    person.page.unroute("**/v1/**")
    person.sees("40 characters")
    person.tap("Change names or rules")
    person.name_players(["Ann", "Bob"])
    person.tap("Save changes")
    person.write_round(12, 7)
    expect(person.headline).to_have_text("Bob leads")
