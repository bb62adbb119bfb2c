"""The one answer to every check of a physical game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from referee.engine.faults import Fault
from referee.engine.standings import Standing
from referee.engine.state import Marker
from referee.lazy import lazy_if_many
from referee.pace import give_way

MOST_ROUNDS = 100
# Only a round of open length can have more than twenty.
MOST_TURNS = 1_000

Points = Mapping[str, int | None]
Verdict = Literal["consistent", "inconsistent", "undetermined"]


@dataclass(kw_only=True)
class Finding:
    """A fault with its place in the game: what the rules give, and what was written."""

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
    return list(_as_findings(faults, round_number, turn))


def many_broken_rules(
    faults: Callable[[], Iterable[Fault]], round_number: int, turn: int | None = None
) -> Sequence[Finding]:
    """Where there can be one for every two bytes of a request. `faults` may be called again."""
    return lazy_if_many(lambda: _as_findings(faults(), round_number, turn))


def _as_findings(
    faults: Iterable[Fault], round_number: int | None, turn: int | None
) -> Iterator[Finding]:
    for fault in faults:
        give_way()
        yield Finding(
            code=fault.code,
            pointer=fault.pointer,
            round=round_number,
            turn=turn,
            player=fault.player,
            message=fault.message,
        )


def errors(findings: Iterable[Finding]) -> Iterator[Finding]:
    return (finding for finding in findings if finding.severity == "error")


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(errors(findings))


def verdict(findings: Iterable[Finding], scores: object | None) -> Verdict:
    if has_errors(findings):
        return "inconsistent"
    return "undetermined" if scores is None else "consistent"


@dataclass
class RoundScore:
    """One line of the score sheet. A round played after the end is not `counted`."""

    round: int
    penalties: Points
    running: Points
    counted: bool = True
    starting_marker: Marker | None = None
    turns: Sequence[object] = ()
    complete: bool | None = True


@dataclass
class AsWritten:
    """The game with every round taken at its word, however doubtful."""

    rounds: Sequence[RoundScore]
    scores: Mapping[str, int] | None
    standings: Sequence[Standing] | None
    game_over: bool | None
    ended_after_round: int | None
    winners: Sequence[str] | None


@dataclass(kw_only=True)
class Report:
    """Everything after `rules` is by the rules, not by the claims, and None where unknown."""

    verdict: Verdict
    findings: Sequence[Finding]
    rules: object
    players: Sequence[str]
    # What ends this game: a total, or else a round.
    target: int | None = None
    last_round: int | None = None
    rounds: Sequence[RoundScore] = ()
    scores: Mapping[str, int] | None = None
    standings: Sequence[Standing] | None = None
    game_over: bool | None = None
    ended_after_round: int | None = None
    winners: Sequence[str] | None = None
    as_written: AsWritten | None = None


def as_written(told: Report) -> AsWritten:
    """From the report on a game in which nothing was doubted."""
    return AsWritten(
        told.rounds,
        told.scores,
        told.standings,
        told.game_over,
        told.ended_after_round,
        told.winners,
    )


def unplayable(faults: Iterable[Fault], rules: object, players: Sequence[str]) -> Report:
    """The report on a game that could not even be set up."""
    findings = broken_rules(faults)
    return Report(verdict="inconsistent", findings=findings, rules=rules, players=players)
