"""Players of the number game who go by what their seat can see."""

from collections.abc import Sequence
from random import Random

from referee.advice import AdviceRequest, advise
from referee.advice.ranking import DEFAULT_SAMPLES, MAX_PLACEMENTS
from referee.advice.view import serves
from referee.engine.events import Event, Placed
from referee.engine.state import Play, State
from referee.engine.step import advance
from referee.engine.table import cheapest
from referee.match.move import Move
from referee.match.seats import Seat


def careful(seat: Seat, options: Sequence[Move]) -> Move:
    """The fewest points in this turn, and then the smallest gap times the row's length."""
    if options[0].pick:
        return options[-1]  # A high card at least fits somewhere.
    return min(options, key=lambda move: _outlook(seat, move))


def _outlook(seat: Seat, move: Move) -> tuple[int, int]:
    game, position, plays, choices = seat.game, seat.position, seat.plays, seat.choices
    if move.cards:
        plays = [*plays, *(Play(seat.player, card) for card in move.cards)]
        # A card is judged by itself, and not by the special cards that could rescue it.
        position = position._replace(extras=game.seen_from(None, position).extras)
    else:
        choices = [*choices, move]
    events: list[Event] = []
    after, points, _, round_over = advance(game, position, plays, choices, cheapest, events)
    at = position.players.index(seat.player)
    in_hand = 0 if round_over else game.closing_points(after.hands[at] or ())
    risk = sum(
        abs(event.card - (event.reason.follows or event.card)) * (len(event.row_after) - 1)
        for event in events
        if move.cards and isinstance(event, Placed) and event.player == seat.player
    )
    return points[at] + in_hand, risk


def strong(seat: Seat, options: Sequence[Move], random: Random) -> Move:
    """The advice's best card, where there is advice."""
    if len(options) == 1 or not options[0].cards or not serves(seat.game.rulebook):
        return careful(seat, options)
    position, hands = seat.position, seat.position.known_hands()
    state = State(
        rules=seat.game.rules,
        rows=position.rows,
        players=position.players,
        hands=hands,
        marker=position.marker,
    )
    # A whole table of them may use what one request for advice may.
    affordable = MAX_PLACEMENTS // (len(hands[seat.player]) * len(position.players)) ** 2
    samples = max(1, min(DEFAULT_SAMPLES, affordable))
    advice = advise(AdviceRequest(state, seat.player, seat.gone, random.getrandbits(32), samples))
    return next(move for move in options if move.cards == (advice.options[0].card,))
