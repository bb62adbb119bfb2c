"""One playthrough per way to play. These only detect change; the rules are tested elsewhere."""

import os
from itertools import islice

import pytest

from referee.text.languages import LANGUAGES
from tests.support import matches
from tests.support.calls import DATA
from tests.support.games import MODES, VARIANTS, play_game, play_junior

WAYS = ["classic", *VARIANTS, *MODES]


def playthrough(way):
    if way in MODES:
        game = play_junior({"mode": way}, 3, seed=6)
    else:
        game = play_game({"variants": [way] * (way != "classic"), "round_count": 1}, 3, seed=6)
    for turn in game.turns:
        yield from (step["text"] for step in turn.answer["steps"])
        yield f"  {turn.answer['state']['rows']} {turn.answer['state']['scores']}"
    yield f"Winners: {game.ending['winners']}"


def in_language(language):
    """A short match of every way to play, with what is asked and what is chosen."""
    for way, start in matches.WAYS.items():
        yield f"# {way}"
        for answer, move in islice(matches.answers(start, player_count=2, lang=language), 24):
            yield from (step["text"] for step in answer["public"]["steps"])
            if move and not move.keys() & {"cards", "pick"}:
                options = answer["private"][move["player"]]["options"]
                chosen = next(option["text"] for option in options if option["move"] == move)
                yield f"  {answer['public']['text']} > {chosen}"


def check(name, lines):
    path = DATA / "golden" / f"{name}.txt"
    if os.environ.get("REFEREE_UPDATE_GOLDEN"):
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert path.exists(), f"{name} has no golden playthrough"
    assert path.read_text(encoding="utf-8").splitlines() == lines


@pytest.mark.parametrize("way", WAYS)
def test_the_playthrough_has_not_changed(way):
    check(way, list(playthrough(way)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_not_changed(language):
    check(f"in-{language}", list(in_language(language)))
