"""`referee play`, answered at its prompt."""

import subprocess
from itertools import chain, product

import pytest

from tests.support.servers import BIN

# Wrong answers are asked again, so going through them all plays any game.
ANSWERS = [*map(str, range(1, 105)), *(f"{a} {b}" for a, b in product(range(1, 13), repeat=2))]


def play(*arguments, typed):
    command = [BIN / "referee", "play", "Ann", "--players", "2", "--seed", "6", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    "flags",
    [
        "--hand-size 3 --round-count 2 --bot strong",
        "--hand-size 4 --round-count 1 --variants logic,nifty",
        "--hand-size 2 --variants special_cards",
        "--hand-size 3 --variants x_nimmt",
        "--junior pro",
    ],
)
def test_a_game_is_played_to_its_end(flags):
    result = play(*flags.split(), typed="\n".join(chain(*[ANSWERS] * 40)))
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines()[-1].startswith("The game is over")


def test_a_draft_shows_its_cards_and_a_wrong_card_is_told_why():
    result = play("--variants", "logic,nifty", "--hand-size", "4", typed="99\nq\n")
    assert "Face up: 1 2 3 4 5 6 7 8 9 10 11 12\n" in result.stdout
    assert "The 99 is not among the cards to pick from." in result.stdout


def test_leaving_early_leaves_the_game_open():
    result = play("--lang", "fr", typed="")
    assert (result.returncode, "Série 1" in result.stdout) == (3, True)
