"""Hand: players take turns, and may pick up the cards they take."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

from referee.engine.cards import Cards
from referee.engine.faults import Fault, pointer
from referee.engine.rulebook import Variant
from referee.engine.state import CardsByPlayer, Play, Rules, State
from referee.engine.table import Offer, Question, Table
from referee.engine.words import count

if TYPE_CHECKING:
    from referee.engine.game import Game

LARGEST_HAND = 16
LARGEST_PILE = 20
LONGEST_ROW = 5  # Every way of splitting a row is offered, and that doubles with each card.


def play_turn(table: Table, plays: Sequence[Play]) -> None:
    """The cards are placed in the order laid; the taker splits a row between hand and pile."""
    for play in plays:
        end, taken = table.aim(play.player, play.card)
        kept = _keep(table, play, taken) if taken else ()
        points = table.game.points(taken) - table.game.points(kept)
        table.put(play.player, play.card, end, taken, points, kept)


def _keep(table: Table, play: Play, taken: Cards) -> Cards:
    hand = table.hands[play.player]
    splits, offers = _splits(table.game, taken, min(len(taken), LARGEST_HAND - len(hand)))
    kept = splits[table.ask(Question(play.player, play.card, "keep", offers))]
    table.hands[play.player] = (*hand, *kept)
    return kept


@lru_cache(maxsize=64)  # An audit asks about the same row once for every answer.
def _splits(game: Game, taken: Cards, most: int) -> tuple[Sequence[Cards], Sequence[Offer]]:
    splits = [kept for size in range(most + 1) for kept in combinations(taken, size)]
    return splits, [Offer(kept, taken, game.points(taken) - game.points(kept)) for kept in splits]


def round_is_over(
    game: Game, turns_played: int, hands: CardsByPlayer, pile_sizes: Iterable[int]
) -> bool:
    """An empty hand or too large a pile ends it, once all have had equally many turns."""
    if game.player_count is None or turns_played % game.player_count:
        return False
    return not all(hands.values()) or any(size > LARGEST_PILE for size in pile_sizes)


def hand_faults(game: Game, state: State) -> Iterator[Fault]:
    for field in "players", "turns_played":
        if getattr(state, field) is None:
            message = f"In the hand variant the state needs `{field}`."
            yield Fault("inconsistent_state", pointer(field), message)
    for player in state.players or ():
        hand = state.hands.get(player)
        if hand is None:
            message = f"The hand variant needs every hand, and {player}'s is missing."
            yield Fault("inconsistent_state", "/hands", message)
        elif len(hand) > LARGEST_HAND or (state.turns_played == 0 and len(hand) != game.hand_size):
            message = (
                f"{player} holds {count(len(hand), 'card')}, but a hand starts with "
                f"{game.hand_size} and never holds more than {LARGEST_HAND}."
            )
            yield Fault("inconsistent_state", pointer("hands", player), message)


def setting_faults(rules: Rules) -> Iterator[Fault]:
    for setting, most in ("hand_size", LARGEST_HAND), ("row_length", LONGEST_ROW):
        if getattr(rules, setting) > most:
            message = f"In the hand variant `{setting}` is at most {most}."
            yield Fault("incompatible_rules", pointer(setting), message)


HAND = Variant(
    id="hand",
    name="Hand",
    group="alone",
    players=range(2, 8),
    summary="One deal, played in turns; taken cards may join the hand, where they count double.",
    rulings=(
        "The end is tested whenever everyone has had equally many turns.",
        "Both cards leave the hand when the turn starts, so none just picked up is the second.",
        "The target and a fixed number of rounds are ignored.",
        f"With house settings, a row is at most {LONGEST_ROW} cards long.",
    ),
    change=lambda rulebook: replace(
        rulebook,
        hand_size=14,
        setting_faults=setting_faults,
        play_turn=play_turn,
        cards_per_turn=(1, 2),
        reveal="one_player",
        next_seat=lambda game, round_number, turns_played: turns_played,
        hand_faults=hand_faults,
        round_is_over=round_is_over,
        hand_weight=2,
        round_count=lambda player_count: 1,
    ),
)
