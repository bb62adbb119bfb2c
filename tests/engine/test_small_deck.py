"""Every table and every turn of a small deck, against a resolver written separately."""

from itertools import combinations, permutations

import pytest

from referee import Choice, Marker, Play, Rules, State
from referee.narration.turn import resolve_turn
from tests.support import naive

DECK = (4, 5, 6, 8, 9, 10, 11)
ROW_LENGTH = 2
MARKERS = {
    None: [None],
    "professional": [None],
    "even_odd": [(row, 0) for row in range(4)],
    "jumping_cow": [(row, 0) for row in range(4)],
    "mountain": [(0, 1), (1, 1), (1, -1), (2, 1), (2, -1), (3, -1)],
}
DIRECTIONS = {0: None, 1: "down", -1: "up"}


def tables(variant):
    """Four rows of one or two cards that leave a card to play, one order of rows for each."""
    pairs = permutations if variant == "mountain" else combinations
    for full in range(3):
        for long_rows in combinations(pairs(DECK, 2), full):
            used = [card for row in long_rows for card in row]
            if len(set(used)) == len(used):
                for singles in combinations(sorted(set(DECK) - set(used)), 4 - full):
                    yield (*long_rows, *((card,) for card in singles))


def as_marker(marker):
    return marker and Marker(marker[0] + 1, DIRECTIONS[marker[1]])


def engine_outcomes(state, plays, choices: tuple[Choice, ...] = ()):
    turn = resolve_turn(state, plays, choices)
    if turn.pending:
        branches = [(*choices, option.choice) for option in turn.pending.options]
        return set().union(*(engine_outcomes(state, plays, branch) for branch in branches))
    taken = tuple((play.card, turn.state.taken.get(play.player, ())) for play in plays)
    assert list(turn.penalties.values()) == [naive.heads(cards) for _, cards in taken]
    return {(turn.state.rows, turn.state.marker, taken)}


@pytest.mark.parametrize("variant", MARKERS)
def test_every_turn_of_a_small_deck(variant):
    rules, compared = Rules((variant,) if variant else (), row_length=ROW_LENGTH), 0
    for rows in tables(variant):
        free = sorted(set(DECK).difference(*rows))
        turns = [cards for size in (1, 2, 3) for cards in combinations(free, size)]
        for marker in MARKERS[variant]:
            if variant == "jumping_cow" and len(rows[marker[0]]) == ROW_LENGTH:
                continue
            state = State(rules=rules, rows=rows, marker=as_marker(marker))
            for cards in turns:
                plays = [Play(name, card) for name, card in zip("ABC", cards, strict=False)]
                expected = naive.outcomes(variant, rows, marker, set(cards), ROW_LENGTH)
                expected = {(table, as_marker(mark), taken) for table, mark, taken in expected}
                assert engine_outcomes(state, plays) == expected, (rows, marker, cards)
                compared += 1
    assert compared >= 35 * 7 + 210 * 3 + 315
