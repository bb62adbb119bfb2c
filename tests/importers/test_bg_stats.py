import json

import pytest

from tests.support.calls import DATA, findings
from tests.support.files import check, only_game, refusal

NAMES = ["Ann", "Bob", "Cat"]


def play(*scores, winner=None, game=1, players=(0, 1, 2), **fields):
    seats = [
        {"playerRefId": player, "score": score, "winner": seat == winner, "rank": 0}
        for seat, (player, score) in enumerate(zip(players, scores, strict=False))
    ]
    return {"gameRefId": game, "playerScores": seats, **fields}


def export(*plays, names=NAMES, **game):
    return json.dumps(
        {
            "players": [{"id": id, "name": name} for id, name in enumerate(names)],
            "games": [
                {"id": 1, "name": "Take 5", "bggId": 432, "highestWins": False, **game},
                {"id": 2, "name": "Secret game", "bggId": 13},
            ],
            "plays": plays,
        }
    )


def by_name(*scores):
    return dict(zip(NAMES, scores, strict=True))


def test_chains_are_rounds_counted_down():
    answer = check((DATA / "files" / "bg-stats.json").read_bytes())
    [game] = answer["games"]
    assert (answer["kind"], game["verdict"], game["findings"]) == ("bg_stats", "consistent", [])
    assert (game["scores"], game["winners"], len(game["rounds"])) == (
        by_name(68, 25, 26),
        ["Bob"],
        3,
    )
    assert (game["title"], game["date"]) == ("6 nimmt!, 2026-01-09 19:30", "2026-01-09")


@pytest.mark.parametrize(
    ("scores", "setting", "highest_wins"),
    [
        (("70", "28", "45"), {}, False),
        (("70", "28", "45"), {"scoringSetting": 0}, False),
        (("70", "28", "45"), {"scoringSetting": 2}, True),
        ((70, 28, 45), {}, None),
        (("-4", "38", "21"), {}, True),
        (("-4", "38", "21"), {"scoringSetting": 1}, False),
        (("70", "28", "45"), {}, True),
        (("-70", "-28", "-45"), {}, True),
        (("66-30-40", "66-28", "66-20-25"), {}, True),
    ],
)
def test_scores_are_points_taken_however_they_were_kept(scores, setting, highest_wins):
    game = only_game(export(play(*scores, winner=1, **setting), highestWins=highest_wins))
    assert (game["verdict"], game["scores"]) == ("consistent", by_name(70, 28, 45))


def test_whole_numbers_may_have_a_decimal_point():
    text = export(play(-4.0, 38.0, 21.0, game=1.0, scoringSetting=1.0), bggId=432.0)
    assert only_game(text)["scores"] == by_name(70, 28, 45)


def test_a_wrong_winner_is_found():
    assert findings(only_game(export(play("70", "28", "45", winner=2)))) == [("wrong_winner",)]


def test_the_table_counts_stopped_games_and_bare_winners():
    plays = play("51", "24", "40", winner=1), play("", None, "", winner=1), play("2", "66", "8")
    answer = check(export(*plays))
    assert [g["verdict"] for g in answer["games"]] == ["consistent", "undetermined", "consistent"]
    assert [tuple(player.values()) for player in answer["players"]] == [
        ("Bob", 3, 2, 2, 45, 0.5),
        ("Ann", 3, 1, 2, 26.5, 0.5),
        ("Cat", 3, 0, 2, 24, 0.5),
    ]


def test_the_board_names_a_variant():
    game = only_game(export(play("70", "28", "45", board="Professional")))
    assert game["rules"]["variants"] == ["professional"]


def test_a_game_entered_by_hand_is_known_by_its_name():
    assert only_game(export(play("70", "28"), bggId=0, name="6 Nimmt"))["winners"] == ["Bob"]
    assert "no play of 6 nimmt!" in refusal(export(play("70", "28"), bggId=0, name="11 nimmt!"))


def test_the_other_boxes_are_known_by_their_ids():
    def game(box, **fields):
        return only_game(export(play("70", "28", **fields), bggId=box, name="Any name"))

    assert "X nimmt!" not in game(406321)["reading"]
    assert "assumed to be 6 nimmt!" in game(246912)["reading"]
    other_half = game(246912, board="X nimmt!")
    assert other_half["rules"]["variants"] == ["x_nimmt"]
    assert "read as X nimmt!" in other_half["reading"]


@pytest.mark.parametrize(("highest_wins", "winner"), [(True, "Bob"), (False, "Ann")])
def test_junior_counts_cards(highest_wins, winner):
    game = only_game(export(play("9", "20"), bggId=40958, highestWins=highest_wins))
    assert (game["scores"], game["winners"]) == ({"Ann": 9, "Bob": 20}, [winner])


