"""Comparing bots over many games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from random import Random
from statistics import fmean, stdev

from referee.api.match import Bot, Match
from referee.engine.faults import Fault
from referee.engine.shuffle import MAX_SEED
from referee.engine.state import MAX_COUNT, Rules
from referee.junior.state import Rules as JuniorRules
from referee.wire.fields import Integer, Invalid, Shape
from referee.wire.schemas import pieces

# Student's t for a 95% interval, with 1 to 4 degrees of freedom.
_FIRST_T_VALUES = (12.706, 4.303, 3.182, 2.776)


class _Arguments(Shape):
    games = Integer(1, MAX_COUNT, required=True)
    seed = pieces.seed()


_ARGUMENTS = _Arguments()


@dataclass
class ArenaEntry:
    """One bot's results in an `arena`: its games, its wins and its points per round.

    >>> careful, lucky = arena({"Careful": "careful", "Lucky": "random"}, games=4, seed=1)
    >>> careful.name, careful.games
    ('Careful', 4)
    >>> careful.wins > lucky.wins
    True
    """

    name: str
    games: int
    # A shared win counts for each who shares it.
    wins: int
    # All its points divided by all the rounds played.
    mean_points: float
    # Half the 95% interval of `mean_points`; None if only one set of deals was played.
    margin: float | None


def arena(
    bots: Mapping[str, Bot],
    rules: Rules | JuniorRules | None = None,
    *,
    games: int,
    seed: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> list[ArenaEntry]:
    """Let bots play each other, and return an entry for each, in the order given.

    `bots` maps names to bots, as in `Match`; all of them sit at one table. Each set of deals is
    played once with every rotation of the seats, so `games` is rounded up to a multiple of their
    number. `progress` is called with 1 after each game, as a progress bar's `update` expects.

    >>> careful, lucky = arena({"Careful": "careful", "Lucky": "random"}, games=10, seed=1)
    >>> careful.games, careful.mean_points < lucky.mean_points
    (10, True)
    """
    arguments = _ARGUMENTS.parse({"games": games, "seed": seed})
    _check_bots(bots)
    random = Random(arguments.get("seed"))
    wins = dict.fromkeys(bots, 0)
    # These have one entry for each set of deals, summed over its rotations.
    points: list[dict[str, int]] = []
    rounds: list[int] = []
    for _ in range(games_played(arguments["games"], len(bots)) // len(bots)):
        points.append(dict.fromkeys(bots, 0))
        rounds.append(0)
        for match in _rotations(bots, rules, random.randrange(MAX_SEED)):
            rounds[-1] += match.round
            for name, score in match.scores.items():
                points[-1][name] += score
                wins[name] += name in match.winners
            if progress:
                progress(1)
    played = len(rounds) * len(bots)
    return [
        ArenaEntry(name, played, wins[name], *mean_and_margin([p[name] for p in points], rounds))
        for name in bots
    ]


def games_played(games: int, bot_count: int) -> int:
    """Round a number of games up, so that every bot gets every seat equally often."""
    return ceil(games / bot_count) * bot_count


def _check_bots(bots: object) -> None:
    """Check what the arena needs before its first game, which checks the rest."""
    if not isinstance(bots, Mapping) or not bots:
        message = 'Must map names to bots, as in {"Mine": play, "Rival": "careful"}.'
        raise Invalid(Fault("invalid_field", "/bots", message))


def _rotations(
    bots: Mapping[str, Bot], rules: Rules | JuniorRules | None, seed: int
) -> Iterator[Match]:
    """Play one seed's game once for each rotation. A seat gets the same cards every time."""
    names = list(bots)
    for first in range(len(names)):
        players = names[first:] + names[:first]
        try:
            match = Match(players, rules, seed=seed, bots=bots)
        except Exception as error:
            error.add_note(f"This happened in the match of {players} with seed={seed}.")
            raise
        yield match


def mean_and_margin(points: Sequence[int], rounds: Sequence[int]) -> tuple[float, float | None]:
    """Return the mean points per round, and half of its 95% interval.

    `points` and `rounds` have one entry for each set of deals. Games with the same deals are not
    independent of each other, so together they count as one observation. Games differ in length, so
    the mean is a ratio of two sums. Its error comes from how far each entry's points are from the
    mean times that entry's rounds.
    """
    mean, count = sum(points) / sum(rounds), len(points)
    if count < 2:
        return mean, None
    residuals = [taken - mean * played for taken, played in zip(points, rounds, strict=True)]
    standard_error = stdev(residuals) / sqrt(count) / fmean(rounds)
    return mean, _t_value(count - 1) * standard_error


def _t_value(degrees_of_freedom: int) -> float:
    """Return Student's t for a 95% interval, to within 0.3%."""
    if degrees_of_freedom <= len(_FIRST_T_VALUES):
        return _FIRST_T_VALUES[degrees_of_freedom - 1]
    return 1.96 + 2.36 / degrees_of_freedom + 3.4 / degrees_of_freedom**2
