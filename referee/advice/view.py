"""What one player can know of the game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from referee.engine import legality
from referee.engine.cards import Cards
from referee.engine.census import card_faults, cards_of, list_heap
from referee.engine.faults import Fault, Refusal, refuse, within
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.state import State


@dataclass(frozen=True)
class View:
    game: Game
    # Without any hand.
    position: Position
    player: str
    hand: Cards
    # Every card that could be in another player's hand.
    unseen: Cards


def view_of(state: State, player: str, seen: Sequence[int]) -> View:
    """Raises Refusal unless the player has a card to pick. Other hands are dropped unread."""
    players = state.players
    if players is None:
        message = "Advice depends on how many play; list the `players`."
        raise Refusal(Fault("inconsistent_state", "/state/players", message))
    game = legality.seat(state.rules, players, at="/state")
    if game.rulebook.reveal != "together" or game.rulebook.cards_per_turn != (1,):
        message = "Advice is for variants in which everyone reveals one hidden card at once."
        raise Refusal(Fault("incompatible_rules", "/state/rules/variants", message))
    if player not in players:
        raise Refusal(legality.unknown_player(player, players, "player"))
    if player not in state.hands:
        message = f"Advice needs {player}'s hand."
        raise Refusal(Fault("inconsistent_state", "/state/hands", message))
    hand = tuple(sorted(state.hands[player]))
    state = legality.completed(game, replace(state, hands={player: state.hands[player]}), players)
    heaps = [*legality.state_heaps(state, "state"), list_heap(seen, "among those seen", "seen")]
    position = game.position(state)
    in_state = chain(
        legality.state_faults(game, state), legality.ended_faults(game, state, position)
    )
    refuse(chain(within("/state", in_state), card_faults(game, heaps)))
    unseen = tuple((game.copies - Counter(cards_of(heaps))).elements())
    if len(unseen) < (hidden := len(hand) * (len(players) - 1)):
        message = f"The other hands hold {hidden} cards, but only {len(unseen)} are not yet seen."
        raise Refusal(Fault("inconsistent_state", "/seen", message))
    return View(game, position._replace(hands=()), player, hand, unseen)
