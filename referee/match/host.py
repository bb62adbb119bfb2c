"""Starting and resuming a match, and making the bots' moves in it."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from referee.engine.faults import Fault, Refusal, refuse
from referee.engine.seating import stranger_faults
from referee.engine.state import Rules
from referee.engine.validation.states import seat_players
from referee.junior.state import Rules as JuniorRules
from referee.match.junior import JuniorMatch
from referee.match.move import Move
from referee.match.number_match import NumberMatch
from referee.match.number_state import too_long
from referee.match.state import MatchState
from referee.match.stored import StoredMatch
from referee.scoring.report import MAX_ROUNDS

Bots = Mapping[str, str]

BOTS: dict[str, Callable[[MatchState, str, Random], Move]] = {
    "random": lambda course, player, random: random.choice(course.options(player)),
    "careful": lambda course, player, random: course.careful_move(player),
    "strong": lambda course, player, random: course.strong_move(player, random),
}


def start(players: Sequence[str], rules: Rules | JuniorRules, seed: int, bots: Bots) -> MatchState:
    course = _seated(players, rules, seed, bots)
    if isinstance(course, NumberMatch):
        course.deal()
    return course


def resume(stored: StoredMatch, rules: Rules | JuniorRules, *, sealed: bool) -> MatchState:
    course = _seated(stored.players, rules, stored.seed, stored.bots)
    if isinstance(course, NumberMatch):
        course.resume(stored, sealed=sealed)
    else:
        course.resume(stored)
    course.forget_steps()
    return course


def _seated(
    players: Sequence[str], rules: Rules | JuniorRules, seed: int, bots: Bots
) -> NumberMatch | JuniorMatch:
    refuse(stranger_faults(bots, players, "bots"))
    if isinstance(rules, JuniorRules):
        return JuniorMatch(rules, tuple(players), seed)
    game = seat_players(rules, players)
    if (game.last_round or 0) > MAX_ROUNDS:
        raise Refusal(Fault("incompatible_rules", "/rules/round_count", too_long()))
    return NumberMatch(game, tuple(players), seed)


def bot_move(course: MatchState, player: str, bot: str) -> Move:
    """The same for the same seed and the same moment, however the match got here."""
    return BOTS[bot](course, player, Random(f"{course.seed} {course.moment()} {player}"))


def let_bots_move(course: MatchState, bots: Bots) -> None:
    while bot := next((player for player in course.waiting_for if player in bots), None):
        course.play(bot_move(course, bot, bots[bot]))
