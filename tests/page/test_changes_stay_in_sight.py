"""An action applies only to the game and round that it was offered for, and a loss is announced."""

import pytest
from playwright.sync_api import expect

from tests.page.person import EVENING, FOUR, record_of

MISS_THE_NEWS = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def test_undo_is_offered_only_where_its_game_shows(person):
    person.open_game(record_of(FOUR, *EVENING))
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
    person.open_game(record_of(FOUR))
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
    person.open_game(record_of(FOUR))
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
