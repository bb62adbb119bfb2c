"""A round is never lost or doubled, a miscount hides nothing, and what is saved can be checked."""

import json

import pytest
from playwright.sync_api import expect

from tests.page.person import EVENING, FOUR, THREE_TURNS, record_of


def turn_of(*cards):
    return {"plays": [{"player": p, "card": c} for p, c in zip(FOUR, cards, strict=True)]}


def test_clearing_a_reopened_round_leaves_it_on_the_sheet(person):
    person.start(settings=THREE_TURNS)
    person.finish_the_rulebook_example()
    person.go_to("Settle a turn")
    person.tap("Reopen round 1")
    person.tap("Clear the table")
    person.go_to("Keep score")
    person.sees_totals("Cat", [6])


def test_a_round_that_is_followed_and_typed_counts_once(person):
    person.start(settings=THREE_TURNS)
    person.play_the_rulebook_example()
    person.tap("Take row 2: 1 bullhead")
    person.go_to("Keep score")
    person.sees("This round has begun at the table")
    person.write_round(1, 0, 6, 0)
    person.sees_totals("Cat", [6])
    person.go_to("Settle a turn")
    expect(person.page.get_by_role("heading", name="Round 2")).to_be_visible()
    person.sees_rows([[], [], [], []])
    assert [len(round["turns"]) for round in person.saved_record()["rounds"]] == [3]


def test_points_typed_for_a_followed_round_do_not_wait_for_the_next(person):
    person.start(settings=THREE_TURNS)
    person.type_points(1, 0, 6, 0)
    person.finish_the_rulebook_example()
    expect(person.points_of("Cat")).to_have_value("")
    person.tap("Undo")
    expect(person.points_of("Cat")).to_have_value("6")
    expect(person.button("Add round 1")).to_be_visible()


def test_the_table_says_at_once_that_the_game_is_over(person):
    person.open_game(record_of(FOUR, *EVENING))
    person.go_to("Settle a turn")
    expect(person.caption).to_contain_text("The game is over")
    expect(person.button("Lay out row 1")).to_have_count(0)
    person.page.get_by_label("Mid-round").check()
    expect(person.button("Lay out the rows")).to_be_visible()


def test_a_file_opened_again_does_not_take_the_game_back(person):
    person.check(b"Round,Ann,Bob\n1,12,7\n2,5,3\n", "sheet.csv")
    person.tap("Keep score in this game")
    person.correct(1, Ann=13)
    person.write_round(4, 9)
    person.go_to("Check a game")
    person.tap("Keep score in this game")
    person.confirm("Carry on with the one here")
    person.sees_totals("Ann", [13, 18, 22])
    assert sum(".game." in key for key in person.stored()) == 1


def test_an_earlier_turn_is_corrected_in_place(person):
    person.start()
    person.play_the_rulebook_example()
    person.tap("Take row 2: 1 bullhead")
    person.go_to_turn(1)
    person.tap("Change the cards")
    person.tap("Dan: 61")
    person.pick(60)
    person.tap("Place the cards")
    expect(person.button("Next turn")).to_be_visible()
    person.go_to_turn(3)
    person.sees_rows([[30, 36], [3, 9], [43, 44], [58, 60, 68, 83]])


def test_a_later_turn_that_a_correction_breaks_is_shown(person):
    person.start()
    person.play_the_rulebook_example()
    person.go_to_turn(1)
    person.tap("Change the cards")
    person.tap("Dan: 61")
    person.pick(36)
    person.tap("Place the cards")
    person.tap("Next turn")
    expect(person.caption.locator(".error")).to_contain_text("36")
    person.tap("Correct the turn")
    expect(person.button("Ann: 21")).to_be_visible()


def test_whatever_is_removed_can_be_brought_back(person):
    person.open_game(record_of(FOUR, *EVENING[:2]))
    person.tap("Round 1: correct it")
    person.tap("Remove this round")
    person.sees_totals("Ann", [5])
    person.points_of("Ann").fill("21")
    person.page.reload()
    person.tap("Undo")
    person.tap("Cancel")
    person.sees_totals("Ann", [12, 17])
    expect(person.points_of("Ann")).to_have_value("21")

    person.lay_starters(12, 37, 43, 58)
    person.tap("Clear the table")
    person.tap("Undo")
    person.sees_rows([[12], [37], [43], [58]])

    before = person.stored()
    person.go_to("Games")
    person.tap("Delete")
    person.confirm("Delete")
    person.tap("Undo")
    assert person.stored() == before


def test_undo_is_not_offered_once_it_would_take_a_later_round_along(person):
    person.open_game(record_of(FOUR, *EVENING[:2]))
    person.correct(1, Ann=13)
    expect(person.button("Undo")).to_be_visible()
    person.write_round(*EVENING[2])
    person.sees_totals("Ann", [13, 18, 39])
    expect(person.button("Undo")).to_have_count(0)


def test_a_changed_card_in_a_saved_game_is_found_at_its_turn(person):
    person.start(settings=THREE_TURNS)
    person.finish_the_rulebook_example()
    saved = json.dumps(person.saved_record())
    person.check(saved.encode())
    person.sees("It all adds up")
    # None of these changes anybody's points.
    for turn, (card, other) in enumerate([(61, 62), (36, 35), (83, 84)], 1):
        person.check(saved.replace(f'"card": {card}', f'"card": {other}').encode())
        expect(person.page.locator(".findings h3").first).to_have_text(f"Round 1, turn {turn}")


def test_a_miscount_leaves_the_totals_as_written_with_its_warning(person):
    person.start()
    person.write_round(3, 5, 11, 4)  # Forty cards cannot cost so little.
    for points in EVENING:
        person.write_round(*points)
    person.sees_totals("Cat", [11, 34, 43, 43, 79])
    expect(person.headline).to_have_text("Ann wins")
    person.sees("These are the totals as written")
    expect(person.button("Correct round 1")).to_be_visible()


@pytest.mark.parametrize(("rounds", "totals"), [(EVENING[:1], [12, 17]), ([], [17])])
def test_a_record_with_final_totals_is_played_on(person, rounds, totals):
    claimed = {"scores": dict(zip(FOUR, EVENING[0], strict=True))}
    person.open_game(record_of(FOUR, *rounds, claimed=claimed))
    person.write_round(*EVENING[1])
    person.sees_totals("Ann", totals)
    expect(person.page.locator(".notice")).to_have_count(0)


def unfinished():
    turns = [turn_of(14, 15, 44, 61), turn_of(21, 26, 30, 36)]
    return record_of(
        FOUR, {"rows": [[12], [37], [43], [58]], "turns": turns}, rules={"hand_size": 3}
    )


def test_a_records_unfinished_round_is_finished_by_its_points(person):
    person.open_game(unfinished())
    expect(person.button("Add round 1")).to_be_visible()
    person.write_round(1, 0, 6, 0)
    person.sees_totals("Ann", [1])
    expect(person.button("Add round 2")).to_be_visible()


def test_a_records_unfinished_round_is_finished_at_the_table(person):
    person.open_game(unfinished())
    person.go_to("Settle a turn")
    expect(person.caption).to_contain_text("Round 1 is on the sheet, but is not finished")
    person.tap("Reopen round 1")
    person.tap("Next turn")
    person.play(3, 9, 68, 83)
    person.tap("Take row 2: 1 bullhead")
    person.tap("Update the sheet")
    person.sees_totals("Ann", [1])
    expect(person.button("Add round 2")).to_be_visible()
