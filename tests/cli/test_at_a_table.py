import json
import re

import pytest

from referee.wire import examples
from tests.support.calls import DATA

ROWS = ["--rows", "12 14 15/37/43 44/58 61"]
ANIMALS = ["--rows", "pony goat+duck rabbit chicken/-/mouse/"]


def test_a_card_needs_no_name(run):
    code, text = run("resolve", *ROWS, 45)
    assert code == 0
    assert "Row 3: 43 44 45\n" in text
    assert "Row 3: 43 44 45 46\n" in run("resolve", *ROWS, 46, "Ann=45")[1]


def test_a_choice_needs_no_name_and_the_hint_is_one_that_works(run):
    code, text = run("resolve", *ROWS, 50, 3)
    assert code == 3
    hint = re.search(r"--choose \d", text)[0].split()
    assert run("resolve", *ROWS, 50, 3, *hint)[0] == 0
    assert "Row 4: 3\n" in run("resolve", *ROWS, 50, 3, "--choose", 4)[1]
    assert "Row 4: 3\n" in run("resolve", *ROWS, 50, 3, "--choose", 4, "--auto-choice")[1]


def test_junior_is_played_with_typed_animals(run):
    assert run("resolve", "--junior", "Mouse", *ANIMALS)[0] == 3
    _, text = run("resolve", "--junior", *ANIMALS, "Ann=mouse", "--choose", 1, "--json")
    assert json.loads(text)["penalties"] == {"Ann": 5}
    assert "Row 2: mouse\n" in run("resolve", *ANIMALS, "mouse", "--junior", typed=b"2\n")[1]


def test_junior_takes_a_mode_and_the_animals_of_either_box(run):
    rows = ["--rows", "zebu/bison/wagyu/water_buffalo"]
    assert "Row 2: bison bison\n" in run("resolve", "--junior", "pro", *rows, "bison")[1]
    assert run("resolve", "--junior", "pro", *rows, "Water buffalo")[0] == 0


def test_animals_can_be_typed_in_the_language_spoken(run):
    _, text = run("resolve", "--junior", *ANIMALS, "Ziege+Ente", "--choose", 2, "--lang", "de")
    assert "Reihe 2: Ziege+Ente\n" in text


def test_in_a_sheet_marked_as_junior_most_cards_win(run, tmp_path):
    sheet = tmp_path / "junior.csv"
    sheet.write_text("Ann,Bob\n25,14\n")

    def first(*words):
        return json.loads(run("score", *words, "--json")[1])["standings"][0]["player"]

    assert first("--junior", sheet) == "Ann"
    assert first(sheet, "--junior", "pro") == "Bob"
    assert first(sheet, "--junior", "advanced", "--winner", "fewest") == "Bob"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["resolve", "--rows", "15 37 44 61", 45], 'separated by /, as in --rows "15/37/44/61"'),
        (["advise", "--rows", "15 37", "--hand", 3, "--players", 2], "separated by /"),
        (["resolve", "--rows", "15 3/37/44/61", 45], "--rows: "),
        (["resolve", "--rows", "15/37/44/200", 45], "--rows: "),
        (["resolve", *ROWS, 200], "There is no card 200"),
        (["resolve", *ROWS], "give the cards"),
        (["resolve", 45], "--rows"),
        (["resolve", *ROWS, 45, "--target", 0], "--target: "),
        (["resolve", *ROWS, 45, "--variants", "mountain"], "--marker: "),
        (["resolve", *ROWS, 45, "--turns-played", -1], "--turns-played: "),
        (["resolve", *ROWS, "Ann=45", "--choose", "Ann=2"], "--choose: "),
        (["resolve", *ROWS, 45, "--choose", 2], "--choose 2: nobody has to choose"),
        (["resolve", *ROWS, 3, "--choose", 7], "--choose 7: it must be 1, 2, 3 or 4"),
        (["resolve", *ANIMALS, "goat"], "add --junior"),
        (["resolve", "--junior", *ANIMALS, "cat"], "cat"),
        (["resolve", "--junior", *ANIMALS, "goat", "duck"], "one card"),
        (["resolve", "--junior", *ANIMALS, "goat", "--choose", 1], "--choose: "),
        (["resolve", "--junior", *ANIMALS, "Ann=goat", "--choose", "Bob=2"], "only Ann"),
        (["resolve", "--junior", *ANIMALS, "goat", "--target", 9], "--target cannot"),
        (["advise", *ROWS, "--hand", 200, "--players", 4], "--hand: "),
        (["advise", *ROWS, "--hand", 3, "--players", 30], "--players: "),
        (["deal", "Ann", "Bob", "--picks", 3], "--picks: "),
        (["deal", "Ann", "Bob", "--seed", -1], "--seed: "),
        (["deal", "Ann", "B" * 50], "NAME: "),
        (["score", DATA / "sheets" / "clean.csv", "--round-count", 0], "--round-count: "),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_a_mistake_is_told_in_terms_of_what_was_typed(run, words, said):
    code, text = run(*words)
    assert code == 2
    assert said in text
    assert not re.search(r"/(state|plays?|rules|choices|players)\b|`", text)


def test_a_files_mistake_keeps_its_pointer_and_a_flag_beside_it_its_name(run):
    assert "/state/rows: " in run("resolve", stdin={"state": {}, "plays": []})[1]
    assert "/seed: " in run("deal", stdin={"players": ["Ann", "Bob"], "seed": -1})[1]
    assert "--seed: " in run("deal", "--seed", -1, stdin=examples.DEALS["new_game"])[1]
