import json

import pytest

from referee.wire import examples
from tests.support.calls import DATA

ROWS = ["--rows", "12 14 15/37/43 44/58 61"]
SHEETS = DATA / "sheets"


def test_a_quick_question_needs_no_file(run):
    code, text = run("resolve", "Ann=21", *ROWS, "Bob=26", "Cat=30", "Dan=36")
    assert code == 0
    assert "Cat takes 12, 14, 15, 21 and 26 (6 bullheads)" in text
    assert "Row 1: 30 36" in text


def test_a_row_is_asked_for_at_a_terminal_until_the_answer_is_legal(run):
    code, text = run("resolve", *ROWS, "Ann=3", typed=b"7\n4\n")
    assert code == 0
    assert "Type one of: 1, 2, 3, 4." in text
    assert "Ann chooses row 4. Ann takes 58 and 61" in text


def test_a_choice_is_never_made_for_the_player(run):
    assert run("resolve", *ROWS, "Ann=3")[0] == 3
    assert run("resolve", *ROWS, "Ann=3", typed=b"")[0] == 3
    assert "Row 3: 3\n" in run("resolve", *ROWS, "Ann=3", "--choose", "Ann=3")[1]
    assert "Row 2: 3\n" in run("resolve", *ROWS, "Ann=3", "--auto-choice")[1]


def test_every_kind_of_choice_can_be_answered_at_a_terminal(run, tmp_path):
    assert (
        "Row 2: 37 39\n" in run("resolve", *ROWS, "--variants=nifty", "Ann=38,39", typed=b"39\n")[1]
    )
    state = {"rules": {"variants": ["hand"]}, "rows": [[2], [3], [4], [5]], "turns_played": 2}
    state |= {"players": ["Ann", "Bob"], "hands": {"Ann": [1], "Bob": [9]}}
    file = tmp_path / "turn.json"
    file.write_text(json.dumps({"state": state, "plays": [{"player": "Ann", "card": 1}]}))
    assert "Ann takes 5. Ann keeps 5 in hand." in run("resolve", file, typed=b"4\n2\n")[1]
    junior = {"state": {"rows": [[]] * 4}, "play": {"player": "Ann", "card": ["goat"]}}
    file.write_text(json.dumps(junior))
    assert "Row 3: goat" in run("resolve", file, typed=b"3\n")[1]


@pytest.mark.parametrize(
    ("command", "path", "body", "code"),
    [
        ("resolve", "/v1/turns/resolve", examples.TURNS["pause"], 3),
        ("resolve", "/v1/junior/turns/resolve", examples.JUNIOR_TURNS["sixth_animal"], 0),
        ("resolve", "/v1/turns/resolve", {"state": {}}, 2),
        ("deal", "/v1/deals", examples.DEALS["new_game"], 0),
        ("deal", "/v1/deals", examples.DEALS["draft"], 3),
        ("deal", "/v1/junior/deals", examples.JUNIOR_DEALS["short_game"], 0),
        ("audit", "/v1/games/audit", examples.RECORDS["disputed_turn"], 1),
        ("audit", "/v1/junior/games/audit", examples.JUNIOR_RECORDS["first_turn"], 0),
        ("score", "/v1/rounds/score", examples.ROUND_ENDS["two_piles"], 0),
        ("score", "/v1/sheets/score", examples.SHEETS["wrong_total"], 1),
        ("advise", "/v1/advice", examples.ADVICE["last_card_but_one"], 0),
    ],
)
def test_json_is_the_apis_answer_and_the_exit_is_the_same_without_it(
    run, client, command, path, body, code
):
    exit_code, text = run(command, "--json", stdin=body)
    assert (exit_code, text.splitlines()[0]) == (code, client.post(path, json=body).text)
    assert run(command, stdin=body)[0] == code


@pytest.mark.parametrize(("name", "code"), [("windows-excel", 0), ("wrong-total", 1)])
def test_a_sheet_is_shown_with_its_winners(run, name, code):
    exit_code, text = run("score", SHEETS / f"{name}.csv")
    assert exit_code == code
    assert "Ann and Dan share the win" in text


def test_a_sheet_takes_its_rules_from_flags_and_can_be_cleaned(run):
    assert run("score", SHEETS / "blank-cell.csv")[0] == 3
    assert "not over" in run("score", SHEETS / "clean.csv", "--target", 100)[1]
    assert run("score", SHEETS / "running.csv", "--csv")[1].splitlines()[2] == "2,5,18,9,14"


def test_variants_show_their_sources(run):
    assert "(Known only at second hand.)" in run("variants")[1]
    assert "Our ruling: The lead keeps passing" in run("variants", "open")[1]


def test_advice_for_a_typed_hand(run):
    code, text = run("advise", *ROWS, "--hand", "3 38", "--players", 4)
    assert code == 0
    assert "Right now the 3 fits no row" in text


@pytest.mark.parametrize(
    ("words", "stdin", "cause"),
    [
        (["audit", "nowhere.json"], b"", "Cannot read nowhere.json"),
        (["audit", DATA], b"", "Cannot read"),
        (["audit"], b"[1]", "one JSON object"),
        (["audit"], b'{"format":\n}', "line 2"),
        (["audit"], b" " * (2**20 + 1), "over the limit"),
        (["audit"], {"\x1b[2J": 1}, "/\\x1b[2J: Unknown field"),
        (["score"], b"Ann,Bob\n1,1x", "Line 2, column 2"),
        (["score", "--charset", "rot13"], b"", "not known"),
        (["resolve", *ROWS, "Ann"], b"", "Ann=45"),
        (["resolve", *ROWS, "Ann=x"], b"", "not a number"),
        (["resolve", *ROWS, "Ann=37"], b"", "only once"),
        (["resolve", *ROWS, "\udcff=5", "--json"], b"", "Must be a name"),
        (["resolve", "--target", 5], b"{}", "--target cannot be used"),
        (["deal", "Ann", "Bob", "--variants", "pro"], b"", "professional"),
        (["advise", *ROWS], b"", "--hand"),
        (["variants", "plus"], b"", "tactics"),
        (["serve", "--port", 70_000], b"", "65535"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_mistake_gets_a_message_and_exit_2(run, words, stdin, cause):
    code, text = run(*words, stdin=stdin)
    assert code == 2
    assert cause in text
