import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

import referee
from tests.page.person import record_of
from tests.page.shelf import finished, season_rows, sees_season, shelved, stored_games
from tests.page.test_accessibility import LAPTOP, OVERFLOW, VIOLATIONS

# Anne is Ann, and cat is Cat.
LAST_YEAR = finished("2025-06-01", Anne=10, Cat=20, Dan=30, Eve=70)
JUNIOR = record_of(["Eve", "Ann"], (20, 9), game="junior", meta={"played": "2026-02-01"})
SPRING = finished("2026-03-01", cat=20, Bob=66)
LAST_NIGHT = finished("2026-05-09", Ann=30, Cat=40, Dan=68)
UNFINISHED = record_of(["Dan", "Ann"], (3, 14), meta={"played": "2026-05-09"})
SEASON = shelved(SPRING, LAST_YEAR, JUNIOR, LAST_NIGHT, UNFINISHED)


def open_person(person, name):
    person.page.locator(".season").get_by_role("button", name=name, exact=True).click()


def test_the_table_is_narrowed_and_never_adds_cards_to_bullheads(person):
    person.page.clock.set_fixed_time(datetime(2026, 5, 10, 1, 30))
    person.store(SEASON)
    person.go_to("Games")
    sees_season(
        person,
        "Anne 1 1 100% 10.0",
        "Cat 3 1 67% 26.7",
        "Ann 2 1 67% 30.0",
        "Eve 2 1 25% 70.0",
        "Dan 2 0 20% 49.0",
        "Bob 1 0 0% 66.0",
    )
    person.sees("leave out games that are scored in another way")

    person.page.get_by_label("This year").check()
    expect(season_rows(person).locator("th")).to_have_text(["Eve", "Ann", "Cat", "Bob", "Dan"])
    person.page.get_by_label("Way to play").select_option("junior basic")
    sees_season(person, "Eve 1 1 100% 20.0", "Ann 1 0 0% 9.0")
    person.sees("Average cards")
    person.page.get_by_label("Tonight").check()
    person.sees("There is no finished game to show here.")

    # It is past midnight, and the evening goes on.
    person.page.get_by_label("Way to play").select_option(label="Every way to play")
    sees_season(person, "Ann 1 1 100% 30.0", "Cat 1 0 50% 40.0", "Dan 1 0 0% 68.0")
    person.page.get_by_label("Include 1 unfinished game").check()
    sees_season(person, "Ann 2 1 67% 22.0", "Cat 1 0 50% 40.0", "Dan 2 1 33% 35.5")


def test_a_person_has_a_chart_and_a_record_and_spellings_merge(person, visit):
    person.store(SEASON)
    person.go_to("Games")
    open_person(person, "Ann")
    others = person.dialog.get_by_role("combobox")
    expect(others.locator("option")).to_have_text(["\N{EN DASH}", "Anne", "Bob"])
    others.select_option("Anne")
    person.tap("Merge")
    person.sees("3 games · 2 wins")
    chart = "Opponents beaten from 1 Jun 2025 to 9 May 2026: 83% in all"
    line = person.dialog.get_by_role("img", name=chart).locator("polyline")
    first, second, third = (float(p.split(",")[1]) for p in line.get_attribute("points").split())
    assert first < third < second  # 3 of 3, 3 of 4 and 5 of 6, with the best at the top.
    record = ["Cat 2 0 0", "Dan 2 0 0", "Eve 1 0 1"]
    expect(person.dialog.locator("tbody tr")).to_have_text(record, use_inner_text=True)
    person.tap("Close")

    saved = person.download("Save all games")
    checked = {tally.player: tally.games for tally in referee.check_file(saved).players}
    assert checked == {"Ann": 4, "Cat": 3, "Dan": 3, "Eve": 2, "Bob": 1}
    other = visit()
    other.go_to("Games")
    other.upload("Open a game", saved)
    open_person(other, "Ann")
    other.sees("Anne counts as Ann.")
    other.tap("Separate them")
    other.sees("2 games · 1 win")


def test_a_correction_reaches_the_season_and_one_who_left_has_no_game(person):
    first, last = {"Ann": 90, "Bob": 9, "Cat": 90}, {"Ann": 60, "Bob": 5}
    rounds = {"claimed": {"penalties": first}}, {"absent": ["Cat"], "claimed": {"penalties": last}}
    nameless = finished("2026-01-01", **{"Player 1": 9, "Player 2": 70})
    person.store(shelved(record_of(list(first), *rounds), nameless))
    person.go_to("Games")
    person.sees("1 game is left out until its points are corrected.")
    person.tap("Go to it")
    person.correct(1, Ann=10, Cat=0)
    person.go_to("Games")
    sees_season(person, "Bob 1 1 100% 14.0", "Ann 1 0 0% 70.0")


