"""Changing what a seat cannot know changes nothing that it is shown, its bot does or it redeals.

`with_other_secrets` does that by swapping cards around, and shares no code with `redeal`.
"""

from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

import pytest

from referee import Refusal
from referee.junior.cards import own_deck
from referee.match.bots import bot_move
from referee.match.junior import JuniorMatch
from referee.wire import codec, matches
from referee.wire.operations.match import START_MATCH
from tests.support.games import NAMES
from tests.support.matches import WAYS

OBSERVER = "Ann"


def states(start, seed, player_count=3):
    """Yield the match before every move."""
    request = {"players": NAMES[:player_count], "seed": seed, **start}
    match, random = matches.start(START_MATCH.body.parse(request)), Random(seed)
    while match.waiting_for:
        yield match
        match.play(random.choice(match.options(random.choice(match.waiting_for))))


def shown(match):
    """All that the observer can ask for. A record holds the dealt hands where the audit must."""
    record = match.record()
    if not isinstance(match, JuniorMatch) and match.game.rulebook.hands_grow:
        record["rounds"] = [{**recorded, "hands": None} for recorded in record["rounds"]]
    try:
        advice = match.advice(OBSERVER, seed=1, samples=2)
    except Refusal as refusal:
        advice = str(refusal)
    views = [match.public(since) for since in (0, max(0, match.prompt - 1))]
    return codec.encode([views, match.private(OBSERVER), record, advice])


def hidden(match):
    return match.state if isinstance(match, JuniorMatch) else match.position


def with_other_secrets(match, random, remembers_draft=False):
    """Swap all that the observer has not seen, and let the others choose again."""
    twin = match.copy()
    if isinstance(twin, JuniorMatch):
        swap_junior_cards(twin, random)
    elif not twin.draft:
        swap_number_cards(twin, random, remembers_draft)
    return twin


def swap_junior_cards(match, random):
    state = match.state
    turned_up = state.draw_pile[: 0 if state.hands else 1]
    others = {name: hand for name, hand in state.hands.items() if name != OBSERVER}
    played = [placed.play.card for placed in match.placed]
    in_game = chain(*match.starters, played, *state.hands.values(), state.draw_pile)
    left_out = list((Counter(own_deck(match.rules.animals)) - Counter(in_game)).elements())
    groups = [*others.values(), state.draw_pile[len(turned_up) :], left_out]
    *hands, pile, _ = shuffled_together(groups, random)
    hands = {**state.hands, **dict(zip(others, hands, strict=True))}
    match.state = replace(state, hands=hands, draw_pile=turned_up + pile)


def swap_number_cards(match, random, remembers_draft):
    seen = match.public(match.prompt).seen
    known = {*seen, *(match.picks if remembers_draft else ())}
    own, *hands = match.position.hands
    undealt = list((match.game.copies - Counter(chain(seen, own, *hands))).elements())
    groups = [[card for card in hand if card not in known] for hand in hands]
    *secret, _ = shuffled_together([*groups, undealt], random)
    hands = [
        (*(card for card in hand if card in known), *new)
        for hand, new in zip(hands, secret, strict=True)
    ]
    match.position = match.position._replace(hands=(own, *hands))
    plays, choices = match.turns.pop()[1:] if match.pause else ([], ())
    if hasattr(match.position.extras, "draw_pile"):
        swap_special_cards(match, choices, random)
    if match.pause:
        match.take_turn(plays, choices)
    elif match.game.rulebook.reveal == "together":
        for name in match.chosen.keys() - {OBSERVER}:
            match.chosen[name] = random.choice(match.options(name)).cards


