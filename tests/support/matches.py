"""Matches played through the one loop, by a client that knows no rule."""

from random import Random

from referee.wire.operations.match import PLAY_MOVE, START_MATCH
from tests.support.calls import call
from tests.support.games import MODES, NAMES, VARIANTS

# A short game of every way to play, as the request that starts it.
WAYS = {
    **{
        name: {"rules": {"variants": [name] * (name != "classic"), "hand_size": 4, "target": 12}}
        for name in ["classic", *VARIANTS]
    },
    **{mode: {"game": "junior", "rules": {"mode": mode, "deck_size": 20}} for mode in MODES},
}


def answers(start, seed=6, player_count=3, lang="en"):
    """Every answer of a match, each with the move that is then made; None with the last."""
    random = Random(seed)
    answer = call(START_MATCH, {"players": NAMES[:player_count], "seed": seed, **start}, lang=lang)
    while waiting := answer["public"]["waiting_for"]:
        move = random.choice(answer["private"][random.choice(waiting)]["options"])["move"]
        yield answer, move
        answer = call(PLAY_MOVE, {"match": answer["match"], "move": move}, lang=lang)
    yield answer, None
