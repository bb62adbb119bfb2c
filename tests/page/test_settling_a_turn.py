import re

from playwright.sync_api import expect

from tests.page.person import FOUR, THREE_TURNS


def test_the_rulebooks_three_turns(person):
    person.start()
    person.lay_starters(12, 37, 43, 58)
    person.play(14, 15, 44, 61)
    person.sees_rows([[12, 14, 15], [37], [43, 44], [58, 61]])

    person.tap("Next turn")
    person.play(21, 26, 30, 36)
    person.sees_rows([[30, 36], [37], [43, 44], [58, 61]])
    expect(person.caption).to_contain_text("12, 14, 15, 21 and 26")

    person.tap("Next turn")
    person.play(3, 9, 68, 83)
    expect(person.caption).to_contain_text("Ann must choose a row for the 3")
    for offer in "1: 4 bullheads", "3: 6 bullheads", "4: 2 bullheads":
        expect(person.button(f"Take row {offer}")).to_be_visible()
    person.tap("Take row 2: 1 bullhead")
    person.sees_rows([[30, 36], [3, 9], [43, 44], [58, 61, 68, 83]])
    expect(person.page.locator(".sentence")).to_contain_text(FOUR)

    person.page.locator(".step").first.click()
    person.sees_rows([[30, 36], [3], [43, 44], [58, 61]])


def test_a_followed_round_lands_on_the_sheet_and_can_be_reopened(person):
    person.start(settings=THREE_TURNS)
    person.play_the_rulebook_example()
    person.tap("Take row 2: 1 bullhead")
    person.tap("Add to the sheet")
    for name, points in zip(FOUR, (1, 0, 6, 0), strict=True):
        person.sees_totals(name, [points])

    person.go_to("Settle a turn")
    person.tap("Reopen round 1")
    person.tap("Change the cards")
    person.tap("Place the cards")
    person.tap("Take row 3: 6 bullheads")
    person.tap("Update the sheet")
    person.sees_totals("Ann", [6])

    person.correct(1, Ann=9)
    person.sees_totals("Ann", [6])
    person.tap("Correct round 1")
    person.tap("Remove the turns")
    person.sees_totals("Ann", [9])
    person.sees_totals("Cat", [6])


def test_one_can_go_back_turn_by_turn_also_after_a_reload(person):
    person.start()
    person.play_the_rulebook_example()
    person.page.reload()
    expect(person.button("Take row 2: 1 bullhead")).to_be_visible()
    person.tap("Change the cards")
    person.tap("Previous turn")
    person.tap("Change the cards")
    person.sees_rows([[12, 14, 15], [37], [43, 44], [58, 61]])
    person.tap("Cat: 30")
    expect(person.offered(44)).to_be_disabled()
    expect(person.offered(21)).to_be_disabled()


def test_with_motion_the_cards_are_placed_one_at_a_time(visit):
    person = visit(reduced_motion="no-preference")
    person.start()
    person.lay_starters(12, 37, 43, 58)
    person.stop_the_clock()
    person.play(61, 44, 15, 14)
    expect(person.button("Skip ahead")).to_be_visible()
    person.sees_rows([[12], [37], [43], [58]])
    person.page.clock.run_for(500)
    expect(person.caption).to_contain_text("Dan")
    person.sees_rows([[12, 14], [37], [43], [58]])
    person.tap("Skip ahead")
    person.sees_rows([[12, 14, 15], [37], [43, 44], [58, 61]])


def test_one_card_in_mid_round_needs_no_names(person):
    person.tap("Start the game")
    expect(person.headline).to_be_visible()
    person.lay_mid_round([[12, 14, 15, 21, 26], [37], [43], [58]])
    person.tap("Player 3: pick the card")
    person.pick(30)
    person.tap("Done")
    person.tap("Place the cards")
    expect(person.caption).to_contain_text("12, 14, 15, 21 and 26")


def marker_in(person, row, name):
    return person.page.get_by_role("group", name=f"Row {row}").get_by_role("img", name=name)


def test_the_mountain_marker_is_placed_and_moves(person):
    person.start(["Ann", "Bob"], ["Mountain climbing"])
    person.lay_mid_round([[10, 11, 12, 13, 14], [40], [80, 70], [90]])
    person.page.get_by_label("Where is the marker?").select_option("Row 3, heading up")
    expect(marker_in(person, 3, "the marker, heading up")).to_be_visible()
    person.play(15, 95)
    person.sees_rows([[15], [40], [80, 70], [90, 95]])
    expect(marker_in(person, 2, "the marker, heading up")).to_be_visible()


def test_the_cow_starts_by_the_lowest_starter_and_jumps(person):
    person.start(["Ann", "Bob"], ["Jumping cow"])
    person.lay_starters(40, 10, 20, 60)
    expect(marker_in(person, 2, "the cow")).to_be_visible()
    person.play(11, 61)
    expect(marker_in(person, 3, "the cow")).to_be_visible()


def test_a_professional_tie_offers_only_the_tied_rows(person):
    person.start(["Ann", "Bob"], ["Professional"])
    person.lay_starters(10, 20, 60, 90)
    person.play(15, 91)
    expect(person.page.locator(".offer")).to_have_count(2)
    person.tap("Join row 2")
    person.sees_rows([[10], [15, 20], [60], [90, 91]])


def test_nifty_asks_each_player_which_card_goes_first(person):
    person.start(["Ann", "Bob"], ["Nifty"])
    person.lay_starters(10, 20, 60, 90)
    person.sees("no advice for this game")
    person.play(11, 12, 61, 62)
    for card in "11", "62":
        person.page.locator(".options button", has_text=re.compile(rf"^\D*{card}")).click()
    person.sees_rows([[10, 11, 12], [20, 61], [60, 62], [90]])


def test_twins_share_a_place(person):
    person.start(["Ann", "Bob"], ["Double"])
    person.lay_starters(10, 20, 60, 90)
    person.play(14, 14)
    person.sees_rows([[10, 14, 14], [20], [60], [90]])
    expect(person.page.locator(".felt .place:has(.card)")).to_have_count(5)


def test_which_card_ranks_a_hand_that_shrinks_as_it_is_played(person):
    person.start(["Ann", "Bob"], settings={"Cards in a hand": 2})
    person.lay_starters(55, 66, 77, 88)
    person.tap("Pick the hand")
    person.pick(1, 89)
    person.tap("Done")
    ranking = person.page.get_by_role("list", name="Best first").get_by_role("listitem")
    expect(
        ranking.filter(has=person.page.get_by_label("1, 1 bullhead", exact=True))
    ).to_contain_text("100% risk of taking now")
    expect(ranking).to_have_count(2)
    person.play(89, 56)
    person.tap("Next turn")
    # Nothing is lower than the 1, and the cheapest row is the 66 or the 77 alone.
    expect(ranking).to_contain_text(["5.0 expected"])
    expect(ranking).to_have_count(1)
