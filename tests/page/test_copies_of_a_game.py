"""A game keeps its identity through corrections, files and older stored versions."""

import json

import pytest
from playwright.sync_api import expect

from tests.page.person import EVENING, FOUR, record_of
from tests.page.shelf import as_texts, finished, shelved, stored_games, stored_version


def test_a_stale_file_is_asked_about_and_never_copied_unasked(person, visit):
    person.store(shelved(record_of(FOUR, EVENING[0])))
    stale = person.download("Save game")
    person.go_to("Keep score")
    person.correct(1, Ann=2)
    corrected = person.download("Save game")

    person.upload("Open a game", stale)
    expect(person.dialog.locator(".version")).to_contain_text(["Ann\xa02 ", "Ann\xa012 "])
    person.confirm("Carry on with the one here")
    person.sees_totals("Ann", [2])
    assert len(stored_games(person)) == 1

    other = visit()
    other.open_game(stale)
    other.go_to("Games")
    other.upload("Open a game", corrected)
    other.confirm("Use the file's version")
    other.sees_totals("Ann", [2])
    other.tap("Undo")
    other.sees_totals("Ann", [12])
    other.go_to("Games")
    other.upload("Open a game", corrected)
    other.confirm("Open the file as another game")
    other.sees_totals("Ann", [2])
    assert len({game["id"] for game in stored_games(other)}) == 2


def test_a_file_without_an_identity_is_known_by_its_other_rounds(person):
    person.store(shelved(record_of(FOUR, (2, 0, 23, 7), EVENING[1])))
    person.go_to("Games")
    person.upload("Open a game", record_of(FOUR, *EVENING[:2]))
    person.sees("This game is already here")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_every_stored_version_and_its_file_of_all_games_open_whole(person, version):
    documents = stored_version(version)
    games = [document for key, document in documents.items() if ".game." in key]
    person.store(as_texts(documents))
    saved = json.loads(person.download("Save all games"))["games"]
    for before, after in zip(games, reversed(saved), strict=True):
        kept = before.keys() - {"version", *["table"] * (version == 1)}
        assert {name: after[name] for name in kept} == {name: before[name] for name in kept}

    # Renaming the players stores the game in today's version, with the identity that it had.
    person.tap("Change names or rules")
    person.name_players(["Zoe"])
    person.tap("Save changes")
    expect(person.dialog).to_be_hidden()
    person.upload("Open a game", {"kind": "referee games", "games": games})
    person.sees("1 game differs in the file")
    assert len(stored_games(person)) == len(games)
    person.tap("Use the file's version")
    person.does_not_see("differs in the file")
    assert person.saved_record() == games[-1]["record"]


def test_a_game_opened_by_an_older_release_is_still_known_by_its_file(person):
    record = record_of(["Ann", "Bob"], (3, 4))
    fnv = 0xCBF29CE484222325
    for byte in json.dumps(record, separators=(",", ":")).encode():
        fnv = (fnv ^ byte) * 0x100000001B3 % 2**64
    origin = person.page.evaluate("hash => BigInt(hash).toString(36)", str(fnv))
    game = stored_version(2)["referee.game.mjl0c3d4-2"]
    person.store(as_texts({"referee.game.old": {**game, "origin": origin}}))
    person.go_to("Games")
    person.upload("Open a game", record)
    person.sees("This game is already here")


def test_deleting_a_game_shows_its_day_and_result(person):
    person.store(shelved(finished("2025-12-24", Ann=21, Bob=70)))
    person.go_to("Games")
    person.tap("Delete")
    for fact in "Ann wins", "Bob\xa070", "24 Dec 2025":
        expect(person.dialog).to_contain_text(fact)


def test_a_game_taken_from_a_checked_file_of_all_games_keeps_its_identity(person):
    person.store(shelved(record_of(FOUR, EVENING[0])))
    stale = person.download("Save all games")
    person.go_to("Keep score")
    person.correct(1, Ann=2)
    person.check(stale)
    person.tap("Keep score in this game")
    person.sees("This game is already here")


def test_an_exported_sheet_opens_with_its_late_joiner(person):
    first = {"absent": ["Cat"], "claimed": {"penalties": {"Ann": 10, "Bob": 20}}}
    record = record_of(["Ann", "Bob", "Cat"], first, (1, 2, 13), scores_before={"Cat": 20})
    person.store(shelved(record))
    person.check(person.download("Export CSV"), "sheet.csv")
    person.page.evaluate("localStorage.clear()")
    person.tap("Keep score in this game")
    opened = person.saved_record()
    assert (opened["rounds"], opened["scores_before"]) == (record["rounds"], {"Cat": 20})


def test_the_csv_of_a_game_with_an_impossible_round_is_said_to_have_blanks(person):
    person.open_game(record_of(FOUR, (1, 1, 1, 1)))
    person.go_to("Games")
    person.sees("Points that cannot be right are blank in the CSV")
    assert person.download("Export CSV").decode().splitlines()[1].startswith("1,,,,,")

    person.go_to("Keep score")
    person.correct(1, Ann=30)
    person.go_to("Games")
    person.sees("Ann\N{NO-BREAK SPACE}30")
    person.does_not_see("blank in the CSV")
