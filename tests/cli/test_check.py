import json

import pytest

from tests.support.calls import DATA
from tests.support.files import ONE_GAME, workbook

TYPED = DATA / "files" / "typed-game.txt"
CLEAN, WRONG, BLANK = (DATA / "sheets" / f"{n}.csv" for n in ("clean", "wrong-total", "blank-cell"))


def test_json_is_the_apis_answer(run, client):
    code, text = run("check", "--json", stdin=TYPED.read_bytes())
    assert (code, text) == (0, client.post("/v1/files/check", data=TYPED.read_bytes()).text + "\n")


def test_the_games_of_several_files_are_joined(run):
    answer = json.loads(run("check", TYPED, CLEAN, "--json")[1])
    assert answer["kind"] == "several"
    assert [game["title"].partition(": ")[0] for game in answer["games"]] == [
        str(TYPED),
        str(CLEAN),
    ]
    dan = {"player": "Dan", "games": 2, "wins": 2, "mean_place": 1, "mean_points": 20.5}
    assert answer["players"][0] == {**dan, "opponents_beaten": 0.833}
    lines = [line.split() for line in run("check", TYPED, CLEAN)[1].splitlines()]
    assert ["Dan", "2", "2", "1.0", "20.5"] in lines


@pytest.mark.parametrize(
    ("files", "code"),
    [([CLEAN, TYPED], 0), ([BLANK, CLEAN], 3), ([BLANK, WRONG, CLEAN], 1), ([WRONG, "none"], 2)],
)
def test_the_exit_is_that_of_the_worst_game(run, files, code):
    assert run("check", *files)[0] == code


def test_a_file_without_a_game_is_named_and_the_others_are_still_checked(run, tmp_path):
    (picture := tmp_path / "sheet.csv").write_bytes(b"\x89PNG\r\n\x1a\n")
    code, text = run("check", picture, CLEAN)
    assert code == 2
    assert f"{picture}: This is a picture" in text
    assert "Ann and Dan share the win" in text


def test_a_worksheet_that_cannot_be_read_leaves_the_result_open(run):
    unreadable = [["Round", "Ann", "Bob"], [1, 12, 7], [2, "1x", 18], [3, 4, 9]]
    code, text = run("check", stdin=workbook(Friday=ONE_GAME, Saturday=unreadable))
    assert code == 3
    assert "Saturday" in text
    assert text.startswith("Warning: not everything could be read.")


def test_the_first_line_tells_of_a_warning(run, tmp_path):
    (ambiguous := tmp_path / "sheet.csv").write_text("Ann,Bob\n5,6\n12,14\n")
    for files in [ambiguous], [CLEAN, ambiguous]:
        assert "warning" in run("check", *files)[1].splitlines()[0]
    assert "warning" not in run("check", CLEAN, TYPED)[1]


@pytest.mark.parametrize("command", ["check", "score"])
def test_a_large_export_is_read(run, command):
    export = json.loads((DATA / "files" / "bg-stats.json").read_bytes())
    assert run(command, stdin={**export, "about": "x" * 3_000_000})[0] == 0


def test_score_and_audit_take_a_file_of_one_game(run):
    assert run("score", stdin=workbook(Friday=ONE_GAME))[0] == 0
    assert run("score", TYPED)[0] == run("audit", TYPED)[0] == 0
    code, text = run("audit", stdin=TYPED.read_bytes() * 2)
    assert code == 2
    assert "referee check" in text


def test_a_title_cannot_command_the_terminal(run):
    game = b"Title: \x1b[2J\nPlayers: Ann, Bob\nPoints: 7 12\n"
    assert "== \\x1b[2J\n" in run("check", stdin=game * 2)[1]


@pytest.mark.parametrize("command", ["check", "audit"])
def test_a_refused_record_speaks_of_rounds_and_turns(run, command):
    turn = {"plays": [{"player": "Ann", "card": 137}]}
    record = {"format": 1, "players": ["Ann", "Bob"], "rounds": [{"turns": [turn]}]}
    code, text = run(command, stdin=record)
    assert code == 2
    assert text.startswith("referee: In round 1, turn 1, Ann, card: Must be")


@pytest.mark.parametrize(
    "row", ["20-31-46", "20、31、46", "20 \u2013 31 \u2013 46", "\uff12\uff10\uff0c31,46"]
)
def test_rows_are_taken_as_rules_pages_write_them(run, row):
    answer = json.loads(run("resolve", "--rows", f"{row}/50/60/70", "47", "51", "--json")[1])
    assert answer["state"]["rows"] == [[20, 31, 46, 47], [50, 51], [60], [70]]


def test_a_minus_sign_in_a_row_is_no_separator(run):
    assert "“-31” is not a number" in run("resolve", "--rows", "20 -31/50/60/70", "47", "51")[1]
