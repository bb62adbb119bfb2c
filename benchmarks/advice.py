"""How well the advice plays: `make bench-advice`, or with ARGS=ROUNDS for a shorter run."""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

import referee
from referee.engine.cards import bullheads
from referee.wire.operations.play import ADVISE

ADVISED, *OPPONENTS = PLAYERS = ["Ann", "Bob", "Cat", "Dan"]


def random_card(rows, hand, random):
    return random.choice(hand)


def careful_card(rows, hand, random):
    """Pick the card that costs least now, and then has the smallest gap times row length."""

    def risk(card):
        lower = [row for row in rows if row[-1] < card]
        if not lower:
            return min(sum(map(bullheads, row)) for row in rows), 0
        row = max(lower, key=lambda row: row[-1])
        return sum(map(bullheads, row)) if len(row) == 5 else 0, (card - row[-1]) * len(row)

    return min(hand, key=risk)


def play_round(opponent, seed):
    """Play a round. Return the advised player's points, the others' mean and a call's CPU time."""
    random, state, times = Random(seed), referee.deal(PLAYERS, seed=seed).state, []
    while state.hands[ADVISED]:
        began = time.process_time()
        best = ADVISE({"state": state, "player": ADVISED, "seed": random.getrandbits(32)}).options[
            0
        ]
        times.append(time.process_time() - began)
        plays = [referee.Play(p, opponent(state.rows, state.hands[p], random)) for p in OPPONENTS]
        plays.append(referee.Play(ADVISED, best.card))
        state = referee.resolve_turn(state, plays, auto_choice=True).state
    return state.scores[ADVISED], fmean(state.scores[p] for p in OPPONENTS), fmean(times)


def main(rounds=1000):
    for name, opponent in ("random", random_card), ("careful", careful_card):
        with ProcessPoolExecutor() as pool:
            results = list(pool.map(partial(play_round, opponent), range(rounds), chunksize=10))
        ours, theirs, call = map(fmean, zip(*results, strict=True))
        ratio = ours / theirs
        # The delta method for a ratio of two means taken from the same rounds.
        margin = (
            1.96 * stdev(own - ratio * other for own, other, _ in results) / sqrt(rounds) / theirs
        )
        print(
            f"against {name} opponents, {rounds} rounds: {ratio:.3f} x their bullheads "
            f"(95%: {ratio - margin:.3f} to {ratio + margin:.3f}; {ours:.2f} / {theirs:.2f}), "
            f"{1e3 * call:.0f} ms a call",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
