import json
from pathlib import Path
from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from tests.page.person import EVENING, FOUR, record_of
from tests.support.servers import Server

# People's browsers hold data like this, so the files never change; a new version gets its own.
VERSION_1 = json.loads((Path(__file__).parent / "stored-version-1.json").read_text())
VERSION_2 = json.loads((Path(__file__).parent / "stored-version-2.json").read_text())

FILL_THE_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; key++) {
    try { localStorage.setItem(`ballast ${key}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
FREE_THE_STORAGE = "localStorage.removeItem('ballast 0')"


def test_a_reload_keeps_half_typed_names_points_piles_and_corrections(person):
    person.name_players(["Ann", "Bo"])
    person.page.reload()
    expect(person.page.get_by_label("Player 2", exact=True)).to_have_value("Bo")
    person.start()
    person.write_round(*EVENING[0])
    person.points_of("Ann").fill("5")
    person.tap("Round 1: correct it")
    person.points_of("Bob").fill("1")
    person.tap("Count Cat's pile")
    person.pick(55, 10)

    person.page.reload()
    expect(person.points_of("Bob")).to_have_value("1")
    expect(person.points_of("Cat")).to_have_value("10")
    person.tap("Cancel")
    expect(person.points_of("Ann")).to_have_value("5")
    person.sees_totals("Cat", [23])


def test_an_outage_in_mid_game(visit):
    with Server() as server:
        person = visit(server)
        person.start()
        person.write_round(*EVENING[0])
        person.sees_totals("Ann", [12])

        server.stop()
        person.write_round(*EVENING[1])
        person.sees("The referee cannot be reached")
        person.tap("Count Ann's pile")
        person.pick(55, 11, 22, 10, 1)
        person.tap("Done")
        for name, points in ("Bob", "6"), ("Cat", "0"), ("Dan", "11"):
            person.points_of(name).fill(points)
        person.tap("Add round 3")
        person.sees_totals("Ann", [12, "?", "?"])
        expect(person.headline).to_have_text("Written down")
        assert len(person.saved_record()["rounds"]) == 3

        person.go_to("Keep score")
        server.start()
        person.sees_totals("Ann", [12, 17, 38])
        expect(person.page.get_by_text("cannot be reached")).to_have_count(0)


def test_a_proxys_error_page_counts_as_an_outage(person):
    person.start()
    person.page.route(
        "**/v1/games/audit?*", lambda route: route.fulfill(status=502, body="Gateway")
    )
    person.write_round(*EVENING[0])
    person.sees("The referee cannot be reached")
    person.page.unroute("**/v1/games/audit?*")
    person.sees_totals("Ann", [12])


def test_two_tabs_write_on_one_sheet(person):
    person.start()
    other = person.in_another_tab()
    person.points_of("Ann").fill("12")
    expect(other.points_of("Ann")).to_have_value("12")
    other.write_round(*EVENING[0])
    person.sees_totals("Ann", [12])
    person.write_round(*EVENING[1])
    other.sees_totals("Ann", [12, 17])


def test_a_tab_that_missed_the_news_does_not_overwrite_it(person):
    person.start()
    person.context.add_init_script(
        "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    )
    asleep = person.in_another_tab()
    expect(asleep.button("Count Ann's pile")).to_be_visible()
    person.write_round(*EVENING[0])
    person.sees_totals("Ann", [12])
    asleep.write_round(*EVENING[1])
    person.sees_totals("Ann", [12, 17])


def test_a_game_is_saved_and_opened_in_another_browser(person, visit):
    person.start()
    for points in EVENING[:2]:
        person.write_round(*points)
    saved = person.download("Save game")
    meta = {"played": ANY, "referee_id": ANY}
    assert json.loads(saved) == record_of(
        FOUR, *EVENING[:2], game="classic", rules={"variants": []}, meta=meta
    )
    assert person.download("Export CSV").decode().splitlines() == [
        "\ufeffRound,Ann,Bob,Cat,Dan",
        "1,12,0,23,7",
        "2,5,18,9,14",
        "Total,17,18,32,21",
    ]

    other = visit()
    other.open_game(saved.decode().encode("utf-16"))  # As a Windows editor would leave it.
    other.write_round(*EVENING[2])
    other.sees_totals("Ann", [12, 17, 38])


def test_all_games_go_to_another_browser_in_one_file(person, visit):
    person.store({key: json.dumps(value) for key, value in VERSION_1.items()})
    saved = person.download("Save all games")

    other = visit()
    other.go_to("Games")
    other.upload("Open a game", saved)
    other.sees("2 games were added")
    other.upload("Open a game", saved)
    other.sees("Every game in the file is already here")
    assert other.download("Save all games") == saved
    other.go_to("Settle a turn")
    other.sees_rows([[12, 14, 15], [3, 9], [43, 44], [58, 61, 68, 83]])


def test_opening_all_games_replaces_none_and_keeps_the_one_in_progress(person):
    person.start()
    person.write_round(*EVENING[0])
    saved = json.loads(person.download("Save all games"))
    person.go_to("Keep score")
    person.write_round(*EVENING[1])
    person.go_to("Games")
    person.upload("Open a game", {**saved, "games": [*saved["games"], {"version": 99}]})
    person.sees("1 game differs in the file")
    person.sees("1 game in the file is damaged")
    person.go_to("Keep score")
    person.sees_totals("Ann", [12, 17])


def test_the_browser_is_asked_to_keep_the_games(person):
    person.go_to("Games")
    expect(person.page.get_by_text("has not promised to keep them")).to_be_hidden()
    person.page.get_by_text("Kept only in this browser", exact=True).click()
    person.sees("at the address referee.test")
    person.sees("has not promised to keep them")
    person.sees("Safari may delete your games")
    person.page.evaluate("navigator.storage = {persist: async () => true}")
    person.tap("New game")
    person.start()
    person.go_to("Games")
    person.page.get_by_text("Kept only in this browser", exact=True).click()
    person.sees("has agreed not to delete them")


def test_an_opened_record_keeps_what_the_page_does_not_edit(person):
    turn = {"plays": [{"player": "Ann", "card": 14}, {"player": "Bob", "card": 15}]}
    partly_recorded = {
        "rows": [[12], [37], [43], [58]],
        "hands": {"Ann": [14, 20, 21]},
        "piles": None,
        "turns": [{**turn, "claimed": {"penalties": {"Ann": 0}}}],
        "claimed": {"penalties": {"Ann": 3, "Bob": 4}},
    }
    record = record_of(
        ["Ann", "Bob"],
        partly_recorded,
        meta={"title": "Christmas Eve", "notes": [1, {"by": None}]},
        rules={"hand_size": 3},
        scores_before={"Bob": 10},
        claimed={"scores": {"Bob": 14}},
    )
    person.open_game(record)
    person.correct(1, Ann=5)
    partly_recorded["claimed"]["penalties"]["Ann"] = 5
    assert person.saved_record() == record


def test_a_file_that_is_no_game_leaves_the_game_alone(person):
    person.start()
    before = person.stored()
    person.go_to("Games")
    person.upload("Open a game", {"format": 1, "players": 4})
    person.sees("game.json cannot be opened")
    assert person.stored() == before


def test_a_record_with_no_rounds_yet_opens(person):
    person.open_game({"format": 1, "players": FOUR})
    person.write_round(*EVENING[0])
    person.sees_totals("Ann", [12])


def test_a_new_game_remembers_the_players_and_keeps_the_old_one(person):
    person.start()
    person.write_round(*EVENING[0])
    person.go_to("Games")
    person.tap("New game")
    expect(person.page.get_by_label("Player 4", exact=True)).to_have_value("Dan")
    person.tap("Start the game")
    expect(person.headline).to_have_text("A fresh sheet")
    person.go_to("Games")
    person.tap("Resume")
    person.sees_totals("Ann", [12])


def test_version_1_of_the_stored_data_opens(person):
    person.store({key: json.dumps(value) for key, value in VERSION_1.items()})
    person.sees("Classic, to 80")
    person.sees_totals("Ann", [12, 17])
    expect(person.points_of("Bob")).to_have_value("4")
    person.tap("Save correction")
    person.sees_totals("Bob", [4, 22])
    expect(person.points_of("Ann")).to_have_value("2")
    expect(person.points_of("Cat")).to_have_value("10")

    person.go_to("Settle a turn")
    person.sees_rows([[12, 14, 15], [3, 9], [43, 44], [58, 61, 68, 83]])
    person.tap("Next turn")
    expect(person.page.locator(".ranking li")).to_have_count(8)

    person.go_to("Games")
    person.tap("Resume")
    person.go_to("Settle a turn")
    person.sees_rows([[10, 11], [40], [80, 70], []])
    expect(person.page.get_by_label("Where is the marker?").locator(":checked")).to_have_text(
        "Row 3, heading up"
    )

    person.go_to("Games")
    person.tap("New game")
    expect(person.page.get_by_label("Player 2", exact=True)).to_have_value("Fa")
    person.sees("Tactics, to 50")


def test_version_2_of_the_stored_data_opens(person):
    person.store({key: json.dumps(value) for key, value in VERSION_2.items()})
    person.sees_totals("Ann", [1])
    person.go_to("Settle a turn")
    expect(person.page.locator(".ranking li")).to_have_count(2)
    person.tap("Place the cards")
    person.tap("Next turn")
    person.sees_rows([[12, 14, 16], [3], [43, 44], [58]])
    expect(person.button("Update the sheet")).to_be_visible()
    person.go_to("Games")
    person.sees("Ida wins")


def test_data_that_cannot_be_read_is_kept(person):
    game = VERSION_1["referee.game.mjl0a1b2-3"]
    unreadable = {
        "referee.game.cut-short": json.dumps(game)[:200],
        "referee.game.newer": json.dumps({**game, "version": 99}),
        "referee.game.misshapen": json.dumps({**game, "record": {"players": 4}}),
        "referee.setup.null": "null",
    }
    person.store(unreadable)
    person.sees("Some stored data cannot be read")
    person.start()
    person.write_round(*EVENING[0])
    person.sees_totals("Ann", [12])
    assert unreadable.items() <= person.stored().items()

    person.go_to("Games")
    with person.page.expect_download() as download:
        person.button("Download").first.click()
    assert Path(download.value.path()).read_text() == unreadable["referee.game.cut-short"]


@pytest.fixture
def out_of_room(person):
    """Someone whose round 1 the browser had no room for."""
    person.start()
    person.page.evaluate(FILL_THE_STORAGE)
    person.write_round(*EVENING[0])
    person.sees("storage is full or blocked")
    person.sees_totals("Ann", [12])
    return person


def test_full_storage_is_announced_and_written_to_once_there_is_room(out_of_room):
    person = out_of_room
    person.page.evaluate(FREE_THE_STORAGE)
    person.points_of("Ann").fill("5")
    expect(person.page.get_by_text("storage is full")).to_have_count(0)
    person.page.reload()
    person.sees_totals("Ann", [12])


def test_two_tabs_that_parted_while_storage_was_full_both_keep_their_game(out_of_room):
    other = out_of_room.in_another_tab()
    other.go_to("Games")
    other.tap("Change names or rules")
    other.name_players(["A", "B", "C", "D"])  # Shorter names need no more room.
    other.tap("Save changes")
    expect(other.dialog).to_be_hidden()
    other.page.evaluate(FREE_THE_STORAGE)

    expect(out_of_room.page.get_by_text("storage is full")).to_have_count(0)
    stored = out_of_room.stored()
    records = [json.loads(stored[key])["record"] for key in stored if ".game." in key]
    assert {record["players"][0]: len(record["rounds"]) for record in records} == {"A": 0, "Ann": 1}


def test_a_game_can_be_kept_and_saved_where_storage_is_blocked(person):
    person.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException(); } })"
    )
    person.page.reload()
    person.start()
    person.write_round(*EVENING[0])
    person.sees("storage is full or blocked")
    assert person.saved_record()["rounds"] == record_of(FOUR, EVENING[0])["rounds"]
