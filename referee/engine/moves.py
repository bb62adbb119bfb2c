"""Whose move it is, and which cards they may play. A pause lists its own answers."""

from collections.abc import Sequence
from itertools import combinations, permutations

from referee.engine.cards import Cards
from referee.engine.game import Game


def leader(
    game: Game, players: Sequence[str] | None, round_number: int, turns_played: int | None
) -> str | None:
    """Who plays first in a turn; None if all reveal together, or if it is not known."""
    next_seat = game.rulebook.next_seat
    if next_seat is None or players is None or turns_played is None:
        return None
    return players[next_seat(game, round_number, turns_played) % len(players)]


def movers(
    game: Game, players: Sequence[str] | None, round_number: int, turns_played: int | None
) -> Sequence[str]:
    """Who plays in a turn, in their order, as far as that is known."""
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
    """Which of a turn's movers may play now."""
    return tuple(yet_to_play if game.rulebook.reveal == "together" else yet_to_play[:1])


def legal_cards(game: Game, hand: Sequence[int]) -> list[Cards]:
    """Every way to play from a hand. A player who moves alone also decides the order."""
    ways = permutations if game.rulebook.reveal == "one_player" else combinations
    legal: list[Cards] = []
    for size in game.rulebook.cards_per_turn:
        legal += ways(sorted(hand), size)
    return legal if len(game.copies) == len(game.deck) else list(dict.fromkeys(legal))
