"""One round of a record, with what it claims."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.audit import findings as wording
from referee.audit.record import Record, RecordedTurn
from referee.audit.rounds import checks
from referee.audit.search.frontier import Branches
from referee.engine.faults import Fault, Refusal, pointer, within
from referee.engine.game import Game
from referee.scoring.absence import game_of_round, naming_absent_players, present
from referee.scoring.piles import pile_points
from referee.scoring.report import Finding, broken_rules


class Claim(NamedTuple):
    """A player's points for the round, as written or as their pile adds up. `at` points to them."""

    player: str
    points: int
    at: str


class Round:
    """A recorded round, with everything about it that needs no replaying.

    `players` are only those who played this round, and `game` is set up for that many.
    """

    def __init__(self, game: Game, record: Record, number: int, *, trust_piles: bool) -> None:
        self.number = number
        self.recorded = recorded = record.rounds[number - 1]
        self.previous = record.rounds[number - 2] if number > 1 else None
        self.is_last = number == len(record.rounds)
        self.at = pointer("rounds", number - 1)
        self.players = present(record.players, recorded.absent)
        # Why these players cannot have played a round together, if they cannot.
        self.table_faults: Sequence[Fault] = ()
        try:
            game = game_of_round(game.rules, record.players, recorded.absent, self.at + "/absent")
        except Refusal as refusal:
            self.table_faults = refusal.faults
        self.game = game
        self.start = checks.starting_state(game, self.players, recorded, number)
        written, piled = recorded.claimed.penalties, pile_points(game, recorded.piles)
        # Whether points or piles are given, which shows that the round was played to its end.
        self.has_final_points = bool(written or piled)
        # The players who used a choice that gives points back.
        self.got_points_back = {
            choice.player
            for turn in (recorded.turns if game.rulebook.lowers_points else ())
            for choice in filter(game.rulebook.lowers_points, turn.choices)
        }
        # The worth of each pile that may rightly differ from its owner's points.
        self.doubted_piles = {
            player: points
            for player, points in piled.items()
            if not trust_piles or game.rulebook.hand_weight or player in self.got_points_back
        }
        piled = {
            player: points for player, points in piled.items() if player not in self.doubted_piles
        }
        # Our best evidence of each player's points: a pile counts for more than a written number.
        self.evidence = {**written, **piled}
        # What the players carried into their totals: there, the written number counts.
        self.believed = {**piled, **written}
        sources = (written, "/claimed/penalties"), (piled, "/piles")
        self.claims = [
            Claim(player, points[player], self.at + path + pointer(player))
            for player in self.players
            for points, path in sources
            if player in points
        ]

    def can_check_points_of(self, turn: RecordedTurn) -> bool:
        """Return whether the record holds everything that this turn's points depend on."""
        rulebook, recorded = self.game.rulebook, self.recorded
        if recorded.turns_played and rulebook.extras and not rulebook.extras.is_whole(self.start):
            return False
        may_end_it = turn is recorded.turns[-1] and rulebook.hand_weight
        return not (may_end_it and len(recorded.hands) < len(self.players))

    def turn_at(self, index: int) -> tuple[str, int]:
        """Return the pointer to a recorded turn, and its number in the round."""
        return self.at + pointer("turns", index), self.recorded.turns_played + index + 1

    def broken_rules(self, faults: Iterable[Fault], turn: int | None = None) -> Sequence[Finding]:
        """Turn faults that point into this round into findings that point into the record."""
        faults = naming_absent_players(faults, self.recorded.absent)
        return broken_rules(within(self.at, faults), self.number, turn)

    def by_name(self, seats: Iterable[int | None]) -> dict[str, int | None]:
        """Convert values in seat order to a mapping by player."""
        return dict(zip(self.players, seats, strict=True))

    def least(self, branches: Branches) -> dict[str, int]:
        """Return each player's lowest points in any of these branches."""
        return dict(zip(self.players, map(min, zip(*branches, strict=True)), strict=False))

    def nobody_to_blame(self) -> Finding:
        """Report that no branch gives this round's claimed points."""
        at = self.at + ("/claimed/penalties" if self.recorded.claimed.penalties else "/piles")
        return wording.no_branch_gives_points(at, self.number, None, self.evidence)

    def choice_unknown(self, turns_known: int, *, hit_work_limit: bool) -> Finding:
        """Warn that the round is not known beyond its first `turns_known` recorded turns."""
        at, turn = self.turn_at(turns_known)
        return wording.choice_unknown(at, self.number, turn, hit_work_limit)
