import pytest
from playwright.sync_api import expect

FAMILY = ["Mum", "Ida", "Ole"]
FARM = "pony", "goat", "rabbit", "duck", "chicken", "mouse"


def start_junior(person, settings=None):
    person.page.get_by_label("6 nimmt! Junior").check()
    person.start(FAMILY, settings=settings)


def pick_card(person, *animals):
    if len(animals) > 1:
        person.page.get_by_label("Several animals").check()
    for animal in animals:
        person.dialog.locator(".farm").get_by_role("button", name=animal, exact=True).click()
    if len(animals) == 2:
        person.tap("Add this card")


@pytest.mark.parametrize(
    ("settings", "winner"),
    [
        ({}, "Ole"),
        ({"Way to play": "Junior, advanced"}, "Ole"),
        ({"Way to play": "Junior, advanced", "Who wins": "fewest cards"}, "Mum"),
        ({"Way to play": "Junior, pro"}, "Mum"),
    ],
)
def test_the_winner_goes_by_the_way_to_play(person, settings, winner):
    start_junior(person, settings)
    person.type_points(9, 12, 20)
    person.tap("See who wins")
    expect(person.headline).to_have_text(f"{winner} wins")


def test_a_result_is_saved_checked_and_opened(person, visit):
    start_junior(person)
    person.type_points(9, 12, 40)
    person.tap("See who wins")
    expect(person.page.locator(".notice.error")).to_contain_text("61")
    person.correct(1, Ole=20)
    saved = person.saved_record()
    assert (saved["game"], saved["claimed"]) == (
        "junior",
        {"scores": {"Mum": 9, "Ida": 12, "Ole": 20}},
    )

    other = visit()
    other.check(saved)
    other.sees("It all adds up")
    other.tap("Keep score in this game")
    expect(other.headline).to_have_text("Ole wins")


def test_a_short_game_is_followed_to_its_end(person):
    start_junior(person, {"Cards in the deck": 3})
    person.go_to("Settle a turn")
    for player, card in ("Mum", FARM[:3]), ("Ida", FARM[3:5]):
        person.tap(f"Show {player}'s card")
        pick_card(person, *card)
        person.tap("Join row 1")
        person.tap("Next turn")
    person.tap("Show Ole's card")
    pick_card(person, "mouse")
    person.tap("Take row 1: 3 cards")
    person.tap("Add to the sheet")
    expect(person.headline).to_have_text("Ole wins")
    person.sees_totals("Ole", [3])
    person.check(person.saved_record())
    person.sees("It all adds up")


def test_a_turn_of_pro_is_settled_in_mid_game_with_the_2020_box(person):
    person.page.get_by_label("6 nimmt! Junior").check()
    person.page.get_by_text("Rules", exact=True).click()
    person.set_rules({"Way to play": "Junior, pro"})
    person.page.get_by_role("combobox", name="Box").select_option(index=1)
    person.start(FAMILY)
    person.go_to("Settle a turn")
    person.page.get_by_label("Mid-round").check()
    person.tap("Lay out the rows")
    for row in ["bison"] * 5, ["zebu"], ["zebu"], ["water buffalo"]:
        for animal in row:
            pick_card(person, animal)
        person.tap("Done" if row == ["water buffalo"] else "Next")
    person.tap("Ida: pick the card")
    pick_card(person, "bison")
    expect(person.page.get_by_label("Taken so far: 5 cards")).to_be_visible()
    expect(person.page.get_by_role("group", name="Row 1").get_by_label("bison")).to_have_count(1)


def test_junior_says_that_it_has_no_advice(person):
    start_junior(person)
    person.go_to("Settle a turn")
    person.sees("The referee has no advice for this game")


def test_a_record_that_stops_short_is_finished_by_the_cards_won(person):
    goat = {"player": "Mum", "card": ["goat"], "row": 1}
    person.open_game({"format": 1, "game": "junior", "players": FAMILY, "turns": [goat]})
    person.type_points(9, 12, 20)
    person.tap("See who wins")
    expect(person.headline).to_have_text("Ole wins")
    person.tap("Undo")
    assert person.saved_record()["turns"] == [goat]
