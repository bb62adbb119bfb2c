"""`referee arena`."""

import json
import sys

import pytest

SHORT = ["--games", 4, "--hand-size", 3, "--round-count", 1, "--seed", 1]
BOTS = """
from neighbour import LAST

def play(seat):
    return seat.options[LAST]

def chatty(seat):
    print("thinking")
    return seat.options[0]

def broken(seat):
    return seat.hand[99]

def cheat(seat):
    return seat.hand[0]
"""


@pytest.fixture(autouse=True)
def bot_files(tmp_path, monkeypatch):
    (tmp_path / "mybot.py").write_text(BOTS)
    (tmp_path / "neighbour.py").write_text("LAST = -1")
    (tmp_path / "typo.py").write_text("def play(seat)\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def test_it_prints_a_line_for_each_bot_and_no_bar_into_a_pipe(run):
    code, text = run("arena", "careful", "careful", "./mybot.py:play", *SHORT)
    heading, *rows, footer = text.splitlines()
    assert (code, heading.split()[0]) == (0, "Wins")
    assert [row.split("  ")[1] for row in rows] == ["careful", "careful (2)", "mybot.py:play"]
    assert footer.startswith("6 games")


def test_a_terminal_gets_a_progress_bar(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "100%" in run("arena", "careful", "random", *SHORT)[1]


def test_json_is_not_mixed_with_what_a_bot_prints(run):
    code, text = run("arena", "random", "mybot.py:chatty", "--json", *SHORT)
    answer = json.loads(text.splitlines()[0])  # Standard output comes first.
    assert (code, answer["seed"], answer["bots"][1]["games"]) == (0, 1, 4)
    assert "thinking" in text


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ([], ["Name 2 to 10 bots"]),
        (["clever"], ["There is no bot 'clever'", "FILE:FUNCTION"]),
        (["mybot.py"], ["as in mybot.py:play"]),
        (["missing.py:play"], ["Cannot read missing.py"]),
        (["mybot.py:paly"], ["mybot.py has no function named paly"]),
        (["typo.py:play"], ['"typo.py", line 1', "SyntaxError", "could not be loaded"]),
        (["mybot.py:broken"], ['"mybot.py", line 12', "IndexError", "failed. Repeat", "--seed"]),
        (["mybot.py:cheat"], ["The bot mybot.py:cheat returned", "seat.options", "--seed"]),
        (["random", "--games", 0], ["--games: Must be a whole number"]),
        (["random", "--seed", -1], ["--seed: Must be a whole number"]),
    ],
)
def test_what_goes_wrong_is_named(run, words, told):
    code, text = run("arena", "careful", *words)
    assert (code, [part for part in told if part not in text]) == (2, [])
    assert "arena.py" not in text
