"""Telling which names, across several games, are one person."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Alias:
    """Says that `name` is another spelling of `player`."""

    name: str
    player: str


class People:
    """Groups the names in some games into people.

    Names that differ only in case or spaces are one person, and so are those that an alias joins.
    But two names that appear in the same game are always two people.
    """

    def __init__(self, tables: Iterable[Iterable[str]], aliases: Iterable[Alias] = ()) -> None:
        """Group the names in `tables`, which has the players of each game."""
        # By the name that a person goes by: the indexes of their games, and all their spellings.
        self._games: dict[str, set[int]] = defaultdict(set)
        for index, players in enumerate(tables):
            for name in players:
                self._games[name].add(index)
        self._spellings: dict[str, list[str]] = {}
        # By spelling: the name that its person goes by.
        self._person: dict[str, str] = {}
        # The spellings that differ only in case or spaces.
        self._alike: dict[str, list[str]] = defaultdict(list)
        for name in self._games:
            self._add(name)

        for names in self._alike.values():
            if len(names) > 1:
                self._join(sorted(names, key=self._how_usual, reverse=True))
        for alias in aliases:
            if other := self.find(alias.name):
                # The name to go by need not be in any of these games.
                self._join([self.find(alias.player) or self._add(alias.player), other])

    def __getitem__(self, name: str) -> str:
        """Return the name that this player of one of the games goes by."""
        return self._person[name]

    def find(self, name: str) -> str | None:
        """Return who is meant by a name in any spelling, or None if no one person is."""
        if name in self._person:
            return self._person[name]
        alike = self._alike.get(_without_case_or_spaces(name), ())
        meant = {self._person[spelling] for spelling in alike}
        return meant.pop() if len(meant) == 1 else None

    def _add(self, name: str) -> str:
        """Make a person of this one spelling, and return it."""
        self._spellings[name] = [name]
        self._person[name] = name
        self._alike[_without_case_or_spaces(name)].append(name)
        return name

    def _how_usual(self, name: str) -> tuple[int, bool]:
        """Rank spellings by their number of games, and then "Ann" above "ann" and "ANN"."""
        return len(self._games[name]), name.istitle()

    def _join(self, people: Sequence[str]) -> None:
        """Merge these people under the first name, unless two of them played in the same game."""
        games = [self._games[person] for person in people]
        all_games = set[int]().union(*games)
        if len(all_games) < sum(map(len, games)):
            return
        person, *others = people
        self._games[person] = all_games
        for other in others:
            self._person.update(dict.fromkeys(self._spellings[other], person))
            self._spellings[person] += self._spellings.pop(other)


def _without_case_or_spaces(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
