"""What can be wrong with a recorded round's piles, besides their points."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from referee.audit import findings as found
from referee.audit.outcome import Outcome
from referee.audit.retracing import ReplayedTurn
from referee.audit.round import Round
from referee.audit.ways import agreed
from referee.engine.census import card_faults, list_heap, pile_of, player_heap, row_heap
from referee.engine.faults import Fault, pointer
from referee.phrases import say
from referee.scoring.claims import known
from referee.scoring.report import Finding


def misplaced_cards(outcome: Outcome) -> Sequence[Finding]:
    """Cards in the piles that are foreign, show twice, or that the turns put somewhere else."""
    round = outcome.round
    if not round.recorded.piles or round.game.rulebook.spare_cards:
        return []
    turns = () if round.game.rulebook.hands_grow else outcome.certain_turns()
    return round.broken_rules(partial(_misplaced, round, turns))


def _misplaced(round: Round, certain: Iterable[ReplayedTurn[int]]) -> Iterator[Fault]:
    game, recorded, turns = round.game, round.recorded, list(iter(certain))
    heaps = [
        list_heap(elsewhere, say("the cards that {player} took", player=step.player))
        for turn in turns
        for step in turn.steps
        if (elsewhere := sorted({*step.taken} - {*recorded.piles.get(step.player, ())}))
    ]
    if turns and game.is_played_out(recorded.turns_played + len(turns)):
        heaps.append(row_heap(turns[-1].rows))
    yield from card_faults(game, [*heaps, player_heap(recorded.piles, pile_of, "piles")])


def impossible_piles(outcome: Outcome) -> Iterator[Finding]:
    """A pile that need not show its owner's points must still be able to go with them."""
    round = outcome.round
    points = round.by_name(agreed(outcome.lines)) if outcome.follow else outcome.accepted or {}
    as_taken = _taken(outcome)
    for player, value in known(points).items():
        if (held := round.doubted.get(player, value)) == value:
            continue
        if round.game.rulebook.hand_weight:
            fits = held < value
        elif as_taken is not None:
            fits = held == as_taken[player]
        else:  # Nobody pays for more than all that was taken.
            piles = round.recorded.piles.values()
            fits = len(piles) < len(round.players) or value <= sum(map(round.game.points, piles))
        if not fits:
            truth = say("That cannot go with a pile that holds {points}.", points=held)
            at = round.at + pointer("piles", player)
            yield found.wrong_penalty(at, round.number, None, player, None, value, truth)


def _taken(outcome: Outcome) -> dict[str, int] | None:
    """What the cards that each player took are worth, if every turn is certain."""
    game, turns = outcome.round.game, list(iter(outcome.certain_turns()))
    if not game.is_played_out(len(turns)):
        return None
    taken = dict.fromkeys(outcome.round.players, 0)
    for step in (step for turn in turns for step in turn.steps):
        taken[step.player] += game.points(step.taken)
    return taken
