import pytest
from playwright.sync_api import expect

from tests.page.person import sixth_card_not_taken

TEN = ["Annabelle-Marguerite of the Longest Name", "W" * 40, *"CDEFGHIJ"]
LAPTOP = {"width": 1280, "height": 800}

VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
  .flatMap(({id, nodes}) => nodes.map(({target}) => `${id}: ${target}`))"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def tour(person):
    """Stops at every screen, with ten players."""
    person.name_players(TEN)
    person.page.get_by_text("Rules", exact=True).click()
    person.page.get_by_label("Even/Odd").check()
    yield "setting up"
    person.tap("Start the game")
    person.write_round(*[100] * 10)
    person.sees("1000")
    yield "an impossible round"
    person.tap("Correct round 1")
    for seat, name in enumerate(TEN):
        person.points_of(name).fill("66" if seat == 9 else "5")
    person.tap("Count C's pile")
    person.pick(55)
    yield "the picker"
    person.tap("Done")
    person.tap("Save correction")
    expect(person.headline).to_contain_text("share the win")
    yield "the end of a game"
    person.change_rules(settings={"Target": 100})
    person.lay_starters(12, 37, 43, 58)
    person.tap("Pick the hand")
    person.pick(*range(91, 101))
    person.tap("Done")
    person.sees("risk of taking now")
    yield "advice"
    person.play(3, *range(60, 69))
    expect(person.button("Take row 1: 1 bullhead")).to_be_visible()
    yield "choosing a row"
    person.tap("Take row 1: 1 bullhead")
    expect(person.button("Next turn")).to_be_visible()
    yield "a settled turn"
    person.check(sixth_card_not_taken())
    person.sees("As it was written")
    yield "findings"
    person.check(b"Ann,Bob\n5,6\n12,14\n", "sheet.csv")
    person.sees("The numbers are")
    yield "an ambiguous sheet"
    person.check(b"Date,Ann,Bob\n2026-03-06,70,28\n2026-03-13,31,66\n", "spring.csv")
    person.sees("Opponents beaten")
    yield "a table across games"
    person.go_to("Games")
    yield "games"
    person.tap("Delete")
    yield "a question"
    person.tap("Cancel")
    person.tap("New game")
    person.page.get_by_label("6 nimmt! Junior").check()
    for number in range(10, 2, -1):
        person.tap(f"Remove player {number}")
    person.page.get_by_text("Rules", exact=True).click()
    yield "setting up Junior"
    person.tap("Start the game")
    expect(person.headline).to_have_text("A fresh sheet")
    person.go_to("Settle a turn")
    person.tap(f"Show {TEN[0]}'s card")
    yield "the animals"
    person.tap("goat")
    expect(person.button("Join row 1")).to_be_visible()
    yield "a turn of Junior"


@pytest.mark.parametrize(
    "device",
    [{"color_scheme": "light"}, {"color_scheme": "dark", "viewport": LAPTOP}],
    ids=["light phone", "dark laptop"],
)
def test_every_screen_passes_axe_and_fits_the_width(visit, axe_source, device):
    person = visit(**device)
    person.page.evaluate(axe_source)
    faults = {}
    for screen in tour(person):
        found = person.page.evaluate(VIOLATIONS)
        if person.page.evaluate(OVERFLOW):
            found.append("wider than the window")
        if found:
            faults[screen] = found
    assert faults == {}


def test_text_twice_the_size_spills_nowhere(visit):
    person = visit()
    person.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert [screen for screen in tour(person) if person.page.evaluate(OVERFLOW)] == []


def test_a_round_is_scored_by_keyboard_alone(person):
    keyboard = person.page.keyboard
    person.page.get_by_label("Player 1", exact=True).focus()
    keyboard.type("Ann\nBob\n\n")
    person.button("Count Ann's pile").press("Enter")
    expect(person.offered(1)).to_be_visible()
    for key in "Tab", "ArrowDown", "Space", "ArrowRight", "Space", "Tab":
        keyboard.press(key)
    keyboard.type("55\n")
    person.sees("3 cards: 13 bullheads")
    keyboard.press("Escape")
    expect(person.button("Count Ann's pile")).to_be_focused()
    keyboard.press("Tab")
    keyboard.type("9\n")
    expect(person.headline).to_have_text("Bob leads")
    expect(person.headline).to_be_focused()


def test_the_focus_moves_to_a_choice_and_on_from_it(person):
    person.start(["Ann", "Bob"])
    person.lay_starters(10, 37, 55, 66)
    person.play(3, 9)
    expect(person.button("Take row 2: 1 bullhead")).to_be_focused()
    person.page.keyboard.press("Enter")
    expect(person.button("Next turn")).to_be_focused()
