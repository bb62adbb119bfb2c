"""Checking the totals and winners that the players wrote down."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from referee.engine.faults import pointer
from referee.engine.seating import stranger_faults, unknown_player
from referee.scoring.report import Finding, Points, broken_rules
from referee.text.phrases import Phrase, listing, plural, say, sentences


@dataclass(frozen=True)
class FinalClaim:
    """The totals and winners that the players wrote down at the end of a game."""

    scores: Mapping[str, int] = field(default_factory=dict)
    winners: Sequence[str] | None = None


def known(points: Points) -> dict[str, int]:
    """Return the points without those that are None."""
    return {player: value for player, value in points.items() if value is not None}


def true_points_allowed(written: int, miscounted: int) -> tuple[int, int]:
    """Return the two true values for which the `written` number is not a new mistake.

    Either it is right, or it is off by exactly the miscount that has already been reported.
    """
    return written, written - miscounted


def missing_scores(points: Points, number: int, at: str) -> list[Finding]:
    """Warn of each player whose points in round `number` are not known."""
    return [
        Finding(
            code="missing_score",
            severity="warning",
            pointer=at,
            round=number,
            player=player,
            message=say(
                "{player}'s points for round {round} are not known.", player=player, round=number
            ),
        )
        for player, value in points.items()
        if value is None
    ]


def swapped_with(player: str, claimed: Mapping[str, int], true: Points) -> str | None:
    """Return the player whose claimed points seem swapped with this player's, or None."""
    for other, value in claimed.items():
        if other != player and value == true[player] and claimed[player] == true[other]:
            return other
    return None


def final_stranger_findings(
    claim: FinalClaim, players: Sequence[str], scores_at: str
) -> list[Finding]:
    """Report each name among the claimed totals and winners that is not a player's."""
    return broken_rules(
        [
            *stranger_faults(claim.scores, players, *scores_at.split("/")[1:]),
            *(
                unknown_player(name, players, "claimed", "winners", index)
                for index, name in enumerate(claim.winners or ())
                if name not in players
            ),
        ]
    )


def wrong_scores(
    claimed: Mapping[str, int], true: Points, excused: Iterable[Points], at: str
) -> Iterator[Finding]:
    """Report each claimed total that differs from the true one.

    `excused` are the totals that follow from mistakes already reported. A claim that matches one of
    them is not reported again.
    """
    excuses = list(excused)
    claimed = {player: claimed[player] for player in true if player in claimed}
    for player, total in claimed.items():
        if true[player] is None or any(total == sheet[player] for sheet in [true, *excuses]):
            continue
        other = swapped_with(player, claimed, true)
        hint = say("The totals of {one} and {other} are swapped.", one=player, other=other)
        yield Finding(
            code="wrong_score",
            pointer=at + pointer(player),
            player=player,
            expected=true[player],
            actual=total,
            likely_cause="scores_swapped" if other else None,
            message=sentences(wrong_total(player, total, true[player]), hint if other else None),
        )


def wrong_total(player: str, written: int, true: int | None) -> Phrase:
    return say(
        "{player}'s total is written as {written}, but it is {true}.",
        player=player,
        written=written,
        true=true,
    )


def wrong_winner(
    claimed: Sequence[str] | None, true: Sequence[str], excused: Iterable[Sequence[str]] = ()
) -> Iterator[Finding]:
    """Report the claimed winners unless they are the true ones, or one of the `excused` lists."""
    if claimed is None or any(set(claimed) == set(names) for names in [true, *excused]):
        return
    yield Finding(
        code="wrong_winner",
        pointer="/claimed/winners",
        expected=true,
        actual=claimed,
        message=_wrong_win(claimed, true),
    )


def _wrong_win(claimed: Sequence[str], true: Sequence[str]) -> Phrase:
    if not true:
        return say(
            "The winner is written as {named}, but the game is not over yet.",
            named=listing(claimed),
        )
    if not claimed:
        return plural(
            "No winner is written, but {winners} has won.",
            "No winner is written, but {winners} have won.",
            len(true),
            winners=listing(true),
        )
    return plural(
        "The winner is written as {named}, but it should be {winners}.",
        "The winner is written as {named}, but {winners} share the win.",
        len(true),
        named=listing(claimed),
        winners=listing(true),
    )
