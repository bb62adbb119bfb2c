"""People arrive late, sit out, go home early and come back."""

import pytest
from playwright.sync_api import expect

from tests.page.evening import RULEBOOK_TURNS, STARTERS, store_game, stored_record, turn_of
from tests.page.person import EVENING, FOUR, record_of

DASH = "\N{EN DASH}"


def round_of(absent, **points):
    return {"absent": absent, "claimed": {"penalties": points}}


def set_attendance(person, **choices):
    person.tap("Sit out or leave")
    for name, choice in choices.items():
        person.dialog.get_by_label(name, exact=True).select_option(label=choice)
    person.confirm("Done")


def add_player(person, name, total=None):
    person.tap("Add a player")
    person.dialog.get_by_label("Name").fill(name)
    if total is not None:
        person.dialog.get_by_label("Starting total").fill(str(total))
    person.confirm("Done")


def test_a_newcomer_is_offered_a_starting_total_which_can_be_corrected(person):
    store_game(person, record_of(FOUR, *EVENING[:2]))  # The totals are 17, 18, 32 and 21.
    person.tap("Add a player")
    person.dialog.get_by_label("Name").fill("Eve")
    total = person.dialog.get_by_label("Starting total")
    expect(total).to_have_value("32")
    for offer, value in ("From zero", "0"), ("Last place", "32"), ("Average", "22"):
        person.dialog.get_by_label(offer).check()
        expect(total).to_have_value(value)
    person.confirm("Done")
    person.sees("Eve joins in round 3, with a total of 22")
    person.write_round(*EVENING[2], 4)
    person.sees_totals("Eve", [DASH, 22, 26])

    person.tap("22 start")
    total.fill("lots")
    person.confirm("Save correction")
    person.sees("The starting total must be a whole number")
    total.fill("10")
    person.confirm("Save correction")
    person.sees_totals("Eve", [DASH, 10, 14])
    expect(person.headline).to_have_text("Eve leads")
    record = stored_record(person)
    assert record["scores_before"] == {"Eve": 10}
    assert [one.get("absent") for one in record["rounds"]] == [["Eve"], ["Eve"], None]


def test_a_newcomer_added_by_mistake_is_undone_or_removed(person):
    record = record_of(FOUR, EVENING[0])
    store_game(person, record)
    add_player(person, "Eve", 5)
    person.tap("Undo")
    assert stored_record(person) == record
    add_player(person, "Eve", 5)
    person.tap("5 start")
    person.tap("Remove Eve from the game")
    expect(person.points_of("Eve")).to_have_count(0)
    assert stored_record(person) == {**record, "meta": {}}


def test_whoever_sits_out_is_back_next_round_and_whoever_left_cannot_win(person):
    store_game(person, record_of(FOUR, EVENING[0]))
    set_attendance(person, Ann="sits out", Bob="has left")
    expect(person.page.locator("input.points")).to_have_count(2)
    person.write_round(9, 14)
    person.sees_totals("Bob", [0, 0])
    expect(person.headline).to_have_text("Dan leads")
    expect(person.page.get_by_role("cell", name="12 away")).to_be_visible()
    expect(person.page.locator(".places .unranked .gap")).to_have_text(["is back", "has left"])
    expect(person.page.locator(".chart .away")).to_have_count(2)

    person.write_round(5, 40, 11)
    expect(person.headline).to_have_text("Ann wins")
    person.tap("Play again")
    names = person.page.locator(".setup .name-line input")
    expect(names).to_have_count(3)
    assert [name.input_value() for name in names.all()] == ["Ann", "Cat", "Dan"]


def test_who_is_away_survives_a_reload_saving_and_opening(person, visit):
    store_game(person, record_of(FOUR, round_of(["Ann"], Bob=5, Cat=23, Dan=7)))
    person.tap("Bring back: Ann")
    set_attendance(person, Bob="has left")
    add_player(person, "Eve", 9)
    expect(person.points_of("Eve")).to_be_visible()
    person.page.reload()
    other = visit()
    other.open_game(person.saved_record())
    expect(other.page.locator(".entry-line .name")).to_have_text(["Ann", "Cat", "Dan", "Eve"])
    other.write_round(*EVENING[1])
    other.sees_totals("Eve", [9, 23])
    other.sees_totals("Bob", [5, 5])


def test_whoever_leaves_with_points_entered_still_gets_them(person):
    store_game(person, record_of(FOUR), typed=["12", "0", "23", "7"])
    set_attendance(person, Cat="leaves after this round", Dan="sits out")
    person.sees("What was entered for Dan does not count")
    person.tap("Add round 1")
    person.sees_totals("Cat", [23])
    expect(person.page.locator(".entry-line .name")).to_have_text(["Ann", "Bob", "Dan"])
    assert stored_record(person)["rounds"] == [round_of(["Dan"], Ann=12, Bob=0, Cat=23)]


def test_who_played_an_earlier_round_is_corrected(person):
    store_game(person, record_of(FOUR, EVENING[0], round_of(["Ann"], Bob=18, Cat=9, Dan=0)))
    person.tap("12 away")
    who_played = person.page.get_by_role("group", name="Who played this round?")
    who_played.get_by_label("Ann").check()
    who_played.get_by_label("Dan").uncheck()
    person.tap("Save correction")
    person.sees("Points are missing for Ann")
    person.points_of("Ann").fill("5")
    person.tap("Save correction")
    person.sees_totals("Ann", [12, 17])
    assert stored_record(person)["rounds"][1] == round_of(["Dan"], Bob=18, Cat=9, Ann=5)
    expect(person.points_of("Dan")).to_be_visible()


