"""An action applies only to the game and round that it was offered for, and a loss is announced."""

import pytest
from playwright.sync_api import expect

from tests.page.evening import STARTERS, rulebook_turns, store_game, stored_record
from tests.page.person import EVENING, FOUR, record_of

MISS_THE_NEWS = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def test_undo_is_offered_only_where_its_game_shows(person):
    store_game(person, record_of(FOUR, *EVENING))
    person.correct(1, Ann=11)
    expect(person.button("Undo")).to_be_visible()
    person.tap("Play again")
    expect(person.button("Start the game")).to_be_visible()
    expect(person.button("Undo")).to_have_count(0)
    person.tap("Start the game")
    expect(person.headline).to_have_text("A fresh sheet")
    expect(person.button("Undo")).to_have_count(0)


@pytest.mark.parametrize("is_asleep", [False, True])
def test_a_picker_leaves_alone_a_round_that_another_tab_has_finished(person, is_asleep):
    store_game(person, record_of(FOUR))
    person.type_points(*EVENING[0])
    if is_asleep:
        person.context.add_init_script(MISS_THE_NEWS)
    other = person.in_another_tab()
    other.tap("Count Ann's pile")
    person.tap("Add round 1")
    person.sees_totals("Ann", [12])
    if is_asleep:
        other.tap("Cancel")
        other.sees("The game has changed in another tab")
    expect(other.dialog).to_be_hidden()
    expect(other.button("Add round 2")).to_be_visible()
    expect(other.points_of("Ann")).to_have_value("")


def test_cancel_puts_back_only_the_pickers_own_taps(person):
    store_game(person, record_of(FOUR))
    person.points_of("Ann").fill("12")
    other = person.in_another_tab()
    other.tap("Count Ann's pile")
    other.pick(55)
    expect(person.points_of("Ann")).to_have_value("7")
    person.points_of("Bob").fill("3")
    expect(other.page.locator("#points-1")).to_have_value("3")
    other.pick(10)
    other.tap("Cancel")
    expect(other.points_of("Ann")).to_have_value("12")
    expect(other.points_of("Bob")).to_have_value("3")


def test_a_button_of_a_tab_that_missed_the_news_removes_no_other_round(person):
    store_game(person, record_of(FOUR, *EVENING[:3]))
    person.tap("Round 1: correct it")
    person.context.add_init_script(MISS_THE_NEWS)
    asleep = person.in_another_tab()
    expect(asleep.button("Remove this round")).to_be_visible()
    person.tap("Remove this round")
    person.tap("Round 1: correct it")
    asleep.tap("Remove this round")
    asleep.sees("The game has changed in another tab")
    asleep.sees_totals("Ann", [5, 26])


def change_card(person, turn, seat, card):
    person.go_to_turn(turn)
    person.tap("Change the cards")
    person.tap(seat)
    person.pick(card)
    person.tap("Place the cards")


def test_a_correction_that_waits_at_the_table_is_said_on_both_screens(person):
    played = {"rows": STARTERS, "turns": rulebook_turns()}
    store_game(person, record_of(FOUR, played, rules={"hand_size": 3}), screen="turn")
    waiting = "The correction of round 1 is not on the sheet yet"
    person.tap("Reopen round 1")
    expect(person.button("Update the sheet")).to_be_visible()
    person.does_not_see(waiting)
    # The 22 has 5 bullheads where the 21 had 1, and lies in the row that Cat takes.
    change_card(person, 2, "Ann: 21", 22)
    person.sees(waiting)
    person.go_to("Keep score")
    person.sees(waiting)
    person.sees_totals("Cat", [6])
    person.tap("Update the sheet")
    person.sees_totals("Cat", [10])
    person.does_not_see(waiting)


def test_stepping_back_through_the_turns_loses_none_of_them(person):
    record = record_of(FOUR, rules={"hand_size": 3})
    store_game(person, record, rows=STARTERS, turns=rulebook_turns(), screen="turn")
    for step in "Change the cards", "Previous turn", "Change the cards":
        person.tap(step)
    person.go_to("Keep score")
    person.write_round(1, 0, 6, 0)
    person.sees_totals("Cat", [6])
    [recorded] = stored_record(person)["rounds"]
    assert [turn["choices"] for turn in recorded["turns"]] == [
        turn["choices"] for turn in rulebook_turns()
    ]


def test_turns_that_cannot_be_kept_are_announced_before_and_after(person):
    turns = rulebook_turns()
    turns[1]["plays"][0]["card"] = 2  # Ann would have to choose a row.
    store_game(person, record_of(FOUR, rules={"hand_size": 3}), rows=STARTERS, turns=turns)
    person.sees("Turn 2 is not settled, so the 2 turns from there on will not be kept")
    person.write_round(1, 0, 6, 0)
    person.sees("Round 1 is on the sheet without its last 2 turns")
    person.tap("Undo")
    person.sees("Turn 2 is not settled")


def test_a_row_choice_that_a_correction_makes_needless_is_dropped(person):
    record = record_of(FOUR, rules={"hand_size": 3})
    store_game(person, record, rows=STARTERS, turns=rulebook_turns(), screen="turn")
    # Ann now takes row 3 with the 2 in turn 2, so that her 3 has a row to join in turn 3.
    change_card(person, 2, "Ann: 21", 2)
    person.tap("Take row 3: 6 bullheads")
    person.tap("Next turn")
    person.sees_rows([[36], [37], [2, 3, 9], [58, 61, 68, 83]])
    person.sees("no longer needed")
    person.tap("Add to the sheet")
    person.sees_totals("Ann", [6])
    assert stored_record(person)["rounds"][0]["turns"][2]["choices"] == []


def test_advice_on_a_short_hand_points_to_mid_round(person):
    store_game(person, record_of(FOUR), rows=STARTERS, screen="turn")
    person.tap("Pick the hand")
    person.pick(*range(91, 97))
    person.tap("Done")
    person.tap("Switch to Mid-round")
    expect(person.page.locator(".ranking li")).to_have_count(6)


def test_a_correction_that_ends_the_game_puts_the_next_round_aside(person):
    store_game(person, record_of(FOUR, *EVENING[:2]), typed=["21"])
    person.correct(2, Cat=43)
    expect(person.headline).to_have_text("Ann wins")
    expect(person.button("Add round 3")).to_have_count(0)
    person.sees("The points typed for round 3 do not count")
    person.tap("Undo")
    person.tap("Cancel")
    expect(person.points_of("Ann")).to_have_value("21")


def test_putting_every_card_back_restores_what_was_typed(person):
    store_game(person, record_of(FOUR), typed=["14"])
    for name, before in ("Ann", "14"), ("Bob", ""):
        person.tap(f"Count {name}'s pile")
        person.pick(55, 55)
        person.tap("Done")
        expect(person.points_of(name)).to_have_value(before)


def test_a_table_from_mid_round_ends_with_its_round(person):
    store_game(person, record_of(FOUR), rows=[[12, 14], [37], [43], [58]], mid_round=True)
    person.write_round(*EVENING[0])
    person.go_to("Settle a turn")
    expect(person.page.get_by_role("heading", name="Round 2")).to_be_visible()
    person.sees_rows([[], [], [], []])
