"""Naming the mistake that probably caused wrong points."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from referee.audit.findings import Cause
from referee.audit.search.branches import Score
from referee.audit.search.replay_trace import ReplayTrace
from referee.engine.events import Event, Took
from referee.engine.game import Game
from referee.narration.steps import by_step
from referee.scoring.claims import swapped_with
from referee.scoring.report import Points
from referee.text.phrases import say


class RowTaken(NamedTuple):
    """A player took a row with this card."""

    player: str
    card: int
    # The cards that went to the pile, so without any that were kept in hand.
    pile: Sequence[int]


def takes_in(events: Iterable[Event]) -> Iterator[RowTaken]:
    """Yield the takes among one turn's events."""
    for placed, parts in by_step(events):
        if placed.taken:
            kept = [card for took in parts if isinstance(took, Took) for card in took.kept]
            yield RowTaken(placed.player, placed.card, [c for c in placed.taken if c not in kept])


def takes_in_trace(trace: ReplayTrace) -> list[RowTaken]:
    """List the takes in all the turns of a replayed round."""
    return [take for events in trace.events() for take in takes_in(events)]


def swap_cause(player: str, other: str) -> Cause:
    explanation = say(
        "Probably the points of {player} and {other} were swapped.", player=player, other=other
    )
    return Cause("scores_swapped", explanation)


def fitting_swaps(
    claimed: Mapping[str, int], players: Sequence[str], scores: Iterable[Score]
) -> list[tuple[str, str]]:
    """List the pairs of players whose claimed points, if swapped, give one of these scores."""
    named = [player for player in players if player in claimed]
    seats = list(map(players.index, named))
    possible = {tuple(score[seat] for seat in seats) for score in scores}
    swaps = []
    for one, other in combinations(named, 2):
        swapped = {**claimed, one: claimed[other], other: claimed[one]}
        if tuple(swapped[player] for player in named) in possible:
            swaps.append((one, other))
    return swaps


def points_cause(
    game: Game,
    player: str,
    claimed: Mapping[str, int],
    true: Points,
    takes: Sequence[RowTaken],
    pile: Sequence[int] | None = None,
) -> Cause | None:
    """Return the mistake that turns a player's true points into the claimed ones, or None.

    It tries two players' points swapped, cards counted instead of bullheads, and the taking card
    counted with its row. Without `pile`, the player's cards are worked out from `takes`.
    """
    if other := swapped_with(player, claimed, true):
        return swap_cause(player, other)
    takes = [take for take in takes if take.player == player]
    if pile is None:
        pile = [card for take in takes for card in take.pile]
    if pile and claimed[player] == len(pile):
        explanation = say("Probably the cards were counted, but it is their bullheads that count.")
        return Cause("counted_cards", explanation)
    for take in takes:
        if claimed[player] - game.points([take.card]) == true[player]:
            explanation = say(
                "Probably the {card} was counted with the row it took, but it stays on the table.",
                card=take.card,
            )
            return Cause("took_own_card", explanation)
    return None
