"""What can be wrong with a recorded round's piles, besides their points."""

from collections.abc import Iterator, Sequence

from referee.audit import findings as found
from referee.audit.rounds.outcome import RoundAudit
from referee.audit.rounds.round import Round
from referee.audit.search.branches import agreed
from referee.audit.search.replay_trace import ReplayedTurn
from referee.engine.card_groups import card_faults, list_group, pile_of, player_group, row_group
from referee.engine.faults import Fault, pointer
from referee.scoring.claims import known
from referee.scoring.report import Finding
from referee.text.phrases import say


def misplaced_cards(outcome: RoundAudit) -> Sequence[Finding]:
    """Cards in the piles that are foreign, show twice, or that the turns put somewhere else."""
    round = outcome.round
    if not round.recorded.piles or round.game.rulebook.spare_cards:
        return []
    turns = () if round.game.rulebook.hands_grow else outcome.certain_turns()
    return round.broken_rules(_misplaced(round, turns))


def _misplaced(round: Round, turns: Sequence[ReplayedTurn[int]]) -> Iterator[Fault]:
    game, recorded = round.game, round.recorded
    groups = [
        list_group(elsewhere, say("the cards that {player} took", player=step.player))
        for turn in turns
        for step in turn.steps
        if (elsewhere := sorted({*step.taken} - {*recorded.piles.get(step.player, ())}))
    ]
    if turns and game.is_played_out(recorded.turns_played + len(turns)):
        groups.append(row_group(turns[-1].rows))
    yield from card_faults(game, [*groups, player_group(recorded.piles, pile_of, "piles")])


def impossible_piles(outcome: RoundAudit) -> Iterator[Finding]:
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


def _taken(outcome: RoundAudit) -> dict[str, int] | None:
    """What the cards that each player took are worth, if every turn is certain."""
    game, turns = outcome.round.game, outcome.certain_turns()
    if not game.is_played_out(len(turns)):
        return None
    taken = dict.fromkeys(outcome.round.players, 0)
    for step in (step for turn in turns for step in turn.steps):
        taken[step.player] += game.points(step.taken)
    return taken
