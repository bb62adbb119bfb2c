"""Hand: players take turns, and may pick up the cards they take."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from referee.engine.cards import Cards
from referee.engine.choices import Offer, Question
from referee.engine.faults import Fault, pointer
from referee.engine.position import Position
from referee.engine.rulebook import Variant
from referee.engine.setup import Setup
from referee.engine.state import Play, Rules, State
from referee.engine.table import Table
from referee.engine.words import count, listing

LARGEST_HAND = 16
LARGEST_PILE = 20
LONGEST_ROW = 5  # Every way of splitting a row is offered, and that doubles with each card.


def play_turn(table: Table, plays: Sequence[Play]) -> None:
    """The cards are placed in the order laid; the taker splits a row between hand and pile."""
    for play in plays:
        end, taken = table.aim(play.player, play.card)
        split = _split(table, play, taken) if taken else None
        table.put(play.player, play.card, end, taken)
        if split:
            table.charge(play.player, taken, split.points, kept=split.answer)
            table.pick_up(play.player, split.answer)


def _split(table: Table, play: Play, taken: Cards) -> Offer:
    room = LARGEST_HAND - len(table.hand_of(play.player) or ())
    offers = _splits(table.setup, taken, min(len(taken), room))
    index, _ = table.ask(Question(play.player, (play.card,), "keep", offers, _may_keep))
    return offers[index]


@lru_cache(maxsize=64)  # An audit asks about the same row once for every answer.
def _splits(setup: Setup, taken: Cards, most: int) -> Sequence[Offer]:
    splits = [kept for size in range(most + 1) for kept in combinations(taken, size)]
    return [Offer(kept, taken, setup.points(taken) - setup.points(kept)) for kept in splits]


def _may_keep(question: Question, kept: Cards) -> str:
    most = question.offers[-1]
    limit = count(len(most.answer), "card")
    return f"{question.player} may keep up to {limit} of {listing(most.taken)}, each once."


def round_is_over(position: Position) -> bool | None:
    """An empty hand or too large a pile ends it, once all have had equally many turns."""
    if position.turns_played is None:
        return None
    if not position.players or position.turns_played % len(position.players):
        return False
    return () in position.hands or any(size > LARGEST_PILE for size in position.pile_sizes)


def hand_faults(setup: Setup, state: State) -> Iterator[Fault]:
    for field in "players", "turns_played":
        if getattr(state, field) is None:
            message = f"In the hand variant the state needs `{field}`."
            yield Fault("inconsistent_state", pointer(field), message)
    for player in state.players or ():
        hand = state.hands.get(player)
        if hand is None:
            message = f"The hand variant needs every hand, and {player}'s is missing."
            yield Fault("inconsistent_state", "/hands", message)
        elif len(hand) > LARGEST_HAND or (state.turns_played == 0 and len(hand) != setup.hand_size):
            message = (
                f"{player} holds {count(len(hand), 'card')}, but a hand starts with "
                f"{setup.hand_size} and never holds more than {LARGEST_HAND}."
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
        next_seat=lambda setup, round_number, turns_played: turns_played,
        hand_faults=hand_faults,
        hands_grow=True,
        open_end=round_is_over,
        piles_end_round=True,
        hand_weight=2,
        points_follow_cards=False,
        round_count=lambda player_count: 1,
    ),
)
