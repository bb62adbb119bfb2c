"""What one player can know of the game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from referee.engine.card_groups import card_faults, cards_of, list_group
from referee.engine.cards import Cards
from referee.engine.faults import Fault, Refusal, refuse, within
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.rulebook import Rulebook
from referee.engine.seating import unknown_player
from referee.engine.state import State
from referee.engine.validation.states import (
    completed_state,
    ended_faults,
    seat_players,
    state_faults,
    state_groups,
)
from referee.text.phrases import say


@dataclass(frozen=True)
class View:
    """All that advice may use: the table, the player's own hand, and the cards not yet seen."""

    game: Game
    # The table, without any player's hand.
    position: Position
    player: str
    hand: Cards
    # Every card that could be in another player's hand.
    unseen: Cards


def serves(rulebook: Rulebook) -> bool:
    """Return whether advice can be given under these rules."""
    return rulebook.reveal == "together" and rulebook.cards_per_turn == (1,) and not rulebook.extras


def check_served(rulebook: Rulebook, at: str) -> None:
    """Raise a Refusal that points `at` the variants, unless there is advice for them."""
    if not serves(rulebook):
        message = say(
            "The referee gives advice only in games where everyone reveals one card at the same "
            "time, and the only other choice is which row to take."
        )
        raise Refusal(Fault("incompatible_rules", at, message))


def view_of(state: State, player: str, seen: Sequence[int]) -> View:
    """Check a caller's state, and return what one player can see of it.

    Other players' hands are ignored, even if the state has them. Raises Refusal if the state is
    wrong, or if the player has no card to choose.
    """
    players = state.players
    if players is None:
        message = say("To give advice, the referee needs to know who is playing.")
        raise Refusal(Fault("inconsistent_state", "/state/players", message))
    game = seat_players(state.rules, players, at="/state")
    check_served(game.rulebook, at="/state/rules/variants")
    if player not in players:
        raise Refusal(unknown_player(player, players, "player"))
    if player not in state.hands:
        message = say("To give advice, the referee needs to know {player}'s hand.", player=player)
        raise Refusal(Fault("inconsistent_state", "/state/hands", message))
    hand = tuple(sorted(state.hands[player]))
    state = completed_state(game, replace(state, hands={player: state.hands[player]}), players)
    groups = [
        *state_groups(game, state, "state"),
        list_group(seen, say("the cards seen"), "seen"),
    ]
    position = game.position(state)
    in_state = chain(state_faults(game, state), ended_faults(game, state, position))
    refuse(chain(within("/state", in_state), card_faults(game, groups)))
    unseen = tuple((game.copies - Counter(cards_of(groups))).elements())
    if len(unseen) < (hidden := len(hand) * (len(players) - 1)):
        message = say(
            "Too many cards are listed as seen. The other hands need {needed}, but that leaves "
            "only {left}.",
            needed=hidden,
            left=len(unseen),
        )
        raise Refusal(Fault("inconsistent_state", "/seen", message))
    return View(game, position._replace(hands=()), player, hand, unseen)
