from playwright.sync_api import expect

from tests.page.shelf import as_texts, finished, shelved, stored_games


def test_the_usual_group_starts_without_typing(person):
    aliases = {"version": 1, "aliases": [{"name": "Anne", "player": "Ann"}]}
    games = shelved(
        finished("2025-01-01", **{"Spieler 1": 9, "Spieler 2": 70}),
        finished("2025-01-02", Anne=9, cat=70, Dan=5, Eve=6),
        finished("2025-01-03", Bob=9, Ann=70, Cat=8),
    )
    person.store(games | as_texts({"referee.aliases.1": aliases}))
    person.go_to("Games")
    person.tap("New game")
    chips = person.page.get_by_role("group", name="Played before")
    expect(chips.locator("label")).to_have_text(["Ann", "Cat", "Bob", "Dan", "Eve"])
    for name in "Eve", "Dan", "Cat", "Bob", "Ann", "Dan":
        chips.get_by_label(name).click()
    person.tap("Start the game")
    expect(person.headline).to_have_text("A fresh sheet")
    latest = max(stored_games(person), key=lambda game: game["opened"])
    assert latest["record"]["players"] == ["Eve", "Cat", "Bob", "Ann"]


def test_a_game_starts_though_the_network_is_cut_just_before(person):
    person.name_players(["Ann"])
    person.page.wait_for_load_state("networkidle")
    person.context.set_offline(True)
    person.tap("Start the game")
    person.sees("Enter at least two names.")
    person.name_players(["Ann", "Ann"])
    person.tap("Start the game")
    person.sees("Ann is listed twice")
    person.name_players(["Ann", "Bob"])
    person.tap("Start the game")
    expect(person.headline).to_have_text("A fresh sheet")
