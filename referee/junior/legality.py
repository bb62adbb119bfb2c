"""Everything that can be wrong with a Junior state or play."""

from collections.abc import Iterator, Sequence

from referee.engine.faults import Fault, pointer
from referee.engine.legality import stranger_faults, unknown_player
from referee.engine.words import count
from referee.junior.cards import ANIMAL_COUNT, Card, all_named, animals_in, find, named
from referee.junior.game import Game
from referee.junior.modes import PRO_ROW_LENGTH
from referee.junior.state import Play, State


def state_faults(game: Game, state: State) -> Iterator[Fault]:
    if state.players is not None:
        yield from stranger_faults(state.scores, state.players, "scores")
        yield from stranger_faults(state.hands, state.players, "hands")
    for index, row in enumerate(state.rows):
        yield from card_faults(game, row, "rows", index)
        yield from _row_faults(game, row, index, fresh=state.turns_played == 0)
    for player, hand in state.hands.items():
        yield from card_faults(game, hand, "hands", player)
        due = game.cards_held(player, state.turns_played)
        if len(hand) > game.mode.hand_size or (due is not None and len(hand) != due):
            legal = f"at most {game.mode.hand_size}" if due is None else due
            message = f"{player} holds {count(len(hand), 'card')}, but must now hold {legal}."
            yield Fault("inconsistent_state", pointer("hands", player), message)
    if state.draw_pile is not None:
        yield from card_faults(game, state.draw_pile, "draw_pile")
        size, most = len(state.draw_pile), game.most_to_draw(state.turns_played)
        exact = state.turns_played is not None and (state.players or not game.mode.hand_size)
        if size > most or (exact and size < most):
            legal = most if exact else f"at most {most}"
            message = f"The draw pile has {count(size, 'card')}, but by now it must have {legal}."
            yield Fault("inconsistent_state", "/draw_pile", message)


def card_faults(game: Game, cards: Sequence[Card], *path: str | int) -> Iterator[Fault]:
    for index, card in enumerate(cards):
        yield from game.animal_faults(card, *path, index)


def _row_faults(game: Game, row: Sequence[Card], index: int, *, fresh: bool) -> Iterator[Fault]:
    at, name = pointer("rows", index), f"Row {index + 1}"
    if not game.mode.starters:
        if fresh and row:
            yield Fault("inconsistent_state", at, f"{name} must be empty before the first turn.")
        elif len(animals_in(row) & set(game.rules.animals)) == ANIMAL_COUNT:
            message = f"{name} shows all six animals, so it would have been taken."
            yield Fault("inconsistent_state", at, message)
    elif len(row) > PRO_ROW_LENGTH:
        message = f"{name} holds {len(row)} cards, but a row has only {PRO_ROW_LENGTH} places."
        yield Fault("row_too_long", at, message)
    elif not row or (fresh and len(row) > 1):
        message = f"{name} holds {len(row)} cards, but it starts with one and is never empty."
        yield Fault("inconsistent_state", at, message)


def ended_faults(game: Game, state: State) -> Iterator[Fault]:
    if game.is_over(state.turns_played, state.draw_pile):
        message = f"The game is over: the last card is placed in turn {game.turn_count}."
        at = "/draw_pile" if state.turns_played is None else "/turns_played"
        yield Fault("game_over", at, message)


def play_faults(game: Game, state: State, play: Play) -> Iterator[Fault]:
    mover, hand = game.mover(state.turns_played), state.hands.get(play.player)
    if state.players is not None and play.player not in state.players:
        yield unknown_player(play.player, state.players, "player")
    elif mover is not None and play.player != mover:
        message = f"It is {mover}'s turn, not {play.player}'s."
        yield Fault("out_of_turn", "/player", message, play.player)
    if strange := list(game.animal_faults(play.card, "card")):
        yield from strange
    elif game.mode.hand_size:
        if hand is not None and find(play.card, hand) is None:
            message = f"{play.player} holds no {named(play.card)}, only {all_named(hand)}."
            yield Fault("card_not_in_hand", "/card", message, play.player)
    elif state.draw_pile is not None and find(play.card, state.draw_pile[:1]) is None:
        top = all_named(state.draw_pile[:1])
        message = f"The top of the draw pile shows {top}, not {named(play.card)}."
        yield Fault("card_not_in_hand", "/card", message, play.player)