def test_a_long_history_is_asked_about_in_batches_and_only_once(person):
    refused = {**SPRING, "rules": {"target": "lots"}}
    games = [finished("2025-01-01", Ann=n % 50, Bob=66 + n // 50) for n in range(250)]
    person.store(shelved(refused, *games) | {"referee.results": '{"version": 1, "results": 7}'})
    asked = []
    person.page.on("request", lambda request: asked.append(request.url))
    person.go_to("Games")
    sees_season(person, "Ann 250 250 100% 24.5", "Bob 250 0 0% 68.0")
    assert sum("files/check" in url for url in asked) == 3
    asked.clear()
    person.page.reload()
    sees_season(person, "Ann 250 250 100% 24.5", "Bob 250 0 0% 68.0")
    assert [url for url in asked if "files/check" in url] == []


def bg_stats(*plays):
    return {
        "players": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bob"}],
        "games": [{"id": 1, "name": "6 nimmt!", "bggId": 432, "highestWins": False}],
        "plays": [
            {
                "gameRefId": 1,
                "playDate": f"{day} 20:00:00",
                "playerScores": [
                    {"playerRefId": 1, "score": ann},
                    {"playerRefId": 2, "score": bob},
                ],
            }
            for day, ann, bob in plays
        ],
    }


BOARD_GAME_GEEK = b"""<plays>
  <play date="2026-01-02"><item objectid="432" name="Take 5"/><players>
    <player name="A." score="70" win="0"/><player name="B." score="20" win="1"/></players></play>
  <play date="2026-01-30"><item objectid="432" name="Take 5"/><players>
    <player name="Ann" score="10" win="1"/><player name="Bob" score="80" win="0"/></players></play>
</plays>"""


def test_logged_games_are_added_in_one_step_and_never_twice(person):
    person.store(shelved(finished("2026-01-09", Ann=30, Bob=67), UNFINISHED))
    export = bg_stats(
        ("2026-01-02", "40+30", "5+15"),
        ("2026-01-09", "30", "67"),  # It was kept on the page, and sent to the app.
        ("2026-01-16", "50", "40"),  # It stopped early.
        ("2026-01-23", "", ""),
    )
    person.check(export)
    person.tap("Add to my games")
    person.sees(
        "2 games were added. 1 game was here already. "
        "1 game was not added, because its scores are uncertain"
    )
    person.tap("Undo")
    assert len(stored_games(person)) == 2
    person.tap("Add to my games")
    person.sees("2 games were added.")
    person.check(json.dumps(export).encode(), "again.json")
    person.tap("Add to my games")
    person.sees("3 games were here already.")
    person.check(BOARD_GAME_GEEK, "plays.xml")
    person.tap("Add to my games")
    person.sees("1 game was added. 1 game was here already.")

    person.page.get_by_role("link", name="See the season").click()
    sees_season(person, "Ann 4 2 50% 40.0", "Bob 4 2 50% 51.8")
    expect(person.page.locator(".current")).to_contain_text("Dan leads")


@pytest.mark.parametrize(
    "device",
    [{"viewport": {"width": 320, "height": 640}}, {"color_scheme": "dark", "viewport": LAPTOP}],
    ids=["small phone", "dark laptop"],
)
def test_the_new_screens_pass_axe_and_fit_the_width(visit, axe_source, device):
    person = visit(**device)
    long_names = finished("2026-05-09", **{"W" * 40: 5, "<b>Ann</b>": 70, "Grandmother": 9})
    impossible = record_of(["Ann", "Bob"], (200, 200))
    person.store(shelved(LAST_YEAR, JUNIOR, UNFINISHED, impossible, long_names, LAST_NIGHT))
    person.page.evaluate(axe_source)

    def passes():
        assert (person.page.evaluate(VIOLATIONS), person.page.evaluate(OVERFLOW)) == ([], 0)

    person.go_to("Games")
    person.tap("Share")
    person.sees("The text is copied.")
    passes()
    person.confirm("Close")
    expect(season_rows(person)).to_have_count(8)
    long, short = (person.button(name).locator(".name") for name in ("Grandmother", "Eve"))
    assert long.bounding_box()["height"] == short.bounding_box()["height"]  # It is not broken.
    person.page.get_by_text("Kept only in this browser", exact=True).click()
    passes()
    open_person(person, "Ann")
    expect(person.dialog.get_by_role("combobox")).to_be_visible()
    person.sees("Against the others")
    passes()
    person.confirm("Close")
    shorter = {**LAST_NIGHT, "rounds": LAST_NIGHT["rounds"][:1]}
    person.upload("Open a game", shorter)
    person.sees("In the file")
    passes()
    person.confirm("Cancel")
    person.tap("New game")
    person.sees("Played before")
    passes()
