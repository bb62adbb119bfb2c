"""Checking a recorded round's piles against its turns and points."""

from collections.abc import Iterator, Sequence

from referee.audit import findings as wording
from referee.audit.rounds.round import Round
from referee.audit.rounds.round_audit import RoundAudit
from referee.audit.search.branches import agreed
from referee.audit.search.replay_trace import ReplayedTurn
from referee.engine.card_groups import card_faults, list_group, pile_of, player_group, row_group
from referee.engine.faults import Fault, pointer
from referee.scoring.claims import known
from referee.scoring.report import Finding
from referee.text.phrases import say


def misplaced_cards(audited: RoundAudit) -> Sequence[Finding]:
    """Report cards in the piles that are not in the deck, show twice, or should be elsewhere."""
    round = audited.round
    if not round.recorded.piles or round.game.rulebook.spare_cards:
        return []
    turns = () if round.game.rulebook.hands_grow else audited.certain_turns()
    return round.broken_rules(_misplaced(round, turns))


def _misplaced(round: Round, turns: Sequence[ReplayedTurn[int]]) -> Iterator[Fault]:
    """Check the piles against the cards that these turns leave in other piles or in the rows."""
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


def impossible_piles(audited: RoundAudit) -> Iterator[Finding]:
    """Report piles that cannot go with their owners' points, even where the two may differ.

    They may differ if cards in hand count too, if twins shared a take, or if a special card gave
    points back.
    """
    round = audited.round
    points = (
        round.by_name(agreed(audited.branches)) if audited.from_turns else audited.accepted or {}
    )
    as_taken = _taken(audited)
    for player, value in known(points).items():
        if (held := round.doubted_piles.get(player, value)) == value:
            continue
        if round.game.rulebook.hand_weight:
            fits = held < value
        elif as_taken is not None:
            fits = held == as_taken[player]
        else:  # All we know is that nobody pays more than all the piles are worth.
            piles = round.recorded.piles.values()
            fits = len(piles) < len(round.players) or value <= sum(map(round.game.points, piles))
        if not fits:
            truth = say("That does not fit with a pile worth {points}.", points=held)
            at = round.at + pointer("piles", player)
            yield wording.wrong_penalty(at, round.number, None, player, None, value, truth)


def _taken(audited: RoundAudit) -> dict[str, int] | None:
    """Add up the cards that each player took, or return None unless every turn is certain."""
    game, turns = audited.round.game, audited.certain_turns()
    if not game.is_played_out(len(turns)):
        return None
    taken = dict.fromkeys(audited.round.players, 0)
    for step in (step for turn in turns for step in turn.steps):
        taken[step.player] += game.points(step.taken)
    return taken
