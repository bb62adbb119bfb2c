"""One playthrough per way to play. These only detect change; the rules are tested elsewhere."""

import os

import pytest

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


@pytest.mark.parametrize("way", WAYS)
def test_the_playthrough_has_not_changed(way):
    path, lines = DATA / "golden" / f"{way}.txt", list(playthrough(way))
    if os.environ.get("REFEREE_UPDATE_GOLDEN"):
        path.write_text("\n".join(lines) + "\n")
    assert path.exists(), f"{way} is listed by the API but has no golden playthrough"
    assert path.read_text().splitlines() == lines
