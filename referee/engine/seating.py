"""Faults in the players' names: one that is listed twice, or one that is not at the table."""

from collections.abc import Iterable, Iterator, Sequence

from referee.engine.faults import Fault, pointer
from referee.text.phrases import listing, say


def duplicate_player_faults(players: Sequence[str]) -> Iterator[Fault]:
    seated = set()
    for index, player in enumerate(players):
        if player in seated:
            message = say(
                "{player} is listed twice; give every player a name of their own.", player=player
            )
            yield Fault("duplicate_player", pointer("players", index), message, player)
        seated.add(player)


def unknown_player(name: str, players: Sequence[str], *path: str | int) -> Fault:
    """Return the fault for a name, found at `path`, that is not one of the players."""
    message = say(
        "{name} is not at this table; the players are {players}.",
        name=name,
        players=listing(players),
    )
    return Fault("unknown_player", pointer(*path), message, name)


def stranger_faults(
    names: Iterable[str], players: Sequence[str], *path: str | int
) -> Iterator[Fault]:
    """Yield a fault for each key of the mapping at `path` that is not a player's name."""
    for name in names:
        if name not in players:
            yield unknown_player(name, players, *path, name)