def test_piles_and_turns_go_by_those_who_are_present(person):
    rules = {"variants": ["tactics"]}
    store_game(person, record_of(FOUR, rules=rules))
    set_attendance(person, Bob="sits out")
    person.tap("Count Ann's pile")
    expect(person.dialog.locator(".deck > button")).to_have_count(34)  # Ten each, and four.
    person.tap("Next")
    expect(person.dialog.get_by_role("heading")).to_have_text("Cat's pile")
    person.tap("Done")

    record = record_of(FOUR, rules={"hand_size": 1}, meta=stored_record(person)["meta"])
    store_game(person, record, rows=STARTERS, screen="turn")
    person.play(3, 44, 61)
    person.tap("Take row 2: 1 bullhead")
    person.tap("Add to the sheet")
    person.sees_totals("Ann", [1])
    expect(person.page.locator(".notice")).to_have_count(0)
    assert stored_record(person)["rounds"][0]["absent"] == ["Bob"]
    person.go_to("Settle a turn")
    expect(person.page.locator(".seats .name")).to_have_text(FOUR)
    person.tap("Reopen round 1")
    expect(person.page.locator(".seats .name")).to_have_text(["Ann", "Cat", "Dan"])


def test_whoever_arrives_during_a_followed_round_waits_for_the_next(person):
    record = record_of(FOUR, rules={"hand_size": 1})
    store_game(person, record, rows=STARTERS, turns=[turn_of((14, 15, 44, 61))])
    add_player(person, "Eve")
    person.sees("Eve joins in round 2")
    person.go_to("Settle a turn")
    person.tap("Add to the sheet")
    expect(person.points_of("Eve")).to_be_visible()


@pytest.mark.parametrize(
    ("variants", "change", "refusal"),
    [
        ([], {"Ann": "has left", "Bob": "has left", "Cat": "sits out"}, "2 to 10 players"),
        (["tournament"], {"Ann": "sits out"}, "Nobody can be away with these rules"),
        (["x_nimmt"], "Eve", "2 to 4 players"),
        ([], "Ann", "Ann is listed twice"),
    ],
)
def test_the_referee_refuses_a_table_that_cannot_be(person, variants, change, refusal):
    record = record_of(FOUR, rules={"variants": variants})
    store_game(person, record)
    if isinstance(change, str):
        add_player(person, change)
    else:
        set_attendance(person, **change)
    expect(person.dialog.get_by_role("alert")).to_contain_text(refusal)
    assert stored_record(person) == record


def test_a_change_made_in_an_outage_is_checked_when_the_referee_is_back(person):
    store_game(person, record_of(["Ann", "Bob"], (12, 7)))
    person.sees_totals("Ann", [12])
    person.context.set_offline(True)
    set_attendance(person, Bob="has left")
    person.sees("Bob has left")
    person.context.set_offline(False)
    person.sees("2 to 10 players")


def test_someone_already_in_the_game_is_not_added_again_even_in_an_outage(person):
    record = record_of(["Ann", "Bob", "Eve"], round_of(["Eve"], Ann=12, Bob=7))
    store_game(person, record)
    person.sees_totals("Ann", [12])
    person.context.set_offline(True)
    add_player(person, "Ann")
    expect(person.dialog.get_by_role("alert")).to_contain_text("Ann is listed twice")
    person.confirm("Cancel")
    add_player(person, "eve")
    expect(person.dialog.get_by_role("alert")).to_contain_text("Eve is already in this game")
    assert stored_record(person) == record


def test_the_same_complaint_about_a_card_and_about_points_is_shown_once(person):
    turn = {**turn_of(RULEBOOK_TURNS[0]), "claimed": {"penalties": dict.fromkeys(FOUR, 0)}}
    store_game(person, record_of(FOUR, {"rows": STARTERS, "turns": [turn], "absent": ["Dan"]}))
    expect(person.page.get_by_text("Dan is marked as away")).to_have_count(1)


def test_a_shared_result_does_not_say_that_someone_who_sat_out_has_left(person):
    record = record_of(["Ann", "Bob", "Eve"], round_of(["Eve"], Ann=66, Bob=7))
    store_game(person, {**record, "meta": {"away_by_seat": [None, None, None]}})
    person.tap("Share")
    text = person.dialog.get_by_label("The result as text").input_value()
    assert text.endswith("Not ranked, because they missed the last round: Eve.")


def test_a_name_is_changed_in_a_game_with_more_people_than_seats(person):
    rounds = [round_of(["Eve"], **dict(zip(FOUR, EVENING[0], strict=True)))]
    store_game(person, record_of([*FOUR, "Eve"], *rounds, rules={"variants": ["x_nimmt"]}))
    person.go_to("Games")
    person.tap("Change names or rules")
    person.page.get_by_label("Player 5", exact=True).fill("Eva")
    person.tap("Save changes")
    expect(person.dialog).to_be_hidden()
    assert stored_record(person)["rounds"][0]["absent"] == ["Eva"]


def test_an_exported_sheet_is_played_on_with_its_absences(person, visit):
    rounds = round_of(["Eve"], Ann=12, Bob=7), round_of(["Bob"], Ann=5, Eve=17)
    store_game(person, record_of(["Ann", "Bob", "Eve"], *rounds, scores_before={"Eve": 9}))
    other = visit()
    other.check(person.download("Export CSV"), "evening.csv")
    expect(other.page.get_by_role("cell", name="7 away")).to_be_visible()
    other.tap("Keep score in this game")
    expect(other.headline).to_have_text("Ann leads")
    other.sees_totals("Eve", [9, 26])
    expect(other.page.locator(".notice")).to_have_count(0)
