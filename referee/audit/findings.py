"""Building and wording an audit's findings."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from referee.engine.state import Rows
from referee.scoring.report import Finding
from referee.text.phrases import Phrase, joined, plural, say, sentences


class Cause(NamedTuple):
    """A likely mistake: its code for `likely_cause`, and a sentence that explains it."""

    code: str
    explanation: Phrase


def add_cause(finding: Finding, cause: Cause | None) -> None:
    """Add a likely cause to a finding, if there is one."""
    if cause:
        finding.likely_cause = cause.code
        finding.message = sentences(finding.message, cause.explanation)


def wrong_rows(at: str, round: int, turn: int, expected: Rows | None, actual: Rows) -> Finding:
    """Report a wrong table. `expected` is None if the choices allow several right ones."""
    when = {"round": round, "turn": turn}
    if expected is None:
        message = say(
            "Whichever rows were chosen, the table cannot have been as written after turn {turn} "
            "of round {round}.",
            **when,
        )
    else:
        wrong = say("The table written after turn {turn} of round {round} is wrong.", **when)
        message = sentences(wrong, *_corrections(expected, actual))
    return Finding(
        code="wrong_rows",
        pointer=at + "/claimed/rows",
        round=round,
        turn=turn,
        expected=expected,
        actual=actual,
        message=message,
    )


def _corrections(expected: Rows, actual: Rows) -> Iterator[Phrase]:
    """Say how each wrong row should read."""
    for number, (row, claimed) in enumerate(zip_longest(expected, actual, fillvalue=()), 1):
        if not row:
            yield say("There should be no row {row}.", row=number)
        elif tuple(row) != tuple(claimed):
            yield say("Row {row} should read {cards}.", row=number, cards=joined(" ", row))


def wrong_penalty(
    at: str,
    round: int,
    turn: int | None,
    player: str,
    expected: int | None,
    actual: int,
    truth: Phrase | None = None,
) -> Finding:
    """Report a player's wrong points for a turn, or for the whole round if `turn` is None.

    `truth` replaces the usual last sentence, "The rules give ...".
    """
    return Finding(
        code="wrong_penalty",
        pointer=at,
        round=round,
        turn=turn,
        player=player,
        expected=expected,
        actual=actual,
        message=_miscount(round, turn, player, expected, actual, truth),
    )


def _miscount(
    round: int,
    turn: int | None,
    player: str,
    expected: int | None,
    actual: int,
    truth: Phrase | None,
) -> Phrase:
    """Say which points were written for a player, and what they should be."""
    if turn is None:
        written = plural(
            "{player} has {count} point for round {round}.",
            "{player} has {count} points for round {round}.",
            actual,
            player=player,
            round=round,
        )
    else:
        written = plural(
            "{player} has {count} point for turn {turn} of round {round}.",
            "{player} has {count} points for turn {turn} of round {round}.",
            actual,
            player=player,
            round=round,
            turn=turn,
        )
    return sentences(written, truth or say("By the rules, it should be {points}.", points=expected))


def likely_penalty(
    at: str,
    round: int,
    turn: int | None,
    player: str,
    likely: int | None,
    actual: int,
    cause: Cause,
) -> Finding:
    """Report points that fit no branch, and that one mistake would explain.

    `likely` is what the points would be without that mistake, if that is certain.
    """
    fits = (
        say("Whichever rows were chosen, that does not fit with the other points.")
        if likely is None
        else say(
            "Whichever rows were chosen, that does not fit with the other points, but {points} "
            "would.",
            points=likely,
        )
    )
    finding = wrong_penalty(at, round, turn, player, likely, actual, fits)
    add_cause(finding, cause)
    return finding


def no_branch_gives_points(
    at: str, round: int, turn: int | None, claimed: Mapping[str, int]
) -> Finding:
    """Report points that fit no branch, where no single player can be blamed."""
    if turn is None:
        misfit = say(
            "Whatever choices the players made, the points written for round {round} cannot all "
            "be right.",
            round=round,
        )
    else:
        misfit = say(
            "Whatever choices the players made, the points written for turn {turn} of round "
            "{round} cannot all be right.",
            round=round,
            turn=turn,
        )
    message = sentences(misfit, say("The referee cannot tell whose points are wrong."))
    return Finding(
        code="wrong_penalty", pointer=at, round=round, turn=turn, actual=claimed, message=message
    )


def no_branch_gives_totals(claimed: Mapping[str, int]) -> Finding:
    message = say("Whatever choices the players made, the written totals cannot all be right.")
    return Finding(code="wrong_score", pointer="/claimed/scores", actual=claimed, message=message)


def no_branch_gives_winner(claimed: Sequence[str] | None) -> Finding:
    message = say("Whatever choices the players made, the written winner cannot be right.")
    return Finding(code="wrong_winner", pointer="/claimed/winners", actual=claimed, message=message)


def choice_unknown(at: str, round: int, turn: int | None, hit_work_limit: bool) -> Finding:
    """Warn that the unrecorded choices leave a round's points unknown."""
    if hit_work_limit:
        cause = say(
            "Some choices in round {round} are not recorded, and there are too many possibilities "
            "for the referee to try.",
            round=round,
        )
    else:
        cause = say(
            "Some choices in round {round} are not recorded, and the scores depend on them.",
            round=round,
        )
    return Finding(
        code="choice_unknown",
        severity="warning",
        pointer=at,
        round=round,
        turn=turn,
        message=sentences(
            cause, say("Add some of those choices, the rows after a turn, or the round's points.")
        ),
    )
