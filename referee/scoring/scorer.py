"""What keeping score needs to know of a game's rules, for the number game and for Junior."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from referee.engine.classic import RULEBOOK
from referee.engine.faults import pointing_to, refuse, within
from referee.engine.game import Game, set_up
from referee.engine.seating import duplicate_player_faults, stranger_faults
from referee.engine.state import Rules
from referee.engine.validation.states import seat_players
from referee.junior import game as junior
from referee.junior.state import Rules as JuniorRules
from referee.scoring import absence, bounds
from referee.scoring.report import Finding, Points


class Scorer(ABC):
    """Says which points are possible, when the game ends, and which way the totals rank."""

    # The settings as a report shows them.
    rules: Rules
    # The game ends at a total or after a round. One of these two is set, and the other is None.
    target: int | None
    last_round: int | None
    most_wins = False

    @abstractmethod
    def is_over(self, rounds_played: int, totals: Mapping[str, int]) -> bool | None:
        """Return whether the game has ended after that many rounds, or None if unknown."""

    @abstractmethod
    def for_round(self, players: Sequence[str], absent: Sequence[str], at: str) -> "Scorer":
        """Return the scorer for those who played one round.

        Raises Refusal, pointing to `at`, if they are not a table that the rules allow.
        """

    @abstractmethod
    def round_bounds(self) -> tuple[int, int] | None:
        """Return the least and the most that all players together can take in a round."""

    @abstractmethod
    def impossible_round(self, points: Points, number: int, at: str) -> list[Finding]:
        """Return a finding if no round can give these points."""

    @abstractmethod
    def impossible_totals(
        self, totals: Mapping[str, int], before: Mapping[str, int], at: str
    ) -> list[Finding]:
        """Return findings if no game that starts at `before` can end on these totals."""


class NumberScorer(Scorer):
    """Scores the number game, in any variant."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.rules = game.rules
        self.target = game.rules.target if game.ends_at_target else None
        self.last_round = game.last_round

    def is_over(self, rounds_played: int, totals: Mapping[str, int]) -> bool | None:
        return self.game.is_over(rounds_played, totals)

    def for_round(self, players: Sequence[str], absent: Sequence[str], at: str) -> Scorer:
        return NumberScorer(absence.game_of_round(self.rules, players, absent, at))

    def round_bounds(self) -> tuple[int, int] | None:
        return bounds.round_bounds(self.game)

    def impossible_round(self, points: Points, number: int, at: str) -> list[Finding]:
        return bounds.impossible_score(self.game, points, number, at)

    def impossible_totals(
        self, totals: Mapping[str, int], before: Mapping[str, int], at: str
    ) -> list[Finding]:
        return list(bounds.impossible_totals(self.game, totals, before, at))


class JuniorScorer(Scorer):
    """Scores Junior, which counts cards. A sheet may add up several deals, each as one round."""

    def __init__(self, game: junior.Game, deals: int) -> None:
        self.game = game
        self.deals = deals
        # A sheet's report always has the number game's `rules`; Junior's own stand beside them.
        self.rules = Rules(round_count=deals, hand_size=RULEBOOK.hand_size, scoring="cards")
        self.target = None
        self.last_round = deals
        self.most_wins = game.most_wins

    def is_over(self, rounds_played: int, totals: Mapping[str, int]) -> bool:
        return rounds_played >= self.deals

    def for_round(self, players: Sequence[str], absent: Sequence[str], at: str) -> Scorer:
        refuse(within(at, absence.absent_stranger_faults(players, absent)))
        with pointing_to(at):
            game = junior.seat(self.game.rules, absence.present(players, absent))
        return JuniorScorer(game, self.deals)

    def round_bounds(self) -> tuple[int, int]:
        return 0, self.game.deck_size

    def impossible_round(self, points: Points, number: int, at: str) -> list[Finding]:
        return bounds.impossible_cards(self.game, points, number, at)

    def impossible_totals(
        self, totals: Mapping[str, int], before: Mapping[str, int], at: str
    ) -> list[Finding]:
        taken = {player: total - before.get(player, 0) for player, total in totals.items()}
        return self.impossible_round(taken, 1, at)


def open_game(
    rules: Rules,
    players: Sequence[str],
    scores_before: Mapping[str, int],
    absences: Mapping[str, Sequence[str]] | None = None,
) -> Game:
    """Set up the number game that a record or a sheet is about.

    `absences` has the absent players of each round that has any, by the pointer to that list.
    Raises Refusal if these players cannot play by these rules.
    """
    if absences:
        refuse(duplicate_player_faults(players))
        game = set_up(rules, absence.smallest_table(players, absences.values()))
        if game.rulebook.passes_hands:
            refuse(map(absence.fixed_table_fault, absences))
    else:
        game = seat_players(rules, players)
    refuse(stranger_faults(scores_before, players, "scores_before"))
    return game


def open_junior(
    rules: JuniorRules,
    players: Sequence[str],
    scores_before: Mapping[str, int],
    absences: Mapping[str, Sequence[str]],
) -> junior.Game:
    """Set up the game of Junior that a sheet is about. The arguments are those of `open_game`."""
    if absences:
        refuse(duplicate_player_faults(players))
    game = junior.seat(rules, players[: absence.smallest_table(players, absences.values())])
    refuse(stranger_faults(scores_before, players, "scores_before"))
    return game
