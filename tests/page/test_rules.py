"""Choosing the rules, and learning them."""

from playwright.sync_api import expect

from tests.page.person import record_of
from tests.page.test_accessibility import LAPTOP, VIOLATIONS

TWO = ["Ann", "Bob"]
SPILLS = "dialog => dialog.scrollWidth - dialog.clientWidth"


def open_rules_form(person):
    person.name_players(TWO)
    person.page.get_by_text("Rules", exact=True).click()


def sees_errors(person, *messages):
    expect(person.page.locator(".notice.error p")).to_have_text(list(messages))


def test_the_form_puts_the_common_games_first_and_teaches_the_chosen_one(person):
    open_rules_form(person)
    chips = person.page.get_by_role("group", name="Variants").locator("label")
    expect(chips).to_have_count(15)
    assert chips.all_inner_texts()[:4] == ["Classic", "Tactics", "Professional", "Logic"]
    classic = person.page.get_by_label("Classic", exact=True)
    expect(classic).to_be_checked()

    person.page.get_by_label("Jumping cow").check()
    expect(classic).not_to_be_checked()
    person.page.get_by_text("How to play").click()
    person.sees("put it in the row with the lowest card")
    person.sees("We know these rules only at second hand")
    person.sees("Shuffle the cards 1 to 104")
    person.does_not_see("Common mistakes")

    classic.check()
    person.sees("Common mistakes")
    person.does_not_see("put it in the row with the lowest card")
    person.page.get_by_label("6 nimmt! Junior").check()
    person.sees("turn up the top card of the pile")
    person.does_not_see("Shuffle the cards 1 to 104")


def test_the_rules_of_a_game_in_progress_show_its_settings_and_the_examples(person):
    person.open_game(record_of(TWO, rules={"target": 100, "end_when": "above_target"}))
    person.tap("How to play")
    settings = person.dialog.locator(".house-settings li")
    expect(settings).to_have_text(["Target: 100", "The game ends: above the target"])

    lines = person.dialog.locator(".bullhead-table tbody tr")
    expect(lines.locator("td:last-child")).to_have_text(["7", "5", "3", "2", "1"])
    expect(lines.nth(1)).to_contain_text("11, 22, 33, 44, 66, 77, 88 and 99")

    afterwards = person.dialog.get_by_role("group", name="After", exact=True)
    for example, row, cards in (0, 3, ["52", "68"]), (1, 2, ["47"]), (2, 3, ["4"]):
        shown = afterwards.nth(example).get_by_role("group", name=f"Row {row}")
        expect(shown.locator(".card text")).to_have_text(cards)
    expect(person.dialog.locator(".example").nth(1)).to_contain_text("11 bullheads")
    person.confirm("Close")
    expect(person.button("How to play")).to_be_focused()

    # On a phone the table needs the top of the screen, so there the button comes below it.
    person.go_to("Settle a turn")
    expect(person.page.locator(".board")).to_be_visible()
    person.tap("How to play")
    expect(settings).to_have_count(2)
    person.confirm("Close")
    person.page.set_viewport_size(LAPTOP)
    expect(person.button("How to play")).to_be_visible()


def test_the_rules_pass_axe_and_fit_a_small_phone_with_large_text(visit, axe_source):
    person = visit(viewport={"width": 320, "height": 568})
    person.page.evaluate(axe_source)
    open_rules_form(person)
    person.page.get_by_text("How to play").click()
    expect(person.page.locator(".example")).to_have_count(3)
    assert person.page.evaluate(VIOLATIONS) == []

    person.set_rules({"Target": 100})
    person.tap("Start the game")
    person.tap("How to play")
    person.sees("Changed for this game")
    assert person.page.evaluate(VIOLATIONS) == []
    person.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert person.dialog.evaluate(SPILLS) == 0

    person.page.evaluate("document.documentElement.style.fontSize = ''")
    person.page.set_viewport_size(LAPTOP)
    person.page.emulate_media(color_scheme="dark")
    assert person.page.evaluate(VIOLATIONS) == []


def test_a_field_that_a_variant_hides_does_not_block_the_start(person):
    open_rules_form(person)
    person.set_rules({"Cards in a full row": 4, "The game ends": "after fixed rounds"})
    person.page.get_by_label("X nimmt!").check()
    person.sees("These rules fix the number of rounds")
    person.tap("Start the game")
    expect(person.headline).to_have_text("A fresh sheet")
    assert person.saved_record()["rules"] == {"variants": ["x_nimmt"]}


def test_the_summary_says_when_the_game_ends_only_above_the_target(person):
    open_rules_form(person)
    person.set_rules({"The game ends": "above the target"})
    person.sees("Classic, ends above 66")


def test_a_mistake_in_a_form_is_told_in_plain_words_with_its_field(person):
    open_rules_form(person)
    person.page.get_by_label("Player 2", exact=True).fill("B" * 41)
    person.set_rules({"The game ends": "after fixed rounds", "Cards in a hand": 21})
    person.tap("Start the game")
    sees_errors(
        person,
        "Player 2: type a name of at most 40 characters.",
        "Cards in a hand: type a whole number from 1 to 20.",
        "Rounds: type a whole number from 1 to 1,000,000.",
    )

    person.go_to("Check a game")
    person.page.get_by_text("Rules", exact=True).click()
    person.set_rules({"Cards in a full row": 1})
    person.upload("Open a file", b"Ann,Bob\n5,6\n", "sheet.csv")
    sees_errors(person, "Cards in a full row: type a whole number from 2 to 9.")
    person.page.get_by_label("Language").select_option("de")
    sees_errors(person, "Karten einer vollen Reihe: Gib eine ganze Zahl von 2 bis 9 ein.")
