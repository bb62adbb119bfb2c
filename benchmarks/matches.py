"""Whole games through a match, in-process and over HTTP."""

from functools import partial
from random import Random
from time import process_time

import referee
from benchmarks import workloads
from benchmarks.in_process import seconds, wsgi_job
from referee.engine import shuffle
from referee.web import create_app
from tests.support.games import NAMES
from tests.support.matches import answers

PLAYERS, SEEDS = NAMES[:4], range(20)
WORTH = [0, *map(referee.bullheads, range(1, 105))]


def through_a_match(seed):
    match, random = referee.Match(PLAYERS, seed=seed), Random(seed)
    while not match.game_over:
        match.play(random.choice(match.options(match.waiting_for[0])))
    return match


def through_turns(seed):
    """Play a game through `resolve_turn` with automatic choices, and return its number of turns."""
    state, random, turns = referee.deal(PLAYERS, seed=seed).state, Random(seed), 0
    while True:
        plays = [referee.Play(name, random.choice(hand)) for name, hand in state.hands.items()]
        turn, turns = referee.resolve_turn(state, plays, auto_choice=True), turns + 1
        if turn.game_over:
            return turns
        state = referee.deal_next(turn.state, seed=seed).state if turn.round_over else turn.state


def bare(seed):
    """Play a classic game with nothing checked, recorded or asked. Return its number of turns."""
    random, scores, turns = Random(seed), [0] * 4, 0
    while max(scores) < 66:
        deck = random.sample(range(1, 105), 44)
        rows = [[card] for card in deck[40:]]
        for turn in range(10):
            for card, seat in sorted(zip(deck[turn:40:10], range(4), strict=True)):
                lower = [row for row in rows if row[-1] < card]
                row = max(lower, key=lambda row: row[-1]) if lower else random.choice(rows)
                if not lower or len(row) == 5:
                    scores[seat] += sum(WORTH[taken] for taken in row)
                    row.clear()
                row.append(card)
        turns += 10
    return turns


def _afresh(way):
    shuffle.order.cache_clear()  # Real games do not repeat their seeds.
    return list(map(way, SEEDS))


def whole_games():
    counts = [
        sum(10 * len(through_a_match(seed).record["rounds"]) for seed in SEEDS),
        *(sum(map(way, SEEDS)) for way in (through_turns, bare)),
    ]
    jobs = [partial(_afresh, way) for way in (through_a_match, through_turns, bare)]
    match, turns, loop = (n / taken for n, taken in zip(counts, seconds(*jobs), strict=True))
    yield (
        f"whole games, four players: Match {match:,.0f} turns a second, {match / turns:.1f} x "
        f"resolve_turn ({turns:,.0f}); a bare loop is {loop / match:.1f} x Match"
    )


def last_move():
    """Time the last move of ten seeded games to 66, against a turn sent with its whole state."""
    moves = []
    for seed in range(10):
        *_, (answer, move), _ = answers({}, seed, player_count=4)
        moves.append(workloads.compact({"match": answer["match"], "move": move}))
    turns = list(map(workloads.compact, workloads.turns(4, whole_state=True)))
    app = create_app()
    jobs = wsgi_job(app, moves, "/v1/matches/move"), wsgi_job(app, turns)
    move, turn = (
        t / len(n) for t, n in zip(seconds(*jobs, repeats=31), (moves, turns), strict=True)
    )
    yield f"last move: {move / turn:.1f} x a turn ({1e6 * move:.0f} / {1e6 * turn:.0f} us)"


def redeal():
    """Time a redeal before every move of five games, against choosing and playing those moves."""
    variants = ["double"], ["hand"], ["x_nimmt"], ["special_cards"]
    all_rules = {"classic": referee.Rules(), **{v[0]: referee.Rules(v) for v in variants}}
    for name, rules in {**all_rules, "junior": referee.JuniorRules("pro")}.items():
        redealing = moving = 0
        for seed in range(5):
            match, random = referee.Match(PLAYERS, rules, seed=seed), Random(seed)
            while not match.game_over:
                began = process_time()
                match.redeal(PLAYERS[0], random.getrandbits(32))
                redealt = process_time()
                match.play(random.choice(match.options(match.waiting_for[0])))
                moving += process_time() - redealt
                redealing += redealt - began
        yield f"redeal, {name}: {redealing / moving:.1f} x a move"
