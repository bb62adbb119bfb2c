"""Players who join late, sit out a round or leave early."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from referee.engine.faults import Fault, pointing_to, refuse, within
from referee.engine.game import Game, set_up
from referee.engine.seating import unknown_player
from referee.engine.state import Rules
from referee.text.phrases import say

MIN_PLAYERS = 2


def present(players: Iterable[str], absent: Collection[str]) -> list[str]:
    """Return the players who are not absent, in seat order."""
    return [player for player in players if player not in absent]


def smallest_table(players: Sequence[str], absences: Iterable[Collection[str]]) -> int:
    """Return the number of players to check a whole game's rules against.

    More people can take part in a game than fit around one table, so this is the size of the
    smallest round. A round that is too large or too small is reported by itself later.
    """
    sizes = [len(present(players, absent)) for absent in absences if absent]
    return max(MIN_PLAYERS, min(sizes)) if sizes else len(players)


def game_of_round(rules: Rules, players: Sequence[str], absent: Sequence[str], at: str) -> Game:
    """Set the game up for those who played a round. `at` points to the round's `absent`.

    Raises Refusal if `absent` names a stranger, or leaves a table that the rules do not allow.
    """
    refuse(within(at, absent_stranger_faults(players, absent)))
    with pointing_to(at):
        return set_up(rules, len(present(players, absent)))


def absent_stranger_faults(players: Sequence[str], absent: Sequence[str]) -> Iterator[Fault]:
    """Yield a fault for each name in `absent` that is not a player's."""
    for index, name in enumerate(absent):
        if name not in players:
            yield unknown_player(name, players, index)


def fixed_table_fault(at: str) -> Fault:
    message = say("Nobody can be away with these rules, because everybody plays every hand.")
    return Fault("incompatible_rules", at, message)


def naming_absent_players(faults: Iterable[Fault], absent: Collection[str]) -> Iterator[Fault]:
    """Turn each `unknown_player` fault about an absent player into an `absent_player` fault.

    A round is checked as if only those who played it existed, so its checks take anybody else
    for a stranger.
    """
    for fault in faults:
        if fault.code == "unknown_player" and fault.player in absent:
            message = say(
                "{player} is marked as away in this round, and so can have no points or cards.",
                player=fault.player,
            )
            yield replace(fault, code="absent_player", message=message)
        else:
            yield fault
