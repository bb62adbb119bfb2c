"""The table across games: how each person has done, over time and against each of the others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from referee.engine.faults import Fault, Refusal, pointer, within
from referee.engine.result import Standing, leaders
from referee.engine.seating import duplicate_player_faults, unknown_player
from referee.engine.state import Rules
from referee.junior.state import Rules as JuniorRules
from referee.scoring.people import Alias, People
from referee.scoring.sheet import SheetReport
from referee.text.phrases import say

# What a game's scores count. Different units are never added up, so a table's mean points use only
# one: the first in this list that any of its games has.
Unit = Literal["bullheads", "cards", "junior_cards"]


@dataclass(frozen=True)
class GameResult:
    """How one game ended. The fields are those of a report on it, and of its rules."""

    players: Sequence[str]
    # Empty if the scores are not known. Then `winners` may still be.
    standings: Sequence[Standing] = ()
    winners: Sequence[str] = ()
    left: Sequence[str] = ()
    game: Literal["classic", "junior"] = "classic"
    scoring: Literal["bullheads", "cards"] = "bullheads"

    @property
    def unit(self) -> Unit:
        return "junior_cards" if self.game == "junior" else self.scoring


@dataclass(frozen=True)
class Season:
    games: Sequence[GameResult]
    aliases: Sequence[Alias] = ()
    # Whose history is asked for.
    player: str | None = None


@dataclass
class Tally:
    """One person across the games. The last three figures are over the games with known scores."""

    player: str
    games: int
    wins: int
    mean_place: float | None
    mean_points: float | None
    opponents_beaten: float | None


@dataclass
class PlayedGame:
    """One person's result in the game at this index."""

    index: int
    place: int
    player_count: int
    score: int
    opponents_beaten: float | None
    opponents_beaten_so_far: float | None


@dataclass
class HeadToHead:
    """How often a person finished ahead of this opponent, level with them, and behind them."""

    player: str
    games: int = 0
    ahead: int = 0
    level: int = 0
    behind: int = 0


@dataclass
class History:
    player: str
    results: Sequence[PlayedGame]
    opponents: Sequence[HeadToHead]


@dataclass
class SeasonTable:
    players: Sequence[Tally]
    unit: Unit
    history: History | None


def result_of(report: SheetReport) -> GameResult:
    result = GameResult(
        report.players, report.standings or (), report.winners or (), report.left or ()
    )
    if report.junior or isinstance(report.rules, JuniorRules):
        return replace(result, game="junior")
    assert isinstance(report.rules, Rules)
    return replace(result, scoring=report.rules.scoring)


def tally_games(games: Sequence[GameResult], aliases: Sequence[Alias] = ()) -> list[Tally]:
    """Return everyone's figures, in the order in which they first played."""
    people = People((game.players for game in games), aliases)
    return _tallies(_counted(games, people))


def season_table(season: Season) -> SeasonTable:
    """Return the table, best share of opponents beaten first, and one person's history if asked.

    Raises Refusal if a game names someone twice, names someone who is not among its players, or
    ranks someone who left.
    """
    for index, game in enumerate(season.games):
        if faults := list(_naming_faults(game)):
            raise Refusal(*within(f"/games/{index}", faults))
    people = People((game.players for game in season.games), season.aliases)
    games = _counted(season.games, people)
    person = people.find(season.player) if season.player else None
    return SeasonTable(
        players=sorted(_tallies(games), key=_merit, reverse=True),
        unit=_unit(games),
        history=_history(person, games) if person else None,
    )


def _naming_faults(game: GameResult) -> Iterator[Fault]:
    yield from duplicate_player_faults(game.players)
    ranked = [standing.player for standing in game.standings]
    for fault in duplicate_player_faults(ranked):
        yield replace(fault, pointer="/standings")
    for field, names in ("standings", ranked), ("winners", game.winners), ("left", game.left):
        for index, name in enumerate(names):
            if name not in game.players:
                yield unknown_player(name, game.players, field, index)
    for index, name in enumerate(game.left):
        if name in ranked or name in game.winners:
            message = say("{player} left the game, and so cannot have a place or win.", player=name)
            yield Fault("duplicate_player", pointer("left", index), message, name)


def _counted(games: Sequence[GameResult], people: People) -> dict[int, GameResult]:
    """Return the games that were played, by index, each with only the people who stayed.

    First place is a win even in a game that was stopped early.
    """
    counted = {}
    for index, game in enumerate(games):
        if game.standings and not any(standing.score for standing in game.standings):
            continue  # Nobody has a point, so the sheet is still empty.
        standings = [
            Standing(people[standing.player], standing.score, standing.place)
            for standing in game.standings
        ]
        stayed = [people[name] for name in dict.fromkeys(game.players) if name not in game.left]
        winners = leaders(standings) if standings else [people[name] for name in game.winners]
        counted[index] = GameResult(stayed, standings, winners, (), game.game, game.scoring)
    return counted


def _unit(games: dict[int, GameResult]) -> Unit:
    present = {game.unit for game in games.values() if game.standings}
    return min(present, key=get_args(Unit).index, default="bullheads")


@dataclass
class _Share:
    """Counts a person's opponents, and those beaten. A tie counts as half an opponent beaten."""

    beaten: float = 0
    opponents: int = 0

    def add(self, own: Standing, game: GameResult) -> None:
        places = [other.place for other in game.standings if other is not own]
        self.beaten += sum(place > own.place for place in places) + places.count(own.place) / 2
        self.opponents += len(places)

    @property
    def value(self) -> float | None:
        return round(self.beaten / self.opponents, 3) if self.opponents else None


def _tallies(games: dict[int, GameResult]) -> list[Tally]:
    games_of: dict[str, list[GameResult]] = defaultdict(list)
    for game in games.values():
        for person in game.players:
            games_of[person].append(game)
    unit = _unit(games)
    return [_tally(person, own_games, unit) for person, own_games in games_of.items()]


def _tally(person: str, games: Sequence[GameResult], unit: Unit) -> Tally:
    places, points, share = [], [], _Share()
    for game in games:
        if own := _standing_of(person, game):
            places.append(own.place)
            share.add(own, game)
            if game.unit == unit:
                points.append(own.score)
    wins = sum(person in game.winners for game in games)
    return Tally(person, len(games), wins, _mean(places), _mean(points), share.value)


def _merit(tally: Tally) -> tuple[float, int, int]:
    share = -1 if tally.opponents_beaten is None else tally.opponents_beaten
    return share, tally.wins, tally.games


def _history(person: str, games: dict[int, GameResult]) -> History:
    results, so_far = [], _Share()
    opponents: dict[str, HeadToHead] = {}
    for index, game in games.items():
        own = _standing_of(person, game)
        if not own:
            continue
        share = _Share()
        share.add(own, game)
        so_far.add(own, game)
        results.append(
            PlayedGame(index, own.place, len(game.standings), own.score, share.value, so_far.value)
        )
        for other in game.standings:
            if other is not own:
                record = opponents.setdefault(other.player, HeadToHead(other.player))
                record.games += 1
                record.ahead += own.place < other.place
                record.level += own.place == other.place
                record.behind += own.place > other.place
    most_met_first = sorted(opponents.values(), key=lambda record: -record.games)
    return History(person, results, most_met_first)


def _standing_of(person: str, game: GameResult) -> Standing | None:
    return next((standing for standing in game.standings if standing.player == person), None)


def _mean(numbers: Sequence[int]) -> float | None:
    return sum(numbers) / len(numbers) if numbers else None
