import json
import re

import pytest
from playwright.sync_api import expect

from tests.page.person import EVENING, FOUR, record_of, sixth_card_not_taken
from tests.support.files import ONE_GAME, workbook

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
    expect(person.page.locator(".cells td.error mark")).to_have_text(["29"])
    person.sees_totals("Bjørn", [0, 18, 24])


def test_the_person_says_how_to_read_an_ambiguous_sheet(person):
    person.check(b"Ann,Bob\n5,6\n12,14\n", "sheet.csv")
    expect(person.page.locator(".findings .warning")).to_have_count(1)
    person.set_rules({"The numbers are": "points per round"})
    person.sees_totals("Ann", [5, 17])
    person.set_rules({"The numbers are": "running totals"})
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


def test_a_file_that_cannot_be_read_says_why(person):
    person.check(b'{"format": 1,')
    expect(person.page.locator(".notice.error")).to_contain_text("JSON")
    person.check({"format": 2, "players": FOUR, "rounds": []})
    expect(person.page.locator(".notice.error")).to_contain_text("At /format")
    person.check(record_of(FOUR, *EVENING) | {"rounds": [{}, {"turns_played": -1}]})
    expect(person.page.locator(".notice.error")).to_have_text(re.compile("^In round 2, "))
    person.check(b" " * (16 * 2**20 + 1), "photo.csv")
    expect(person.page.locator(".notice.error")).to_contain_text("over 16 MiB")


def test_a_sheet_with_a_mistake_is_taken_over_and_mended(person):
    person.check(b"Round,Ann,Bob,Cat,Dan\n1,120,30,23,7\n2,5,18,9,14\n", "sheet.csv")
    person.sees("mistake")
    person.tap("Keep score in this game")
    expect(person.button("Correct round 1")).to_be_visible()
    person.correct(1, Ann=12)
    person.sees_totals("Ann", [12, 17])


def test_the_rules_are_remembered_when_a_mended_file_is_opened(person):
    sheet = "Round,Ann,Bob\n1,40,9\n2,30,8\n3,5,7\nTotal,{},24\n"
    person.check(sheet.format(57).encode(), "sheet.csv")
    person.page.get_by_text("Rules", exact=True).click()
    person.set_rules({"Target": 100})
    person.sees("1 mistake found")
    person.page.reload()
    person.check(sheet.format(75).encode(), "sheet (1).csv")
    person.sees("It all adds up")
    person.sees_totals("Ann", [40, 70, 75])
    person.check(record_of(FOUR, *EVENING))  # A record has rules of its own.
    person.sees("Ann and Dan share the win")


def test_pasted_text_is_checked_and_its_wrong_line_shown(person):
    person.go_to("Check a game")
    person.tap("Paste or type")
    typed = "Players: Ann, Bob\nRows: 12 / 37 / 43 / 58\n14 15\nTable: 12 14 / 15 37 / 43 / 58"
    person.page.get_by_label("The scores").fill(typed)
    person.tap("Check it")
    expect(person.page.locator(".reading")).not_to_be_empty()
    expect(person.page.locator(".cells td.error mark")).to_contain_text(["Table: 12 14 /"])
    person.sees_rows([[12, 14, 15], [37], [43], [58]], "As it should have been")


def test_several_files_each_get_their_own_verdict(person):
    files = {"sheet.csv": SHEET.encode(), "photo.png": b"\x89PNG\r\n\x1a\n" + bytes(20)}
    open_files(person, files)
    expect(person.page.locator(".checked")).to_contain_text(["1 mistake found", "picture"])
    person.page.get_by_text("1 mistake found").click()
    person.sees_totals("Ann", [12, 17, 19])


def test_the_games_of_one_file_get_a_table_across_them(person):
    export = {
        "players": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bob"}],
        "games": [{"id": 1, "name": "6 nimmt!", "bggId": 432, "highestWins": False}],
        "plays": [
            {
                "gameRefId": 1,
                "playDate": f"2026-01-0{day} 20:00:00",
                "playerScores": [
                    {"playerRefId": 1, "score": ann},
                    {"playerRefId": 2, "score": bob, "winner": True},
                ],
            }
            for day, ann, bob in ((2, "70", "20"), (9, "68", "31"))
        ],
    }
    person.check(export)
    best = person.page.get_by_role("group", name="Across the games").locator("tbody tr").first
    expect(best.locator("th, td")).to_have_text(["Bob", "2", "2", "100%", "1.0", "25.5"])
    expect(person.page.locator(".verdict")).to_contain_text(["2 Jan 2026", "9 Jan 2026"])


def open_files(person, files):
    person.go_to("Check a game")
    person.page.get_by_label("Open a file").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )


def test_one_table_joins_all_files_and_a_game_or_a_tab_can_be_left_out(person):
    def sees_games_and_wins(**expected):
        for name, figures in expected.items():
            row = person.page.locator(".across tbody tr").filter(has_text=name)
            expect(row.locator("td:nth-child(-n+3)")).to_have_text(list(map(str, figures)))

    spring = [["Date", "Ann", "Bob"], ["2026-03-06", 70, 28], ["2026-03-13", 31, 66]]
    club = workbook(Spring=spring, Final=ONE_GAME)
    open_files(person, {"club.xlsx": club, "home.csv": b"Round,ann,Bob\n1,30,7\n2,5,18\nSum,35,25"})
    sees_games_and_wins(Ann=(4, 2), Bob=(4, 2))
    person.page.get_by_label("home.csv: include in the table").uncheck()
    sees_games_and_wins(Ann=(3, 2), Bob=(3, 1))
    person.page.get_by_label("Sheet “Spring”: include in the table").uncheck()
    sees_games_and_wins(Ann=(1, 1), Bob=(1, 0))
    person.sees("3 games are left out.")
    person.page.get_by_label("Spring, 2026-03-06: include in the table").check()
    sees_games_and_wins(Ann=(2, 1), Bob=(2, 1))


def test_a_warning_makes_the_verdict_amber_and_is_unfolded(person):
    ambiguous = b"Round,Ann,Bob,Cat\n1,12,7,3\n2,5,18,9\n"  # Running totals, but for one slip.
    clean = SHEET.replace("29", "19").encode()
    for files in {"one.csv": ambiguous}, {"clean.csv": clean, "two.csv": ambiguous}:
        open_files(person, files)
        expect(person.page.locator(".verdict")).to_have_count(len(files))
        expect(person.page.locator(".verdict.doubtful")).to_contain_text("but 1 warning")
        expect(person.page.locator(".findings .warning")).to_be_visible()
    person.sees("1 game has a warning; see below.")
    expect(person.page.locator(".verdict.consistent")).to_have_count(1)
    expect(person.page.locator(".reading")).to_have_count(1)


def test_each_game_in_a_file_of_all_games_is_accounted_for(person):
    person.open_game(record_of(FOUR, *EVENING, meta={"played": "2025-12-24"}))
    everything = json.loads(person.download("Save all games"))
    everything["games"].append({"version": 99})
    person.check(everything, "all.json")
    person.sees("1 game in the file is damaged, or from a newer version of this page.")
    person.sees("24 Dec 2025")
    person.sees("It all adds up")
