import json

import pytest

from referee.text.languages import CATALOGUES
from tests.support.calls import DATA

ROWS = ["--rows", "12 14 15/37/43 44/58 61"]
COMMANDS = [
    ["resolve", *ROWS, "Ann=3", "Bob=45"],
    ["resolve", *ROWS, "Ann=21", "Bob=26", "Cat=30"],
    ["resolve", *ROWS, "Ann=37"],
    ["resolve", "--junior", "--rows", "pony/-/-/-", "Ann=goat"],
    ["deal", "Ann", "Bob", "--seed", 6, "--variants", "mountain"],
    ["advise", *ROWS, "--hand", "3 38", "--players", 2, "--samples", 5],
    ["audit", DATA / "format-1" / "classic.json"],
    ["score", DATA / "sheets" / "wrong-total.csv"],
    ["check", DATA / "files" / "typed-game.txt", DATA / "files" / "bg-stats.json"],
    ["variants", "professional"],
]


@pytest.mark.parametrize("language", CATALOGUES)
@pytest.mark.parametrize("words", COMMANDS, ids=lambda words: words[0])
def test_no_line_with_english_in_it_stays_as_it_is(run, words, language):
    code, english = run(*words)
    other_code, other = run(*words, "--lang", language)
    assert other_code == code
    same = set(english.splitlines()) & set(other.splitlines())
    alike = {"Ann", "Bob", "Cat", "Dan", "Bjørn", "Chloé", "Total", "Start"}
    assert [line for line in same if set(filter(str.isalpha, line.split())) - alike] == []


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ([*ROWS, "Ann=4x"], "Ann: „4x“ ist keine Zahl."),
        ([*ROWS, "Ann="], "„Ann=“ lässt sich nicht lesen. Schreibe es wie 45 oder Ann=45."),
        ([*ROWS, 105], "Es gibt keine Karte 105. Die Karten reichen von 1 bis 104."),
        (["--rows", "12/200/3/4", 5], "--rows: Es gibt keine Karte 200. Die Karten reichen"),
        (["--rows", "12//3/4", 5], "--rows: Reihe 2 hat keine Karten."),
        (["--rows", "12/3", 5], "--rows: Die Zahl der Reihen stimmt nicht."),
        (["--rows", "12 3 4", 5], 'Reihen werden mit / getrennt, wie in --rows "12/3/4".'),
        ([*ROWS, "Ann=3", "--choose", "Ann=7"], "--choose: Es gibt keine Reihe 7."),
        ([*ROWS, 3, "--choose", 7], "--choose 7: Es muss 1, 2, 3 oder 4 sein."),
        ([*ROWS, 45, "--special", "replace 300"], "--special: Es gibt keine Karte 300."),
        ([*ROWS, 45, "--stops", "1,1"], "--stops: Nenne jede Reihe nur einmal."),
        ([*ROWS, 45, "--marker", "2 op"], "--marker: Schreibe nach der Reihe der Markierung up"),
        (["--junior", "--rows", "pony/-/-/-", "goat+goat"], "Eine Karte zeigt ein bis drei"),
    ],
)
def test_a_mistyped_card_or_row_is_told_in_the_language(run, words, said):
    code, text = run("resolve", *words, "--lang", "de")
    assert code == 2
    assert text.startswith(f"referee: {said}")


def test_a_question_is_asked_in_the_language(run):
    _, text = run("resolve", *ROWS, "Ann=3", "--lang", "de-AT", typed=b"9\n\xff\n4\n")
    assert "Reihe 4: 3\n" in text
    assert "Which" not in text
    assert "Type" not in text


def test_json_is_the_apis_answer_in_that_language(run, client):
    body = {"state": {"rows": [[1], [2], [3], [4]]}, "plays": [{"player": "Ann", "card": 4}]}
    _, text = run("resolve", "--json", "--lang", "fr", stdin=body)
    answer = client.post("/v1/turns/resolve?lang=fr", json=body).json
    assert json.loads(text.splitlines()[0]) == answer


@pytest.mark.parametrize(
    ("environment", "row"),
    [
        ({"LANG": "nb_NO.UTF-8"}, "Rad"),
        ({"LANG": "nb_NO.UTF-8", "LC_ALL": "de_DE@euro"}, "Reihe"),
        ({"LANG": "de.UTF-8", "LC_ALL": ""}, "Reihe"),
        ({"LANG": "de_DE", "LANGUAGE": "sv:fr_CA:en"}, "Série"),
        ({"LANG": "de_DE", "LC_MESSAGES": "C"}, "Row"),
        ({}, "Row"),
    ],
)
def test_only_auto_follows_the_locale(run, monkeypatch, environment, row):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert f"  {row} 1" in run("resolve", *ROWS, 45, "--lang", "auto")[1]
    assert "  Row 1" in run("resolve", *ROWS, 45)[1]


def test_an_unknown_language_lists_the_known_ones(run, capsys):
    with pytest.raises(SystemExit, match="2"):
        run("variants", "--lang", "xx")
    assert "en, de, fr, nb or auto" in capsys.readouterr().err
