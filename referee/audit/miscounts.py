"""Naming the human slip behind wrong points."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from referee.audit.findings import Slip
from referee.audit.ways import Score
from referee.engine.game import Game
from referee.phrases import say
from referee.scoring.claims import swapped_with
from referee.scoring.report import Points
from referee.words.answers import Step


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
    steps: Sequence[Step[int]],
    pile: Sequence[int] | None = None,
) -> Slip | None:
    """Why a player's points were miscounted, from the steps played or else the pile itself."""
    if other := swapped_with(player, claimed, true):
        return swap(player, other)
    takes = [step for step in steps if step.player == player and step.taken]
    if pile is None:
        pile = [card for step in takes for card in step.taken if card not in step.kept]
    if pile and claimed[player] == len(pile):
        words = say("Probably the cards were counted, but it is their bullheads that count.")
        return Slip("counted_cards", words)
    for step in takes:
        if claimed[player] - game.points([step.card]) == true[player]:
            words = say(
                "Probably the {card} was counted with the row it took, but it stays on the table.",
                card=step.card,
            )
            return Slip("took_own_card", words)
    return None