def test_sums_are_points_taken_even_if_the_highest_is_said_to_win():
    game = only_game(export(play("20+25+21", "3+9+14", "10+0+30", winner=0), highestWins=True))
    assert (game["scores"], len(game["rounds"])) == (by_name(66, 26, 40), 3)
    assert (game["winners"], findings(game)) == (["Bob"], [("wrong_winner",)])


def with_sheet(rows, *totals, winner=None, **fields):
    """The sheet's columns are in another order than the seats, which only their ids tell."""
    ours = play(*totals, winner=winner)
    for index, seat in enumerate(ours["playerScores"]):
        seat["metaData"] = json.dumps({"scoreUuid": f"id{index}"})
    cells = [{f"id{i}": str(cell) for i, cell in reversed(list(enumerate(row)))} for row in rows]
    sheet = {"rounds": [{"rows": [{"scores": row} for row in cells]}], **fields}
    return {**ours, "scoresheet": json.dumps(sheet)}


@pytest.mark.parametrize(
    ("rows", "totals"),
    [
        ([(30, "", 25), (40, "13+15", 20), ("", "", "")], ("70", "28", "45")),
        ([(-30, 0, -25), (-40, -28, -20)], ("-70", "-28", "-45")),
        ([(66, 66, 66), (-30, 0, -25), (-40, -28, -20)], ("-4", "38", "21")),
        ([(30, 0, 25), (40, 28, 20)], ("", "", "")),
    ],
)
def test_each_row_of_a_score_sheet_is_a_round(rows, totals):
    game = only_game(export(with_sheet(rows, *totals, winner=1)))
    assert (game["findings"], game["scores"]) == ([], by_name(70, 28, 45))
    assert [one["penalties"] for one in game["rounds"]] == [by_name(30, 0, 25), by_name(40, 28, 20)]


def test_a_score_sheet_shows_a_round_after_the_end_a_wrong_total_and_a_wrong_winner():
    rows = [(30, 0, 25), (40, 28, 20)]
    late = only_game(export(with_sheet([*rows, (1, 30, 2)], "71", "58", "47")))
    assert (late["ended_after_round"], late["scores"]) == (2, by_name(70, 28, 45))
    wrong = only_game(export(with_sheet(rows, "70", "29", "45", winner=2)))
    assert findings(wrong) == [("wrong_score",), ("wrong_winner",)]


def test_the_leader_of_a_stopped_game_may_be_its_winner():
    game = only_game(export(with_sheet([(30, 8, 0)], "30", "8", "0", winner=2)))
    assert (game["findings"], game["game_over"]) == ([], False)


@pytest.mark.parametrize(
    "faulty",
    [
        with_sheet([(30, 8, "lots"), (40, 20, 45)], "70", "28", "45"),
        with_sheet([(30, 8, 0, 5)], "70", "28", "45"),
        with_sheet([(30, 8, 0)], "70", "28", "45", scoreType="mostRoundsWon"),
        play("70", "28", "45", scoresheet="[" * 5_000),
    ],
)
def test_a_score_sheet_that_cannot_be_read_is_named(faulty):
    game = only_game(export(faulty))
    assert (game["scores"], game["rounds"]) == (by_name(70, 28, 45), [])
    assert "only its totals" in game["reading"]


def test_ignored_and_solitary_plays_are_counted_but_not_checked():
    answer = check(export(play("70", "28"), play("1", "2", ignored=True), play("12"), play()))
    assert len(answer["games"]) == 1
    assert [note["message"][:7] for note in answer["notes"]] == ["1 play ", "2 plays"]


def test_namesakes_and_anonymous_players_stay_apart():
    plays = play("70", "28"), play("9", "70", "8", players=(1, 2, 2))
    games = check(export(*plays, names=["Ann", "Ann", "Anonymous"]))["games"]
    assert [(game["players"], game["findings"]) for game in games] == [
        (["Ann", "Ann (2)"], []),
        (["Ann (2)", "Anonymous", "Anonymous (2)"], []),
    ]


def test_nothing_personal_is_returned():
    ours = play("70", "28", comments="Secret", board="Secret", location="Secret")
    text = export(
        ours, play("1", "2", game=2, players=(2, 3)), names=["A", "B", "Secret", "Secret"]
    )
    assert "Secret" not in json.dumps(check(text))
    assert "Secret" not in refusal(export(play("1", "2", game=2)))


def test_an_export_past_the_limits_is_refused():
    assert "at most 10000 games" in refusal(export(*[play("70", "28")] * 10_001))
    assert "too long" in refusal(export(play("1+" * 250_000, "28")))
    assert "too much" in refusal(export(*[[]] * 300_000))


def test_the_findings_of_all_plays_are_limited_together():
    unscored = play("66" + "-1" * 50, "", "")  # Two scores are missing in each of 50 rounds.
    assert len(only_game(export(unscored))["findings"]) >= 100
    assert "10000 findings" in refusal(export(*[unscored] * 101))
