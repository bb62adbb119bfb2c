"""Junior's legal moves, and playing one of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.engine.faults import Fault, Refusal
from referee.junior.cards import Card, find, named
from referee.junior.game import Game
from referee.junior.modes import Landing
from referee.junior.state import Play, State
from referee.text.phrases import either, say, sentences


class Placed(NamedTuple):
    """What one card did. `chosen` says that more than one row was open to it."""

    play: Play
    landing: Landing
    chosen: bool


def playable(game: Game, state: State, player: str) -> list[Card]:
    """List the different cards that a player may play now, as far as they are known."""
    cards = state.hands.get(player, ()) if game.mode.hand_size else (state.draw_pile or ())[:1]
    return [card for index, card in enumerate(cards) if find(card, cards) == index]


def landings(game: Game, state: State, card: Card) -> list[Landing]:
    """List the rows open to a card, the best for its player first."""
    found = game.mode.landings(state.rows, card)
    return sorted(found, key=lambda landing: len(landing.taken), reverse=game.most_wins)


def advance(game: Game, state: State, play: Play) -> tuple[State, Placed]:
    """Place a card, and return the next state and what the card did.

    The caller must have checked that the player may play it. Raises Refusal if the chosen row is
    not open to the card.
    """
    legal = game.mode.landings(state.rows, play.card)
    landing = next((landing for landing in legal if play.row in (None, landing.row)), None)
    if landing is None:
        rows = either(landing.row for landing in legal)
        where = say("The card {card} may go only to row {rows}.", card=named(play.card), rows=rows)
        message = sentences(game.mode.demand, where)
        raise Refusal(Fault("illegal_choice", "/row", message, play.player))
    after = replace(
        state,
        rows=(*state.rows[: landing.row - 1], landing.row_after, *state.rows[landing.row :]),
        turns_played=None if state.turns_played is None else state.turns_played + 1,
        scores={**state.scores, play.player: state.scores[play.player] + len(landing.taken)},
        hands=_hands_after(game, state, play),
        draw_pile=None if state.draw_pile is None else state.draw_pile[1:],
    )
    return after, Placed(play, landing, len(legal) > 1)


def _hands_after(game: Game, state: State, play: Play) -> dict[str, Sequence[Card]]:
    """Return the hands after a player has played a card and drawn another."""
    hands = dict(state.hands)
    if hand := list(hands.get(play.player, ())):
        hand.pop(find(play.card, hand) or 0)
        hands[play.player] = (*hand, *(state.draw_pile or ())[:1])
        if state.draw_pile is None and game.most_to_draw(state.turns_played):
            del hands[play.player]  # It may have gained a card that we have not seen.
    return hands
