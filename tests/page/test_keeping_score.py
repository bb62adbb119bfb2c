import pytest
from playwright.sync_api import expect

from tests.page.person import EVENING, FOUR, record_of


def test_a_game_is_scored_to_a_shared_win(person):
    person.start()
    for points in EVENING[:3]:
        person.write_round(*points)
    expect(person.headline).to_have_text("Bob leads")
    person.sees("Whoever has the fewest bullheads wins")
    expect(person.page.locator(".places li").first).to_contain_text("42 to go")

    person.write_round(*EVENING[3])
    expect(person.headline).to_have_text("Ann and Dan share the win")
    expect(person.page.locator(".rank")).to_have_text(["Place 1", "Place 1", "Place 3", "Place 4"])
    person.sees_totals("Cat", [23, 32, 32, 68])
    expect(person.page.get_by_role("img", name="Cat 68, Bob 51, Ann 41 and Dan 41")).to_be_visible()
    expect(person.button("Add round 5")).to_have_count(0)


def test_a_correction_undoes_the_ending(person):
    person.open_game(record_of(FOUR, *EVENING))
    expect(person.headline).to_have_text("Ann and Dan share the win")
    person.correct(1, Cat=20)
    expect(person.headline).to_have_text("Ann and Dan share the lead")
    person.sees_totals("Cat", [20, 29, 29, 65])
    person.sees_totals("Ann", [12, 17, 38, 41])
    expect(person.button("Add round 5")).to_be_visible()


def test_a_correction_can_end_the_game_sooner_and_the_extra_round_be_removed(person):
    person.open_game(record_of(FOUR, *EVENING))
    person.correct(1, Cat=57)
    expect(person.button("Correct round 3")).to_be_visible()
    person.sees_totals("Cat", [57, 66, "\N{EN DASH}", "\N{EN DASH}"])
    person.tap("Round 4: correct it")
    person.tap("Remove this round")
    person.sees_totals("Cat", [57, 66, "\N{EN DASH}"])


def test_an_impossible_round_is_flagged_and_mended(person):
    person.start()
    person.write_round(120, 30, 23, 7)  # The whole deck has 171.
    expect(person.page.locator(".notice.error")).to_contain_text("180")
    person.tap("Correct round 1")
    expect(person.points_of("Ann")).to_have_value("120")
    person.points_of("Ann").fill("12")
    person.tap("Save correction")
    expect(person.headline).to_have_text("Dan leads")


def test_a_blank_is_not_taken_for_zero(person):
    person.start()
    person.write_round(12, "", "2x", 30)
    person.sees("Points are missing for Bob.")
    person.sees("The points for Cat must be a whole number")
    expect(person.points_of("Bob")).to_be_focused()
    assert person.saved_record()["rounds"] == []


def test_the_referee_counts_a_pile_and_no_card_is_in_two(person):
    person.start(["Ann", "Bob"])
    person.tap("Count Ann's pile")
    person.pick(55, 11, 10, 5, 3, 4, 4)
    person.sees("5 cards: 18 bullheads")
    person.tap("Next")
    expect(person.offered(55)).to_be_disabled()
    person.pick(4, 22)
    person.tap("Done")
    expect(person.points_of("Bob")).to_have_value("6")
    person.tap("Add round 1")
    person.sees_totals("Ann", [18])
    assert person.saved_record()["rounds"] == [
        {"piles": {"Ann": [55, 11, 10, 5, 3], "Bob": [4, 22]}}
    ]


def test_doublets_offers_its_twins_twice_and_the_rest_once(person):
    person.start(["Ann", "Bob"], ["Doublets"])
    person.tap("Count Ann's pile")
    person.pick(11, 11, 22, 12)
    person.sees("4 cards: 16 bullheads")
    person.tap("Next")
    expect(person.offered(11)).to_be_disabled()
    expect(person.offered(12)).to_be_disabled()
    expect(person.offered(22)).to_be_enabled()


def test_tactics_offers_only_its_own_deck(person):
    person.start(["Ann", "Bob", "Cat"], ["Tactics"])
    person.tap("Count Ann's pile")
    expect(person.dialog.locator(".deck > button")).to_have_count(34)


def test_hand_is_scored_by_the_pile_and_the_hand(person):
    person.start(["Ann", "Bob"], ["Hand"])
    person.sees("Hand, 1 round")
    person.tap("Count Ann's pile")
    person.pick(55)
    person.tap("Next")
    person.pick(10)
    person.tap("Done")
    # 7 bullheads in the pile, and 3 that count double in the hand.
    expect(person.points_of("Ann")).to_have_value("13")
    person.points_of("Bob").fill("12")
    person.tap("Add round 1")
    expect(person.headline).to_have_text("Bob wins")
    person.go_to("Settle a turn")
    person.sees("Not for this variant")


def test_the_referee_objects_before_a_game_starts(person):
    person.name_players(["Ann", "Ann"])
    person.tap("Start the game")
    person.sees("Ann is listed twice")
    person.name_players(["Ann", "Bob"])
    person.page.get_by_text("Rules", exact=True).click()
    person.page.get_by_role("textbox", name="Target").fill("lots")
    person.tap("Start the game")
    person.sees("Target: ")


def test_a_variant_drops_those_that_it_cannot_join(person):
    person.page.get_by_text("Rules", exact=True).click()
    for variant in "Tactics", "Professional", "Even/Odd":
        person.page.get_by_label(variant).check()
    expect(person.page.locator("summary").first).to_contain_text("Tactics + Even/Odd")


@pytest.mark.parametrize("names", [["<b>Ann</b>", "<img src=x>"], ["__proto__", "constructor"]])
def test_names_are_only_text(person, names):
    first, second = names
    person.start(names)
    person.write_round(7, 60)
    expect(person.headline).to_have_text(f"{first} leads")
    person.sees_totals(second, [60])
    person.lay_starters(12, 37, 43, 58)
    person.play(14, 15)
    expect(person.page.locator(".sentence").first).to_contain_text(first)
    expect(person.page.locator("img")).to_have_count(0)
    assert person.saved_record()["rounds"] == record_of(names, (7, 60))["rounds"]


def test_names_and_target_change_in_mid_game(person):
    person.open_game(record_of(FOUR, *EVENING, meta={"player": "Ann"}))
    person.go_to("Games")
    person.tap("Change names or rules")
    person.name_players(["Anne"])
    person.page.get_by_role("textbox", name="Target").fill("100")
    person.tap("Save changes")
    expect(person.dialog).to_be_hidden()
    person.go_to("Keep score")
    expect(person.headline).to_have_text("Anne and Dan share the lead")
    person.sees_totals("Anne", [12, 17, 38, 41])
    assert person.saved_record()["meta"] == {"player": "Ann"}
