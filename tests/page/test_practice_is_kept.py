"""A practice game outlasts reloads, other tabs, outages and bad storage, apart from real games."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.page.practising import KEY, Learner

STORED_VERSION_1 = Path(__file__).parent / "stored-practice-1.json"


def stored_version_1():
    """Ann, with the 9 on the table, has to choose a row in the third turn. Never edit the file."""
    return json.loads(STORED_VERSION_1.read_text(encoding="utf-8"))


def test_a_game_stored_by_version_1_goes_on_and_is_no_real_game(person):
    learner = Learner(person)
    person.store({KEY: json.dumps(stored_version_1())})
    expect(learner.title).to_contain_text("Round 1, turn 3")
    expect(person.caption).to_contain_text("Ann must choose a row")
    learner.finish_round()
    totals = learner.totals()
    expect(person.page.get_by_text("Each card is judged by")).to_be_visible()

    person.page.reload()
    expect(person.headline).to_contain_text("win")
    assert learner.totals() == totals
    assert list(person.stored()) == [KEY]
    person.go_to("Games")
    person.does_not_see("Ann")


def test_two_tabs_play_one_game(person):
    first = Learner(person)
    first.deal()
    second = Learner(person.in_another_tab())
    second.waits_for_turn()
    dealt = second.cards()
    first.play(dealt[-1])
    expect(second.hand).to_have_count(9)
    second.play_until("card")
    second.play(dealt[-2])
    expect(first.hand.locator("text")).to_have_text(list(map(str, dealt[:-2])))


def test_a_tab_that_is_behind_does_not_overwrite_a_later_move(person):
    learner = Learner(person)
    learner.deal()
    later = json.dumps(stored_version_1())
    # A tab hears of no change that it made itself, so it still shows the fresh deal.
    person.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, later])
    learner.hand.first.click()
    expect(learner.title).to_contain_text("turn 3")
    assert json.loads(person.stored()[KEY]) == stored_version_1()


def test_a_card_played_during_an_outage_outlasts_a_reload(person):
    learner = Learner(person)
    learner.deal()
    dealt = learner.cards()
    person.context.set_offline(True)
    learner.play(dealt[-1])
    expect(person.caption).to_have_text("Waiting for the referee…")
    person.context.set_offline(False)
    person.page.reload()
    learner.waits_for_turn()
    assert learner.cards() == dealt[:-1]


def test_a_full_storage_is_announced_and_the_game_goes_on(person):
    learner = Learner(person)
    learner.deal(hand_size=2, round_count=1)
    person.page.evaluate("""() => {
      Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    learner.finish_game()
    person.sees("storage is full")
    person.does_not_see("Save the game")
    expect(person.headline).to_contain_text("win")


def test_what_cannot_be_read_is_left_alone_and_a_new_game_can_start(person):
    learner = Learner(person)
    good = stored_version_1()
    unreadable = {
        "referee.practice.cut": json.dumps(good)[:200],
        "referee.practice.newer": json.dumps(good | {"version": 2}),
        "referee.practice.odd": json.dumps(good | {"game": good["game"] | {"decisions": 7}}),
    }
    person.store(unreadable)
    person.sees("Some stored data cannot be read.")
    person.tap("Deal the cards")
    learner.waits_for_turn()
    assert unreadable.items() < person.stored().items()

    good["game"]["match"]["seed"] += 1
    learner.store(good)
    person.sees("This practice game cannot be continued.")
    person.tap("New game")
    person.tap("Deal the cards")
    expect(learner.title).to_contain_text("Round 1, turn 1")
