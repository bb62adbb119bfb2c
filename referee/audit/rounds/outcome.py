"""What the audit makes of one round."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from referee.audit.rounds.replay import Replay
from referee.audit.rounds.round import Round
from referee.audit.search.branches import Score, agreed
from referee.audit.search.frontier import Lines
from referee.audit.search.replay_trace import ReplayedTurn
from referee.scoring.claims import known
from referee.scoring.ledger import RoundEntry
from referee.scoring.report import Finding, Points


@dataclass
class RoundAudit:
    """A round's points `follow` from its lines, or are `accepted` as written, or are unknown."""

    round: Round
    findings: Sequence[Finding]
    replay: Replay | None = None
    lines: Lines = field(default_factory=dict)
    follow: bool = False
    accepted: Points | None = None

    def note(self, findings: Sequence[Finding]) -> None:
        self.findings = [*self.findings, *findings]

    @property
    def is_open(self) -> bool:
        return self.follow and len(self.lines) > 1

    def at_least(self) -> dict[str, int]:
        if not self.follow and self.accepted is None:
            return {}
        may_fall = self.round.game.rulebook.lowers_points and not self.follow
        return {**({} if may_fall else self.round.least(self.lines)), **known(self.accepted or {})}

    def possible_scores(self) -> Sequence[Score]:
        if self.follow:
            return list(self.lines)
        points = known(self.accepted or {})
        return [tuple(points.values())] if len(points) == len(self.round.players) else []

    def narrow(self, scores: Iterable[Score]) -> None:
        if self.follow:
            self.lines = {score: self.lines[score] for score in scores}

    def certain_turns(self) -> Sequence[ReplayedTurn[int]]:
        return self.replay.trail(self.lines).turns(only_certain=True) if self.replay else ()

    @property
    def complete(self) -> bool | None:
        """Whether the round was played to its end, or None if the record does not tell."""
        game, recorded = self.round.game, self.round.recorded
        if self.round.is_closed or not self.round.is_last:
            return True
        ends: set[bool | None] = set()
        if recorded.rows and not game.rulebook.round_end:
            ends = {game.is_played_out(recorded.turns_played + len(recorded.turns))}
        elif self.replay and self.replay.turns_done == len(recorded.turns):
            ends = set(map(game.round_is_over, self.replay.search.frontier))
        if ends == {True} or (ends == {False} and not recorded.turns_played):
            return ends.pop()
        return None

    def result(self, *, with_turns: bool = True) -> RoundEntry:
        """`with_turns` also warns of the turn at which an open round's lines part."""
        points: Points = self.accepted or dict.fromkeys(self.round.players)
        if self.follow:
            points = self.round.by_name(agreed(self.lines))
        findings = self.findings
        turns: Sequence[ReplayedTurn[int]] = ()
        if with_turns and self.replay:
            trail = self.replay.trail(self.lines)
            # With the points unknown, showing one line of several would be a guess.
            turns = trail.turns(only_certain=None in points.values())
            if self.is_open:
                unknown = self.round.choice_unknown(trail.count_certain(), out_of_work=False)
                findings = [*findings, unknown]
        off = self.replay.miscounted if self.replay else {}
        believed = {player: value + off.get(player, 0) for player, value in known(points).items()}
        return RoundEntry(
            at=self.round.at,
            points=points,
            findings=findings,
            complete=self.complete,
            at_least=self.at_least(),
            believed={**believed, **self.round.went_by},
            starting_marker=self.round.start.marker if self.replay else None,
            turns=turns,
        )
