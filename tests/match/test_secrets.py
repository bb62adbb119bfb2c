"""Changing what a seat cannot know changes nothing that it is shown, and nothing its bot does."""

from dataclasses import replace
from random import Random

import pytest

from referee import Refusal
from referee.match.bots import bot_move
from referee.match.junior import JuniorMatch
from referee.wire import codec, matches
from referee.wire.operations.match import START_MATCH
from tests.support.games import NAMES
from tests.support.matches import WAYS

OBSERVER = "Ann"


def courses(way, seed):
    """The match at every move."""
    request = {"players": NAMES[:3], "seed": seed, **WAYS[way]}
    course, random = matches.start(START_MATCH.body.parse(request)), Random(seed)
    while course.waiting_for:
        yield course
        course.play(random.choice(course.options(random.choice(course.waiting_for))))


def shown(course):
    """All that the observer can ask for. A record holds the dealt hands where the audit must."""
    record = course.record()
    if not isinstance(course, JuniorMatch) and course.game.rulebook.hands_grow:
        record["rounds"] = [{**recorded, "hands": None} for recorded in record["rounds"]]
    try:
        advice = course.advice(OBSERVER, seed=1, samples=2)
    except Refusal as refusal:
        advice = str(refusal)
    views = [course.public(since) for since in (0, max(0, course.prompt - 1))]
    return codec.encode([views, course.private(OBSERVER), record, advice])


def with_other_secrets(course, random):
    """Deals again all that the observer has not seen, and lets the others choose again."""
    twin = course.copy()
    if isinstance(twin, JuniorMatch):
        state = twin.state
        turned_up = state.draw_pile[: 0 if state.hands else 1]
        others = {name: hand for name, hand in state.hands.items() if name != OBSERVER}
        *hands, pile = dealt_again([*others.values(), state.draw_pile[len(turned_up) :]], random)
        hands = {**state.hands, **dict(zip(others, hands, strict=True))}
        twin.state = replace(state, hands=hands, draw_pile=turned_up + pile)
        return twin
    if twin.draft:
        return twin
    # What the others have shown in this turn stays in their hands, and so does a replacement.
    plays, choices = twin.turns.pop()[1:] if twin.pause else ([], ())
    hidden_choices = not twin.pause and twin.game.rulebook.reveal == "together"
    public = {play.card for play in plays} | {c.special.card for c in choices if c.special}
    public |= (
        set() if hidden_choices else {card for cards in twin.chosen.values() for card in cards}
    )
    own, *hands = twin.position.hands
    secret = dealt_again([[card for card in hand if card not in public] for hand in hands], random)
    hands = [
        (*(card for card in hand if card in public), *new)
        for hand, new in zip(hands, secret, strict=True)
    ]
    twin.position = twin.position._replace(hands=(own, *hands))
    if hasattr(kit := twin.position.extras, "draw_pile"):
        busy = {choice.player for choice in choices}  # They have shown some of theirs.
        seats = [seat for seat, name in enumerate(twin.players) if seat and name not in busy]
        drawn = sum(choice.exchange not in (None, "none") for choice in choices)
        *new, pile = dealt_again([*(kit.hands[s] for s in seats), kit.draw_pile[drawn:]], random)
        held = tuple(dict(zip(seats, new, strict=True)).get(s, h) for s, h in enumerate(kit.hands))
        kit = kit._replace(hands=held, draw_pile=kit.draw_pile[:drawn] + pile)
        twin.position = twin.position._replace(extras=kit)
    if twin.pause:
        twin.take_turn(plays, choices)
    for name in twin.chosen.keys() - {OBSERVER} if hidden_choices else ():
        twin.chosen[name] = random.choice(twin.options(name)).cards
    return twin


def dealt_again(groups, random):
    cards = [card for group in groups for card in group]
    random.shuffle(cards)
    return [tuple(cards.pop() for _ in group) for group in groups]


@pytest.mark.parametrize("way", WAYS)
def test_no_secret_shows(way):
    random, changed = Random(way), 0
    for course in courses(way, seed=1):
        twin = with_other_secrets(course, random)
        assert shown(twin) == shown(course)
        changed += hidden(twin) != hidden(course)
        if OBSERVER in course.waiting_for:
            for bot in "random", "careful", "strong":
                assert bot_move(twin, OBSERVER, bot) == bot_move(course, OBSERVER, bot)
    assert changed > 5


def hidden(course):
    return course.state if isinstance(course, JuniorMatch) else course.position
