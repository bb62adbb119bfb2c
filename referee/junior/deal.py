"""Dealing a game of Junior."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.engine.faults import Fault, Refusal, refuse
from referee.engine.shuffle import shuffled
from referee.junior.cards import DECK_SIZE, ROW_COUNT, Card, own_deck
from referee.junior.game import seat
from referee.junior.state import Rules, State
from referee.junior.validation import card_faults
from referee.text.phrases import say


@dataclass
class Deal:
    """A game of Junior that is ready for its first turn."""

    seed: int
    state: State
    next_player: str


def deal(players: Sequence[str], rules: Rules, seed: int, deck: Sequence[Card] | None) -> Deal:
    """Shuffle and deal the caller's `deck`, or ours if it is None.

    If the rules ask for a smaller deck than ours, the top cards of ours are used.
    """
    if deck is not None and rules.deck_size is None:
        rules = replace(rules, deck_size=len(deck))
    game = seat(rules, players)
    if deck is None and game.deck_size > DECK_SIZE:
        message = say(
            "Our deck has {ours} cards; a game with {size} needs a deck of your own.",
            ours=DECK_SIZE,
            size=game.deck_size,
        )
        raise Refusal(Fault("incompatible_rules", "/rules/deck_size", message))
    if deck is not None and len(deck) != game.deck_size:
        message = say(
            "The rules give the deck's size as {size}, but it is {real}.",
            size=game.deck_size,
            real=len(deck),
        )
        raise Refusal(Fault("incompatible_rules", "/rules/deck_size", message))
    refuse(card_faults(game, deck or (), "deck"))
    cards = iter(shuffled(deck or own_deck(rules.animals), seed, 1)[: game.deck_size])

    def draw(number: int) -> tuple[Card, ...]:
        return tuple(next(cards) for _ in range(number))

    size = game.mode.hand_size
    hands = {player: draw(size) for player in players} if size else {}
    rows = [draw(game.mode.starters // ROW_COUNT) for _ in range(ROW_COUNT)]
    state = State(
        rules=game.rules,
        rows=rows,
        players=players,
        turns_played=0,
        scores=dict.fromkeys(players, 0),
        hands=hands,
        draw_pile=tuple(cards),
    )
    return Deal(seed, state, players[0])
