"""The file that the page's "Save all games" writes."""

import json

import pytest

from tests.support.calls import DATA
from tests.support.contract import validator
from tests.support.files import check, only_game, refusal

FIXTURES = DATA.parent / "page"


def stored_games(version):
    storage = json.loads((FIXTURES / f"stored-version-{version}.json").read_bytes())
    return [game for key, game in storage.items() if key.startswith("referee.game.")]


JUNIOR, FOLLOWED = stored_games(2)


def saved(*games):
    return json.dumps({"kind": "referee games", "games": games})


def with_record(game, **fields):
    return {**game, "record": {**game["record"], **fields}}


def test_each_game_keeps_its_date_and_record():
    answer = check(saved(JUNIOR, FOLLOWED))
    validator("CheckedFile").validate(answer)
    junior, followed = answer["games"]
    assert (answer["kind"], answer["notes"]) == ("saved_games", [])
    assert (junior["scores"], junior["winners"]) == ({"Mum": 9, "Ida": 20}, ["Ida"])
    assert (junior["title"], junior["date"]) == ("Mum and Ida, 2025-12-24", "2025-12-24")
    assert only_game(json.dumps(junior["record"]))["scores"] == junior["scores"]
    assert (followed["scores"], followed["record"]) == ({"Ann": 1, "Bob": 0}, FOLLOWED["record"])


@pytest.mark.parametrize(("origin", "day"), [(None, "2025-12-24"), ("a digest", None)])
def test_the_day_it_was_started_counts_unless_it_came_from_a_file(origin, day):
    assert only_game(saved({**FOLLOWED, "origin": origin}))["date"] == day


@pytest.mark.parametrize(
    "fixture", sorted(FIXTURES.glob("stored-version-*.json")), ids=lambda path: path.stem
)
def test_games_of_every_version_that_the_page_stores_are_read(fixture):
    games = stored_games(fixture.stem.rpartition("-")[2])
    answer = check(saved(*games))
    assert (len(answer["games"]), answer["notes"]) == (len(games), [])


def test_a_games_identity_goes_with_its_record():
    game = only_game(saved({**FOLLOWED, "version": 3, "id": "abc"}))
    assert game["record"] == {**FOLLOWED["record"], "meta": {"referee_id": "abc"}}


def test_a_junior_games_turns_are_replayed():
    turn = {
        "plays": [{"player": "Mum", "card": ["goat"]}],
        "choices": [{"player": "Mum", "row": 2}],
    }
    game = only_game(saved(with_record(JUNIOR, rounds=[{"turns": [turn]}])))
    assert game["record"]["turns"] == [{"player": "Mum", "card": ["goat"], "row": 2}]


def test_a_damaged_game_does_not_keep_the_others_from_being_checked():
    damaged = [None, {**JUNIOR, "version": 99}, with_record(JUNIOR, rounds=[{"turns": [{}]}])]
    answer = check(saved(*damaged, with_record(FOLLOWED, players=7), FOLLOWED))
    assert len(answer["games"]) == 1
    assert answer["notes"][0]["message"].startswith("4 games in the file are damaged")
    assert "3 games in the file are damaged" in refusal(saved(*damaged))
    assert "holds no game" in refusal(saved())


def test_ten_years_of_points_fit_and_leave_the_search_to_the_games_that_need_it():
    rounds = [{"claimed": {"penalties": {"Ann": 22, "Bob": 9}}}] * 3
    typed = with_record(FOLLOWED, rules={}, rounds=rounds)
    answer = check(saved(*[typed] * 2_000, FOLLOWED))
    assert {game["verdict"] for game in answer["games"]} == {"consistent"}
    assert [(row["player"], row["wins"]) for row in answer["players"]] == [
        ("Bob", 2_001),
        ("Ann", 0),
    ]


def test_the_cards_played_in_all_games_are_limited(monkeypatch):
    monkeypatch.setattr("referee.wire.operations.saved_games.MAX_CARDS_PLAYED", 7)
    assert only_game(saved(FOLLOWED))["verdict"] == "consistent"
    assert "at most 7 played cards" in refusal(saved(FOLLOWED, FOLLOWED))
