"""Starting a new match, or resuming a stored one."""

from collections.abc import Iterable, Sequence

from referee.engine.faults import Fault, Refusal, refuse
from referee.engine.seating import stranger_faults
from referee.engine.state import Rules
from referee.engine.validation.states import seat_players
from referee.junior.state import Rules as JuniorRules
from referee.match.junior import JuniorMatch
from referee.match.number_match import NumberMatch
from referee.match.number_state import too_long
from referee.match.state import MatchState
from referee.match.stored import StoredMatch
from referee.scoring.report import MAX_ROUNDS


def start_match(
    players: Sequence[str], rules: Rules | JuniorRules, seed: int, bot_seats: Iterable[str]
) -> MatchState:
    """Seat the players and deal the first round. No bot has moved yet."""
    match = _new_match(players, rules, seed, bot_seats)
    if isinstance(match, NumberMatch):
        match.deal()
    return match


def resume_match(
    stored: StoredMatch, rules: Rules | JuniorRules, *, sealed: bool, since: int | None
) -> MatchState:
    """Play a stored match again, up to where it stands.

    If it is `sealed`, finished rounds are trusted and skipped, except those whose steps will be
    asked for: from the prompt `since` on, or none if that is None.
    """
    match = _new_match(stored.players, rules, stored.seed, stored.bots)
    if isinstance(match, NumberMatch):
        match.resume(stored, sealed=sealed, since=since)
    else:
        match.resume(stored)
    return match


def _new_match(
    players: Sequence[str], rules: Rules | JuniorRules, seed: int, bot_seats: Iterable[str]
) -> NumberMatch | JuniorMatch:
    refuse(stranger_faults(bot_seats, players, "bots"))
    if isinstance(rules, JuniorRules):
        return JuniorMatch(rules, tuple(players), seed)
    game = seat_players(rules, players)
    if (game.last_round or 0) > MAX_ROUNDS:
        raise Refusal(Fault("incompatible_rules", "/rules/round_count", too_long()))
    return NumberMatch(game, tuple(players), seed)
