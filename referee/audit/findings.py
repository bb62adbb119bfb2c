"""The words of an audit's findings."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.audit.ways import SEARCH_LIMIT
from referee.engine.state import Rows
from referee.engine.words import count, listing
from referee.scoring.report import Finding


class Slip(NamedTuple):
    cause: str
    words: str


def add_cause(finding: Finding, slip: Slip | None) -> None:
    if slip:
        finding.likely_cause = slip.cause
        finding.message += f" {slip.words}"


def _when(round_number: int, turn: int | None) -> str:
    return f"round {round_number}" if turn is None else f"turn {turn} of round {round_number}"


def wrong_rows(
    at: str, round_number: int, turn: int, expected: Rows | None, actual: Rows
) -> Finding:
    message = f"No choice of rows gives the table written after {_when(round_number, turn)}."
    if expected is not None:
        fixes = (
            f"row {number} should read {' '.join(map(str, row))}"
            for number, (row, claimed) in enumerate(zip(expected, actual, strict=True), 1)
            if tuple(row) != tuple(claimed)
        )
        message = f"After {_when(round_number, turn)}, {listing(fixes)}."
    return Finding(
        code="wrong_rows",
        pointer=at + "/claimed/rows",
        round=round_number,
        turn=turn,
        expected=expected,
        actual=actual,
        message=message,
    )


def wrong_penalty(
    at: str,
    round_number: int,
    turn: int | None,
    player: str,
    expected: int,
    actual: int,
    source: str = "the rules give",
) -> Finding:
    return Finding(
        code="wrong_penalty",
        pointer=at,
        round=round_number,
        turn=turn,
        player=player,
        expected=expected,
        actual=actual,
        message=(
            f"{player} has {count(actual, 'point')} for {_when(round_number, turn)}, "
            f"but {source} {expected}."
        ),
    )


def no_way_gives(
    at: str, round_number: int, turn: int | None, claimed: Mapping[str, int]
) -> Finding:
    return Finding(
        code="wrong_penalty",
        pointer=at,
        round=round_number,
        turn=turn,
        actual=claimed,
        message=(
            f"No way of filling in the unrecorded choices gives the points written for "
            f"{_when(round_number, turn)}, so nobody in particular can be blamed."
        ),
    )


def no_way_ends(code: str, field: str, actual: object) -> Finding:
    message = f"No way of filling in the unrecorded choices gives the {field} that are written."
    return Finding(code=code, pointer=f"/claimed/{field}", actual=actual, message=message)


def choice_unknown(at: str, round_number: int, turn: int | None, out_of_work: bool) -> Finding:
    cause = (
        f"leave more than the {SEARCH_LIMIT:,} turns that an audit tries"
        if out_of_work
        else "allow different scores"
    )
    return Finding(
        code="choice_unknown",
        severity="warning",
        pointer=at,
        round=round_number,
        turn=turn,
        message=(
            f"The choices that are not recorded in round {round_number} {cause}; "
            "add some of them, a table, or the round's points."
        ),
    )
