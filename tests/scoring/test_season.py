import json

import referee
from referee.wire.operations.season import TALLY_GAMES
from tests.support.calls import call, refused


def game(*ranking, **fields):
    """`game(("Ann", 20, 1), ("Bob", 70, 2))`."""
    standings = [dict(zip(("player", "score", "place"), one, strict=True)) for one in ranking]
    return {"players": [one[0] for one in ranking], "standings": standings, **fields}


def duel(winner, loser, **fields):
    return game((winner, 20, 1), (loser, 70, 2), **fields)


def tally(*games, **fields):
    return call(TALLY_GAMES, {"games": list(games), **fields})


def column(answer, name):
    return {row["player"]: row[name] for row in answer["players"]}


# Ann is second of five, Bob second of two, and Cat and Dan share a place.
BIG = game(("Eve", 5, 1), ("Ann", 10, 2), ("Cat", 30, 3), ("Dan", 30, 3), ("Fay", 70, 5))
SMALL = duel("Cat", "Bob")


def test_the_order_is_by_opponents_beaten_and_not_by_mean_place():
    answer = tally(BIG, SMALL)
    assert list(column(answer, "opponents_beaten").items()) == [
        ("Eve", 1),
        ("Ann", 0.75),
        ("Cat", 0.5),  # One and a half of four, and one of one.
        ("Dan", 0.375),
        ("Fay", 0),
        ("Bob", 0),
    ]
    cat = {"games": 2, "wins": 1, "mean_place": 2, "mean_points": 25, "opponents_beaten": 0.5}
    assert answer["players"][2] == {"player": "Cat", **cat}
    assert answer["history"] is None


def test_a_share_has_three_decimals():
    answer = tally(duel("Ann", "Bob"), duel("Ann", "Bob"), duel("Bob", "Ann"))
    assert column(answer, "opponents_beaten") == {"Ann": 0.667, "Bob": 0.333}


def test_a_history_has_each_result_and_each_opponent():
    history = tally(BIG, duel("Ann", "Bob"), duel("Cat", "Eve"), player="cat")["history"]
    assert history["player"] == "Cat"
    assert [tuple(result.values()) for result in history["results"]] == [
        (0, 3, 5, 30, 0.375, 0.375),
        (2, 1, 2, 20, 1, 0.5),
    ]
    assert [tuple(record.values()) for record in history["opponents"]] == [
        ("Eve", 2, 1, 0, 1),
        ("Ann", 1, 0, 0, 1),
        ("Dan", 1, 0, 1, 0),
        ("Fay", 1, 1, 0, 0),
    ]
    assert tally(BIG, player="Zoe")["history"] is None


def test_a_bare_winner_has_a_game_and_a_win_but_no_figures():
    answer = tally({"players": ["Ann", "Bob"], "winners": ["Bob"]})
    assert [tuple(row.values()) for row in answer["players"]] == [
        ("Bob", 1, 1, None, None, None),
        ("Ann", 1, 0, None, None, None),
    ]


def test_an_empty_sheet_is_no_game():
    assert tally(game(("Ann", 0, 1), ("Bob", 0, 1)))["players"] == []


def test_a_game_that_a_player_left_is_not_among_their_games():
    early = {**duel("Ann", "Bob"), "players": ["Ann", "Bob", "Cat"], "left": ["Cat"]}
    assert column(tally(early, duel("Cat", "Ann")), "games") == {"Ann": 2, "Bob": 1, "Cat": 1}


def test_a_player_who_left_is_nobodys_opponent_and_has_no_result():
    early = {**duel("Ann", "Bob"), "players": ["Ann", "Bob", "Cat"], "left": ["Cat"]}
    answer = tally(early, duel("Cat", "Bob"), player="Cat")
    assert column(answer, "opponents_beaten") == {"Ann": 1, "Bob": 0, "Cat": 1}
    assert [result["index"] for result in answer["history"]["results"]] == [1]
    assert [one["player"] for one in answer["history"]["opponents"]] == ["Bob"]


def test_a_player_who_left_cannot_also_have_a_place_or_win():
    ranked = duel("Ann", "Bob", left=["Ann"])
    assert refused(TALLY_GAMES, {"games": [ranked]}) == [("duplicate_player", "/games/0/left/0")]
    winning = {"players": ["Ann", "Bob", "Cat"], "winners": ["Ann"], "left": ["Cat", "Ann"]}
    assert refused(TALLY_GAMES, {"games": [winning]}) == [("duplicate_player", "/games/0/left/1")]


def test_cards_are_never_added_to_bullheads():
    junior = game(("Kim", 14, 1), ("Ann", 9, 2), game="junior")
    mixed = tally(junior, duel("Ann", "Bob"), duel("Bob", "Ann", scoring="cards"))
    assert mixed["unit"] == "bullheads"
    assert column(mixed, "mean_points") == {"Kim": None, "Ann": 20, "Bob": 70}
    assert column(mixed, "wins") == {"Kim": 1, "Ann": 1, "Bob": 1}
    alone = tally(junior)
    assert (alone["unit"], column(alone, "mean_points")) == ("junior_cards", {"Kim": 14, "Ann": 9})


def test_case_and_spaces_make_no_second_person():
    games = duel("ann marie", "CAT"), duel("AnnMarie", "Cat"), duel("Ann Marie", "CAT")
    assert column(tally(*games), "games") == {"Ann Marie": 3, "CAT": 3}


def test_aliases_join_spellings_in_a_chain():
    games = duel("Anne", "Bob"), duel("Ann", "Bob"), duel("Annie", "Bob")
    aliases = [{"name": "anne", "player": "Ann"}, {"name": "Ann", "player": "Annie"}]
    assert column(tally(*games, aliases=aliases), "wins") == {"Annie": 3, "Bob": 0}
    assert column(tally(games[0], aliases=aliases), "wins") == {"Annie": 1, "Bob": 0}


def test_names_at_one_table_are_two_people():
    games = duel("Jo", "JO"), duel("JO", "Bob"), duel("Ann", "Bob")
    answer = tally(*games, aliases=[{"name": "Ann", "player": "Bob"}])
    assert column(answer, "games") == {"Jo": 1, "JO": 2, "Ann": 1, "Bob": 2}


def test_a_stranger_or_a_double_is_refused_at_its_place():
    assert refused(TALLY_GAMES, {"games": [SMALL, {**SMALL, "players": ["Cat", "Cat"]}]}) == [
        ("duplicate_player", "/games/1/players/1"),
        ("unknown_player", "/games/1/standings/1"),
    ]
    twice = {**duel("Cat", "Cat"), "players": ["Cat"]}
    assert refused(TALLY_GAMES, {"games": [twice]}) == [("duplicate_player", "/games/0/standings")]


def test_a_files_table_joins_spellings_and_keeps_junior_apart():
    junior = {"format": 1, "game": "junior", "players": ["ann", "Kim"], "turns": []}
    records = [
        {"players": ["Ann", "Bob"], "totals": {"Ann": 20, "Bob": 70}},
        {**junior, "claimed": {"scores": {"ann": 9, "Kim": 14}}},
    ]
    players = referee.check_file(json.dumps(records)).players
    assert [(one.player, one.games, one.mean_points) for one in players] == [
        ("Kim", 1, None),
        ("Ann", 2, 20),
        ("Bob", 1, 70),
    ]
