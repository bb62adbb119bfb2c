"""One round of a record, with what it claims."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.audit import findings as found
from referee.audit.record import Record, RecordedTurn
from referee.audit.rounds import checks
from referee.audit.search.frontier import Lines
from referee.engine.faults import Fault, Refusal, pointer, within
from referee.engine.game import Game
from referee.scoring.absence import game_of_round, naming_absent_players, present
from referee.scoring.piles import pile_points
from referee.scoring.report import Finding, broken_rules


class Claim(NamedTuple):
    """A player's points for the round, as written or as their pile adds up, and where."""

    player: str
    points: int
    at: str


class Round:
    """A recorded round in its place in the record."""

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
        self.start = checks.start_of(game, self.players, recorded, number)
        written, piled = recorded.claimed.penalties, pile_points(game, recorded.piles)
        # Whether anything was written down that only its end can give.
        self.is_closed = bool(written or piled)
        self.got_points_back = {
            choice.player
            for turn in (recorded.turns if game.rulebook.lowers_points else ())
            for choice in filter(game.rulebook.lowers_points, turn.choices)
        }
        # The piles that need not show their owners' points.
        self.doubted = {
            player: points
            for player, points in piled.items()
            if not trust_piles or game.rulebook.hand_weight or player in self.got_points_back
        }
        piled = {player: points for player, points in piled.items() if player not in self.doubted}
        # A pile is better evidence than a number, but the number is what the players went by.
        self.evidence = {**written, **piled}
        self.went_by = {**piled, **written}
        sources = (written, "/claimed/penalties"), (piled, "/piles")
        self.claims = [
            Claim(player, points[player], self.at + path + pointer(player))
            for player in self.players
            for points, path in sources
            if player in points
        ]

    def tells_points_of(self, turn: RecordedTurn) -> bool:
        """Whether the record holds all that the turn's points depend on."""
        rulebook, recorded = self.game.rulebook, self.recorded
        if recorded.turns_played and rulebook.extras and not rulebook.extras.is_whole(self.start):
            return False
        may_end_it = turn is recorded.turns[-1] and rulebook.hand_weight
        return not (may_end_it and len(recorded.hands) < len(self.players))

    def turn_at(self, index: int) -> tuple[str, int]:
        """The pointer to a recorded turn, and its number in the round."""
        return self.at + pointer("turns", index), self.recorded.turns_played + index + 1

    def broken_rules(self, faults: Iterable[Fault], turn: int | None = None) -> Sequence[Finding]:
        faults = naming_absent_players(faults, self.recorded.absent)
        return broken_rules(within(self.at, faults), self.number, turn)

    def by_name(self, seats: Iterable[int | None]) -> dict[str, int | None]:
        return dict(zip(self.players, seats, strict=True))

    def least(self, lines: Lines) -> dict[str, int]:
        return dict(zip(self.players, map(min, zip(*lines, strict=True)), strict=False))

    def nobody_to_blame(self) -> Finding:
        at = self.at + ("/claimed/penalties" if self.recorded.claimed.penalties else "/piles")
        return found.no_way_gives(at, self.number, None, self.evidence)

    def choice_unknown(self, turns_known: int, *, out_of_work: bool) -> Finding:
        at, turn = self.turn_at(turns_known)
        return found.choice_unknown(at, self.number, turn, out_of_work)
