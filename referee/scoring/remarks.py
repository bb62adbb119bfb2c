"""Words the findings about a score sheet so that they quote its numbers as they were written."""

from collections.abc import Sequence

from referee.scoring.report import Finding, Report
from referee.text.phrases import Phrase, plural, say, sentences


def reading(report: Report, notation: str, target: int) -> Phrase:
    """Say in which notation a sheet was read, and over how many rounds."""
    rounds = len(report.rounds)
    if not rounds and report.scores is not None and not any(report.scores.values()):
        return say("Read as a sheet with no points on it yet.")
    if notation != "countdown" and not rounds:
        return say("Read as final totals, without rounds.")
    if not rounds:
        return say("Read as the points left of {target} at the end, without rounds.", target=target)
    if notation == "countdown":
        return plural(
            "Read as a countdown from {target} over {count} round.",
            "Read as a countdown from {target} over {count} rounds.",
            rounds,
            target=target,
        )
    if notation == "running":
        return plural(
            "Read as running totals over {count} round.",
            "Read as running totals over {count} rounds.",
            rounds,
        )
    return plural(
        "Read as the points taken in {count} round.",
        "Read as the points taken in each of {count} rounds.",
        rounds,
    )


def junior_reading(*, most_wins: bool) -> Phrase:
    if most_wins:
        return say("Read as the cards taken in Junior, where whoever has the most wins.")
    return say("Read as the cards taken in Junior, where whoever has the fewest wins.")


def wrong_direction(
    player: str, number: int, before: int, after: int | None, *, down: bool
) -> Phrase:
    """Say that a running total fell, or with `down` that a countdown rose."""
    facts = {"player": player, "round": number, "before": before, "after": after}
    if down:
        return say(
            "{player}'s points left rise from {before} to {after} in round {round}, "
            "but nobody wins points back.",
            **facts,
        )
    return say(
        "{player}'s running total falls from {before} to {after} in round {round}, but nobody can "
        "score fewer than 0 points.",
        **facts,
    )


def quote_countdown(finding: Finding, written: int, target: int) -> None:
    """Reword a finding about a total so that it quotes the number `written` on a countdown.

    The ledger only sees points taken, which the reader would not find on the sheet.
    """
    facts = {"player": finding.player, "written": written}
    if finding.code == "impossible_score" and written > target:
        finding.message = say(
            "{player} is left with {written}, but the countdown starts at {target}.",
            target=target,
            **facts,
        )
    elif finding.code != "wrong_score":
        return
    elif isinstance(taken := finding.expected, int):
        finding.message = say(
            "{player}'s total is written as {written}, but it should be {taken}, or {left} when "
            "counting down.",
            taken=taken,
            left=target - taken,
            **facts,
        )
    else:
        finding.message = say(
            "{player}'s total is written as {written}, but the rounds do not add up to that.",
            **facts,
        )
    finding.actual = written


def explain_blank(finding: Finding, cells: Sequence[int | None], to_take: int | None) -> None:
    """Extend a finding about a blank with the points that must be missing, if they are known.

    `cells` are the player's points by round, and `to_take` is what they should add up to. The blank
    itself is never filled in.
    """
    hint = None
    if to_take is not None:
        rest = to_take - sum(filter(None, cells))
        if rest == 0 or (rest > 0 and cells.count(None) == 1):
            finding.expected = rest
            hint = say("For the total to be right, they must be {points}.", points=rest)
        elif rest > 0:
            hint = say(
                "For the total to be right, the blanks must add up to {points}.", points=rest
            )
    none = say("A blank does not count as 0. Write 0 for no points.")
    finding.message = sentences(finding.message, hint, none)
