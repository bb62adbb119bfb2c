"""The report that every check of a physical game gives, and its findings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import floor
from typing import Literal, cast

from referee.engine.faults import Fault
from referee.engine.result import Result, Standing
from referee.engine.state import Marker
from referee.text.phrases import plural

MAX_ROUNDS = 100
# Turns in a round. Only variants in which hands can grow come anywhere near this.
MAX_TURNS = 1_000
# A 1 MiB record can break 200,000 rules, and nobody reads that far.
MAX_FINDINGS = 1_000
_TOO_MANY = "too_many_findings"

# Points by player, with None where they are not known.
Points = Mapping[str, int | None]
Verdict = Literal["consistent", "inconsistent", "undetermined"]


@dataclass(kw_only=True)
class Finding:
    """Something that is wrong or unknown in a game, and where.

    `expected` is what the rules give, and `actual` is what was written.
    """

    code: str
    severity: Literal["error", "warning"] = "error"
    pointer: str | None
    round: int | None = None
    turn: int | None = None
    player: str | None = None
    expected: object = None
    actual: object = None
    likely_cause: str | None = None
    message: str
    # Where it stands in a file that is not JSON.
    line: int | None = None
    column: int | None = None


def broken_rules(
    faults: Iterable[Fault], round_number: int | None = None, turn: int | None = None
) -> list[Finding]:
    """Turn faults into findings about that round and turn."""
    return [
        Finding(
            code=fault.code,
            pointer=fault.pointer,
            round=round_number,
            turn=turn,
            player=fault.player,
            message=fault.message,
        )
        for fault in faults
    ]


def truncated(findings: Sequence[Finding], limit: int = MAX_FINDINGS) -> list[Finding]:
    """Keep the first `limit` findings, and sum up the rest in one `too_many_findings`.

    That finding is an error if any of the rest is, so the verdict does not change. A list that was
    truncated before can be truncated again.
    """
    listed = [finding for finding in findings if finding.code != _TOO_MANY]
    rest = listed[limit:] + [finding for finding in findings if finding.code == _TOO_MANY]
    if not rest:
        return listed
    count = _count(rest)
    summary = Finding(
        code=_TOO_MANY,
        severity="error" if has_errors(rest) else "warning",
        pointer=None,
        actual=count,
        message=plural(
            "{count} more finding is not listed.", "{count} more findings are not listed.", count
        ),
    )
    return [*listed[:limit], summary]


def _count(findings: Iterable[Finding]) -> int:
    """Count findings, including those that a `too_many_findings` stands for."""
    return sum(cast(int, one.actual) if one.code == _TOO_MANY else 1 for one in findings)


def errors(findings: Iterable[Finding]) -> Iterator[Finding]:
    return (finding for finding in findings if finding.severity == "error")


def error_count(findings: Iterable[Finding]) -> int:
    return _count(errors(findings))


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(errors(findings))


def verdict(findings: Iterable[Finding], scores: object | None) -> Verdict:
    """Return the verdict for these findings. `scores` is None if they are not all known."""
    if has_errors(findings):
        return "inconsistent"
    return "undetermined" if scores is None else "consistent"


@dataclass
class RoundScore:
    """One round in a report. A round that was played after the end is not `counted`."""

    round: int
    penalties: Points
    # The totals after this round.
    running: Points
    counted: bool = True
    starting_marker: Marker | None = None
    turns: Sequence[object] = ()
    # False while the round is being played, and None if the record does not tell.
    complete: bool | None = True
    # Those who did not play this round. They are in `running`, but not in `penalties`.
    absent: Sequence[str] = ()


@dataclass
class NewcomerTotals:
    """Fair starting totals for a player who joins the game now."""

    last_place: int
    # Of those who are still playing, to the nearest point.
    average: int


@dataclass
class AsWritten:
    """The game as it comes out if every round's points are believed as they were written."""

    rounds: Sequence[RoundScore]
    scores: Mapping[str, int] | None
    standings: Sequence[Standing] | None
    game_over: bool | None
    ended_after_round: int | None
    winners: Sequence[str] | None
    left: Sequence[str] = ()
    newcomer_totals: NewcomerTotals | None = None


@dataclass(kw_only=True)
class Report:
    """The check of a physical game: a verdict, what was found wrong, and the result.

    The verdict is "consistent", "inconsistent" if any finding is an error, or "undetermined" if
    there is too little to work out the scores. Scores and winners are those that the rules give,
    whatever the players claimed, and are None where they cannot be known.

    >>> from referee import audit_game
    >>> rounds = [{"claimed": {"penalties": {"Ann": 66, "Bob": 9}}}]
    >>> report = audit_game({"format": 1, "players": ["Ann", "Bob"], "rounds": rounds})
    >>> report.verdict, report.scores, report.winners
    ('consistent', {'Ann': 66, 'Bob': 9}, ['Bob'])
    """

    verdict: Verdict
    findings: Sequence[Finding]
    rules: object
    players: Sequence[str]
    # The total or the round at which this game ends. At most one of the two is set.
    target: int | None = None
    last_round: int | None = None
    rounds: Sequence[RoundScore] = ()
    scores: Mapping[str, int] | None = None
    standings: Sequence[Standing] | None = None
    game_over: bool | None = None
    ended_after_round: int | None = None
    winners: Sequence[str] | None = None
    as_written: AsWritten | None = None
    # The starting totals that were given.
    scores_before: Mapping[str, int] = field(default_factory=dict)
    # Those who did not play the last counted round. They have a score, but no place.
    left: Sequence[str] = ()
    newcomer_totals: NewcomerTotals | None = None

    def __post_init__(self) -> None:
        self.findings = truncated(self.findings)


def with_result(report: Report, scores: Mapping[str, int], result: Result) -> Report:
    """Return a copy of the report with these totals and the result that they give."""
    return replace(
        report,
        scores=scores,
        standings=result.standings,
        game_over=result.over,
        winners=result.winners,
        newcomer_totals=_newcomer_totals(result.standings),
    )


def _newcomer_totals(standings: Sequence[Standing]) -> NewcomerTotals | None:
    if not standings:
        return None
    mean = sum(standing.score for standing in standings) / len(standings)
    # Halves go up, as people round them; `round` would go to the even number.
    return NewcomerTotals(last_place=standings[-1].score, average=floor(mean + 0.5))


def as_written(report: Report) -> AsWritten:
    """Copy the rounds and the result from a report that took every written number as true."""
    return AsWritten(
        report.rounds,
        report.scores,
        report.standings,
        report.game_over,
        report.ended_after_round,
        report.winners,
        report.left,
        report.newcomer_totals,
    )


def unplayable(faults: Iterable[Fault], rules: object, players: Sequence[str]) -> Report:
    """Return the report on a game whose rules or players are so wrong that nothing is checked."""
    findings = broken_rules(faults)
    return Report(verdict="inconsistent", findings=findings, rules=rules, players=players)
