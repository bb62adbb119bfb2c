"""Naming the human slip behind wrong points."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from referee.audit.findings import Slip
from referee.audit.search.branches import Score
from referee.audit.search.replay_trace import ReplayTrace
from referee.engine.events import Event, Took
from referee.engine.game import Game
from referee.narration.steps import by_step
from referee.scoring.claims import swapped_with
from referee.scoring.report import Points
from referee.text.phrases import say


class RowTaken(NamedTuple):
    player: str
    card: int
    # Without what was kept in hand.
    pile: Sequence[int]


def takes_in(events: Iterable[Event]) -> Iterator[RowTaken]:
    for placed, parts in by_step(events):
        if placed.taken:
            kept = [card for took in parts if isinstance(took, Took) for card in took.kept]
            yield RowTaken(placed.player, placed.card, [c for c in placed.taken if c not in kept])


def takes_along(trail: ReplayTrace) -> list[RowTaken]:
    return [take for events in trail.events() for take in takes_in(events)]


def swap(player: str, other: str) -> Slip:
    words = say(
        "Probably {player} and {other} have each other's points.", player=player, other=other
    )
    return Slip("scores_swapped", words)


def fitting_swaps(
    claimed: Mapping[str, int], players: Sequence[str], scores: Iterable[Score]
) -> list[tuple[str, str]]:
    """The pairs of players with whose points exchanged the claim is one of these scores."""
    named = [player for player in players if player in claimed]
    seats = list(map(players.index, named))
    possible = {tuple(score[seat] for seat in seats) for score in scores}
    return [
        (one, other)
        for one, other in combinations(named, 2)
        if tuple(claimed[{one: other, other: one}.get(p, p)] for p in named) in possible
    ]


def points_slip(
    game: Game,
    player: str,
    claimed: Mapping[str, int],
    true: Points,
    takes: Sequence[RowTaken],
    pile: Sequence[int] | None = None,
) -> Slip | None:
    """Why a player's points were miscounted, from the rows taken or else the pile itself."""
    if other := swapped_with(player, claimed, true):
        return swap(player, other)
    takes = [take for take in takes if take.player == player]
    if pile is None:
        pile = [card for take in takes for card in take.pile]
    if pile and claimed[player] == len(pile):
        words = say("Probably the cards were counted, but it is their bullheads that count.")
        return Slip("counted_cards", words)
    for take in takes:
        if claimed[player] - game.points([take.card]) == true[player]:
            words = say(
                "Probably the {card} was counted with the row it took, but it stays on the table.",
                card=take.card,
            )
            return Slip("took_own_card", words)
    return None
