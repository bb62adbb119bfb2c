import pytest
from playwright.sync_api import expect

from tests.page.person import FOUR, sixth_card_not_taken

SHEET = "Runde;Ann;Bjørn;Chloé\r\n1;12;0;23\r\n2;5;18;9\r\n3;2;6;8\r\nSum;29;24;40\r\n"


def test_a_finding_shows_its_turn_and_the_table_as_it_should_have_been(person):
    person.check(sixth_card_not_taken())
    person.sees("1 mistake found")
    expect(person.page.get_by_role("heading", name="Round 1, turn 2")).to_be_visible()
    person.sees_rows([[30, 36], [37], [43, 44], [58, 61]], "As it should have been")
    person.sees_rows([[12, 14, 15, 21, 26, 30, 36], [37]], "As it was written")
    assert person.stored() == {}


def test_a_card_that_cannot_be_played_shows_the_table_before_it(person):
    record = sixth_card_not_taken()
    record["rounds"][0]["turns"][0]["plays"][0]["card"] = 37
    person.check(record)
    person.sees_rows([[12, 14, 15], [37], [43, 44], [58, 61]], "Before the turn")


@pytest.mark.parametrize("encoding", ["windows-1252", "utf-16"])
def test_a_sheet_is_sent_as_its_bytes(person, encoding):
    person.check(SHEET.encode(encoding), "sheet.csv")
    person.sees("Ann's total is written as 29, but it is 19")
    person.sees_totals("Bjørn", [0, 18, 24])


def test_the_person_says_how_to_read_an_ambiguous_sheet(person):
    person.check(b"Ann,Bob\n5,6\n12,14\n", "sheet.csv")
    person.sees("can be read in more than one way")
    person.page.get_by_label("Points per round").check()
    person.sees_totals("Ann", [5, 17])
    person.page.get_by_label("Running totals").check()
    person.sees_totals("Ann", [5, 12])
    person.tap("Keep score in this game")
    expect(person.button("Add round 3")).to_be_visible()
    person.sees_totals("Bob", [6, 14])


def test_a_junior_record_is_checked_by_junior_rules(person):
    goats = [{"player": name, "card": ["goat"], "row": 1} for name in ("Ann", "Bob")]
    person.check({"format": 1, "game": "junior", "players": ["Ann", "Bob"], "turns": goats})
    # The second goat adds no animal to row 1, while it would to an empty row.
    expect(person.page.get_by_role("heading", name="Round 1, turn 2")).to_be_visible()
    expect(person.page.get_by_role("group", name="Row 1").get_by_label("goat")).to_have_count(1)
    expect(person.button("Keep score in this game")).to_have_count(0)


def test_a_file_that_cannot_be_read_says_why(person):
    person.check(b'{"format": 1,')
    expect(person.page.locator(".notice.error")).to_contain_text("JSON")
    person.check({"format": 2, "players": FOUR, "rounds": []})
    expect(person.page.locator(".notice.error")).to_contain_text("At /format")
    person.check(b" " * (2**20 + 1), "photo.csv")
    expect(person.page.locator(".notice.error")).to_contain_text("over 1 MiB")
