"""Whose move it is, and which cards they may play."""

from collections.abc import Sequence
from itertools import combinations, permutations

from referee.engine.cards import Cards
from referee.engine.game import Game


def leader(
    game: Game, players: Sequence[str] | None, round_number: int, turns_played: int | None
) -> str | None:
    """Return who plays first in a turn, or None if all reveal together or it is not known."""
    next_seat = game.rulebook.next_seat
    if next_seat is None or players is None or turns_played is None:
        return None
    return players[next_seat(game, round_number, turns_played) % len(players)]


def movers(
    game: Game, players: Sequence[str] | None, round_number: int, turns_played: int | None
) -> Sequence[str]:
    """Return the players who play in a turn, in their order, as far as that is known."""
    if game.rulebook.next_seat is None:
        return players or ()
    first = leader(game, players, round_number, turns_played)
    if game.rulebook.reveal == "one_player":
        return (first,) if first else ()
    if players is None or first is None:
        return players or ()
    seat = players.index(first)
    return (*players[seat:], *players[:seat])


def waiting_for(game: Game, yet_to_play: Sequence[str]) -> tuple[str, ...]:
    """Return those of `yet_to_play` who may play now: all of them, or only the first."""
    return tuple(yet_to_play if game.rulebook.reveal == "together" else yet_to_play[:1])


def legal_cards(game: Game, hand: Sequence[int]) -> list[Cards]:
    """List every selection of cards that may be played from a hand in one turn.

    Where one player moves at a time the order matters, so both orders of a pair are listed.
    """
    selections = permutations if game.rulebook.reveal == "one_player" else combinations
    legal: list[Cards] = []
    for size in game.rulebook.cards_per_turn:
        legal += selections(sorted(hand), size)
    return legal if len(game.copies) == len(game.deck) else list(dict.fromkeys(legal))