def swap_special_cards(match, choices, random):
    specials = match.position.extras
    busy = {choice.player for choice in choices}  # They have shown some of theirs.
    seats = [seat for seat, name in enumerate(match.players) if seat and name not in busy]
    drawn = sum(choice.exchange not in (None, "none") for choice in choices)
    groups = [*(specials.hands[seat] for seat in seats), specials.draw_pile[drawn:]]
    *new, pile = shuffled_together(groups, random)
    swapped = dict(zip(seats, new, strict=True))
    hands = tuple(swapped.get(seat, hand) for seat, hand in enumerate(specials.hands))
    specials = specials._replace(hands=hands, draw_pile=specials.draw_pile[:drawn] + pile)
    match.position = match.position._replace(extras=specials)


def shuffled_together(groups, random):
    cards = [card for group in groups for card in group]
    random.shuffle(cards)
    return [tuple(cards.pop() for _ in group) for group in groups]


@pytest.mark.parametrize("way", WAYS)
def test_no_secret_shows(way, monkeypatch):
    monkeypatch.setattr("referee.match.number_bots.DEFAULT_SAMPLES", 3)
    random, changed = Random(way), 0
    for match in states(WAYS[way], seed=1):
        twin = with_other_secrets(match, random)
        assert shown(twin) == shown(match)
        changed += hidden(twin) != hidden(match)
        if OBSERVER in match.waiting_for:
            for bot in "random", "careful", "strong":
                assert bot_move(twin, OBSERVER, bot) == bot_move(match, OBSERVER, bot)
    assert changed > 5


def future(match):
    """Return every seat's cards now, and the moves and result of random bots to the game's end."""
    cards = [match.hand_view(player) for player in match.players]
    match, moves = match.copy(), []
    while match.waiting_for:
        moves.append(bot_move(match, match.waiting_for[0], "random"))
        match.play(moves[-1])
    return cards, moves, match.table_view()


@pytest.mark.parametrize("way", WAYS)
def test_a_redeal_keeps_the_view_depends_on_no_secret_and_can_be_played_out(way):
    random, changed = Random(way), 0
    for seed, match in enumerate(states(WAYS[way], seed=2)):
        before = hidden(match)
        guess = match.redealt(OBSERVER, Random(seed))
        assert (shown(guess), hidden(match)) == (shown(match), before)
        changed += hidden(guess) != before
        twin = with_other_secrets(match, random, remembers_draft=True)
        twin.seed += 1
        assert future(twin.redealt(OBSERVER, Random(seed))) == future(guess)
    assert changed == 0 if way in ("logic", "tournament") else changed > 5


@pytest.mark.parametrize("way", [way for way in WAYS if "game" not in WAYS[way]])
def test_a_redeal_invents_no_card_and_moves_none_that_was_seen_going_into_a_hand(way):
    for seed, match in enumerate(states(WAYS[way], seed=3)):
        guess = match.redealt(OBSERVER, Random(seed))
        piles = [take.pile for take in guess.takes]
        x_rows = guess.position.extras if way == "x_nimmt" else ()
        cards = chain(*guess.position.hands, *guess.position.rows, *piles, *x_rows)
        assert Counter(cards) <= match.game.copies
        assert all(set(guess.chosen[name]) <= set(hand) for name, hand in chosen_from(guess))
        if way not in ("double", "doublets"):
            seen = set(match.table_view().seen)
            hands = zip(match.position.hands, guess.position.hands, strict=True)
            assert all(seen.intersection(real) == seen.intersection(new) for real, new in hands)


def chosen_from(match):
    return [(n, hand) for n, hand in match.position.known_hands().items() if n in match.chosen]


def test_a_special_card_drawn_in_a_paused_turn_stays_the_same():
    """Eight players empty the draw pile, so the discards are shuffled in as well."""
    start, draws = {"rules": {"variants": ["special_cards"], "row_length": 2}}, 0
    for seed, match in enumerate(states(start, seed=1, player_count=8)):
        choices = match.turns[-1].choices if match.pause else ()
        for choice in choices:
            if choice.exchange not in (None, "none"):
                guess = match.redealt(choice.player, Random(seed))
                assert guess.private(choice.player) == match.private(choice.player)
                assert guess.table_view() == match.table_view()
                draws += 1
    assert draws > 20
