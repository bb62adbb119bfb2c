"""What the audit has found out about one round."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from referee.audit.rounds.replay import Replay
from referee.audit.rounds.round import Round
from referee.audit.search.branches import Score, agreed
from referee.audit.search.frontier import Branches
from referee.audit.search.replay_trace import ReplayedTurn
from referee.scoring.claims import known
from referee.scoring.ledger import RoundEntry
from referee.scoring.report import Finding, Points


@dataclass
class RoundAudit:
    """One round's findings, and what is known of its points.

    The points come from the replayed turns, or are accepted as written, or else are unknown.
    """

    round: Round
    findings: Sequence[Finding]
    # None if no turn could be replayed.
    replay: Replay | None = None
    # The branches that fit everything checked so far.
    branches: Branches = field(default_factory=dict)
    # Whether the points come from the branches.
    from_turns: bool = False
    # Otherwise the points as they were written, if nothing speaks against them.
    accepted: Points | None = None

    def add_findings(self, findings: Sequence[Finding]) -> None:
        self.findings = [*self.findings, *findings]

    @property
    def is_ambiguous(self) -> bool:
        """Whether the unrecorded choices still allow more than one score."""
        return self.from_turns and len(self.branches) > 1

    def at_least(self) -> dict[str, int]:
        """Return the least that each player can have taken, as far as anything is known."""
        if not self.from_turns and self.accepted is None:
            return {}
        accepted = known(self.accepted or {})
        if self.round.game.rulebook.lowers_points and not self.from_turns:
            return accepted  # The turns that were not recorded may have given points back.
        return {**self.round.least(self.branches), **accepted}

    def possible_scores(self) -> Sequence[Score]:
        """List the scores that the round can have given. Empty if anybody's points are unknown."""
        if self.from_turns:
            return list(self.branches)
        points = known(self.accepted or {})
        return [tuple(points.values())] if len(points) == len(self.round.players) else []

    def narrow(self, scores: Iterable[Score]) -> None:
        """Keep only the branches that give these scores."""
        if self.from_turns:
            self.branches = {score: self.branches[score] for score in scores}

    def certain_turns(self) -> Sequence[ReplayedTurn[int]]:
        """Return the replayed turns, up to the first in which the branches differ."""
        return self.replay.trace(self.branches).turns(only_certain=True) if self.replay else ()

    @property
    def complete(self) -> bool | None:
        """Whether the round was played to its end, or None if the record does not tell."""
        game, recorded = self.round.game, self.round.recorded
        if self.round.has_final_points or not self.round.is_last:
            return True
        ends: set[bool | None] = set()
        if recorded.rows and not game.rulebook.round_end:
            ends = {game.is_played_out(recorded.turns_played + len(recorded.turns))}
        elif self.replay and self.replay.turns_done == len(recorded.turns):
            ends = set(map(game.round_is_over, self.replay.search.frontier))
        if ends == {True} or (ends == {False} and not recorded.turns_played):
            return ends.pop()
        return None

    def entry(self, *, with_turns: bool = True) -> RoundEntry:
        """Return the round as the ledger needs it.

        `with_turns` adds the replayed turns, and for an ambiguous round a warning at the turn where
        its branches part. Leaving that out is much quicker.
        """
        points: Points = self.accepted or dict.fromkeys(self.round.players)
        if self.from_turns:
            points = self.round.by_name(agreed(self.branches))
        findings = self.findings
        turns: Sequence[ReplayedTurn[int]] = ()
        if with_turns and self.replay:
            trace = self.replay.trace(self.branches)
            # With the points unknown, showing one branch of several would be a guess.
            turns = trace.turns(only_certain=None in points.values())
            if self.is_ambiguous:
                unknown = self.round.choice_unknown(trace.count_certain(), hit_work_limit=False)
                findings = [*findings, unknown]
        miscounted = self.replay.miscounted if self.replay else {}
        believed = {
            player: value + miscounted.get(player, 0) for player, value in known(points).items()
        }
        return RoundEntry(
            at=self.round.at,
            points=points,
            findings=findings,
            complete=self.complete,
            at_least=self.at_least(),
            believed={**believed, **self.round.believed},
            starting_marker=self.round.start.marker if self.replay else None,
            turns=turns,
        )
