"""The built-in bots, and making their moves in a match."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from referee.engine.faults import Fault, Refusal
from referee.match.move import Move
from referee.match.state import MatchState
from referee.text.phrases import say

BOTS: dict[str, Callable[[MatchState, str], Move]] = {
    "random": lambda match, player: Random(match.luck(player)).choice(match.options(player)),
    "careful": lambda match, player: match.careful_move(player),
    "strong": lambda match, player: match.strong_move(player, Random(match.luck(player))),
}


def bot_move(match: MatchState, player: str, bot: str) -> Move:
    """Return the move that a built-in bot makes for a player who is waited for.

    The same seed and decision give the same move, whether or not the match was stored in between.
    """
    return BOTS[bot](match, player)


def let_bots_move(
    match: MatchState,
    bots: Mapping[str, Any],
    decide: Callable[[MatchState, str, Any], Move] = bot_move,
) -> None:
    """Play the bots' moves until the match waits only for people, or is over."""
    while player := next((name for name in match.waiting_for if name in bots), None):
        match.play(decide(match, player, bots[player]))


def legal_move(match: MatchState, move: Move) -> Move:
    """Return the option that a caller's move stands for, asking its `bot` if it names one.

    Raises Refusal, pointing into the move, if it is not legal now.
    """
    if move.bot is None:
        return match.checked(move)
    match.check_waited_for(move.player)
    if move != Move(move.player, bot=move.bot):
        message = say("A move that is left to a bot names only the player and the bot.")
        raise Refusal(Fault("illegal_choice", "/bot", message, move.player))
    return bot_move(match, move.player, move.bot)
