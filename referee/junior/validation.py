"""Everything that can be wrong with a Junior state or play."""

from collections.abc import Iterator, Sequence

from referee.engine.classic import holds
from referee.engine.faults import Fault, pointer
from referee.engine.seating import stranger_faults, unknown_player
from referee.engine.validation.plays import out_of_turn
from referee.engine.validation.states import game_is_over, only_a_starter, too_long
from referee.junior.cards import ANIMAL_COUNT, Card, animals_in, find, named
from referee.junior.game import Game
from referee.junior.state import Play, State
from referee.text.phrases import Phrase, listing, plural, say, sentences


def state_faults(game: Game, state: State) -> Iterator[Fault]:
    """Check the names, the rows, the hands and the draw pile of a state."""
    if state.players is not None:
        yield from stranger_faults(state.scores, state.players, "scores")
        yield from stranger_faults(state.hands, state.players, "hands")
    for index, row in enumerate(state.rows):
        yield from card_faults(game, row, "rows", index)
        yield from _row_faults(game, row, index, at_start=state.turns_played == 0)
    for player, hand in state.hands.items():
        yield from card_faults(game, hand, "hands", player)
        due = game.cards_held(player, state.turns_played)
        if len(hand) > game.mode.hand_size or (due is not None and len(hand) != due):
            legal = _must_be(game.mode.hand_size if due is None else due, exact=due is not None)
            message = sentences(holds(player, hand), legal)
            yield Fault("inconsistent_state", pointer("hands", player), message)
    if state.draw_pile is not None:
        yield from card_faults(game, state.draw_pile, "draw_pile")
        size, most = len(state.draw_pile), game.most_to_draw(state.turns_played)
        exact = state.turns_played is not None and (state.players or not game.mode.hand_size)
        if size > most or (exact and size < most):
            has = plural(
                "The draw pile has {count} card.", "The draw pile has {count} cards.", size
            )
            message = sentences(has, _must_be(most, exact=bool(exact)))
            yield Fault("inconsistent_state", "/draw_pile", message)


def _must_be(number: int, *, exact: bool) -> Phrase:
    if exact:
        return say("By now it should have {number}.", number=number)
    return say("By now it can have at most {number}.", number=number)


def card_faults(game: Game, cards: Sequence[Card], *path: str | int) -> Iterator[Fault]:
    """Check that these cards show only animals that the deck has."""
    for index, card in enumerate(cards):
        yield from game.animal_faults(card, *path, index)


def _row_faults(game: Game, row: Sequence[Card], index: int, *, at_start: bool) -> Iterator[Fault]:
    at, number, longest = pointer("rows", index), index + 1, game.mode.row_length
    if not game.mode.starters:
        if at_start and row:
            message = say("Before the first turn, row {row} is empty.", row=number)
            yield Fault("inconsistent_state", at, message)
        elif len(animals_in(row) & set(game.rules.animals)) == ANIMAL_COUNT:
            message = say(
                "Row {row} shows all six animals, so it would have been taken.", row=number
            )
            yield Fault("inconsistent_state", at, message)
    elif longest and len(row) > longest:
        yield Fault("row_too_long", at, too_long(number, len(row), longest))
    elif not row:
        message = say("Row {row} starts with a card and is never empty.", row=number)
        yield Fault("inconsistent_state", at, message)
    elif at_start and len(row) > 1:
        yield Fault("inconsistent_state", at, only_a_starter(number))


def ended_faults(game: Game, state: State) -> Iterator[Fault]:
    """Yield a fault if the game is already over in this state."""
    if game.is_over(state.turns_played, state.draw_pile):
        at = "/draw_pile" if state.turns_played is None else "/turns_played"
        yield Fault("game_over", at, game_is_over())


def play_faults(game: Game, state: State, play: Play) -> Iterator[Fault]:
    """Check that it is this player's turn, and that they can have this card."""
    mover, hand = game.mover(state.turns_played), state.hands.get(play.player)
    if state.players is not None and play.player not in state.players:
        yield unknown_player(play.player, state.players, "player")
    elif mover is not None and play.player != mover:
        yield out_of_turn(play.player, mover, "/player")
    if unknown_animals := list(game.animal_faults(play.card, "card")):
        yield from unknown_animals
    elif game.mode.hand_size:
        if hand is not None and find(play.card, hand) is None:
            message = say(
                "{player} does not hold the card {card}, only these: {hand}.",
                player=play.player,
                card=named(play.card),
                hand=listing(map(named, hand)),
            )
            yield Fault("card_not_in_hand", "/card", message, play.player)
    elif state.draw_pile is not None and find(play.card, state.draw_pile[:1]) is None:
        top = listing(map(named, state.draw_pile[:1]))
        message = say(
            "The top card of the draw pile is {top}, not {card}.", top=top, card=named(play.card)
        )
        yield Fault("card_not_in_hand", "/card", message, play.player)
