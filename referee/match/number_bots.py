"""How the built-in bots play the number game. They are given only what their seat can know."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from referee.advice import AdviceRequest, advise
from referee.advice.ranking import DEFAULT_SAMPLES, MAX_PLACEMENTS
from referee.advice.view import serves
from referee.engine.cards import Cards
from referee.engine.events import Event, Placed
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.state import Choice, Play, State
from referee.engine.step import advance
from referee.engine.table import cheapest
from referee.match.move import Move
from referee.match.number_state import NumberMatchState


@dataclass(frozen=True)
class Knowledge:
    """What one player knows of the round."""

    game: Game
    player: str
    # The start of this turn, without the other hands.
    position: Position
    # What has been shown and chosen in this turn.
    plays: Sequence[Play]
    choices: Sequence[Choice]
    cards_in_piles: Cards


def knowledge_of(match: NumberMatchState, player: str) -> Knowledge:
    return Knowledge(
        game=match.game,
        player=player,
        position=match.game.seen_from(match.players.index(player), match.position),
        plays=match.shown_plays(),
        choices=match.turns[-1].choices if match.pause else (),
        cards_in_piles=tuple(card for take in match.takes for card in take.pile),
    )


def careful(known: Knowledge, options: Sequence[Move]) -> Move:
    """Return the option that costs least in this turn, and among those the least risky."""
    if options[0].pick:
        # In a draft, pick the highest card: it is the least likely to fit no row.
        return options[-1]
    return min(options, key=lambda move: _cost_and_risk(known, move))


def _cost_and_risk(known: Knowledge, move: Move) -> tuple[int, int]:
    """Try a move as if nobody else were still to play.

    The risk is the gap to the card that it follows, times the cards already in that row.
    """
    game, position, plays, choices = known.game, known.position, known.plays, known.choices
    if move.cards:
        plays = [*plays, *(Play(known.player, card) for card in move.cards)]
        # A card is judged by itself, and not by the special cards that could rescue it.
        position = position._replace(extras=game.seen_from(None, position).extras)
    else:
        choices = [*choices, move]
    events: list[Event] = []
    after, points, _, round_over = advance(game, position, plays, choices, cheapest, events)
    seat = position.players.index(known.player)
    # At a round's end, `points` already includes what the hand costs.
    cost_of_hand = 0 if round_over else game.hand_points(after.hands[seat] or ())
    risk = sum(
        abs(event.card - (event.reason.follows or event.card)) * (len(event.row_after) - 1)
        for event in events
        if move.cards and isinstance(event, Placed) and event.player == known.player
    )
    return points[seat] + cost_of_hand, risk


def strong(known: Knowledge, options: Sequence[Move], random: Random) -> tuple[Move, int]:
    """Return the advice's best card, or the careful move where there is no advice.

    Also return the work that it took, as the number of cards placed in playouts.
    """
    if len(options) == 1 or not options[0].cards or not serves(known.game.rulebook):
        return careful(known, options), 0
    cards_in_hands = len(known.position.known_hands()[known.player]) * len(known.position.players)
    # Limit the samples, so that a turn of a whole table of strong bots costs no more than one
    # request for advice may.
    affordable = MAX_PLACEMENTS // cards_in_hands**2
    samples = max(1, min(DEFAULT_SAMPLES, affordable))
    advice = advise(advice_request(known, random.getrandbits(32), samples))
    best = next(move for move in options if move.cards == (advice.options[0].card,))
    return best, samples * len(options) * cards_in_hands


def advice_request(known: Knowledge, seed: int, samples: int) -> AdviceRequest:
    state = State(
        rules=known.game.rules,
        rows=known.position.rows,
        players=known.position.players,
        hands=known.position.known_hands(),
        marker=known.position.marker,
    )
    return AdviceRequest(state, known.player, known.cards_in_piles, seed, samples)
