"""Auditing a whole record of the number game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from referee.audit.judge import judge
from referee.audit.outcome import Outcome
from referee.audit.points import piles_can_be
from referee.audit.record import Record
from referee.audit.round import Round
from referee.audit.totals import Totals
from referee.audit.ways import CAUSE_LIMIT, DIAGNOSIS_LIMIT, SEARCH_LIMIT, Budget, Budgets
from referee.engine.faults import Refusal
from referee.engine.game import Game
from referee.scoring.ledger import Ledger, open_game
from referee.scoring.report import Finding, Report, errors, unplayable


def audit(record: Record, share: float = 1) -> Report:
    """`share` is the part of the work limits that this record may use."""
    try:
        game = open_game(record.rules, record.players, record.scores_before)
    except Refusal as refusal:
        return unplayable(refusal.faults, record.rules, record.players)
    limits = SEARCH_LIMIT, DIAGNOSIS_LIMIT, CAUSE_LIMIT
    budgets = Budgets(*(Budget(int(limit * share)) for limit in limits))
    report = _report(game, record, budgets)
    has_piles = any(recorded.piles for recorded in record.rounds)
    if game.rulebook.piles_evened_out and has_piles and errors(report.findings):
        # The piles may be just as they were taken, and then they do not show the points.
        rounds = [replace(recorded, piles={}) for recorded in record.rounds]
        without = _report(game, replace(record, rounds=rounds), budgets)
        fewer_errors = len(errors(without.findings)) < len(errors(report.findings))
        if fewer_errors and all(map(partial(piles_can_be, game), record.rounds, without.rounds)):
            return without
    return report


def _report(game: Game, record: Record, budgets: Budgets) -> Report:
    outcomes = _judge_rounds(game, record, budgets)
    totals: Mapping[str, int] = {}
    findings: Sequence[Finding] = ()
    if any(outcome.is_open or _leans_on_totals(outcome) for outcome in outcomes):
        totals, findings = _settle(game, record, outcomes, budgets)
    results = [outcome.result() for outcome in outcomes]
    if totals:
        results[-1] = replace(results[-1], totals=totals)
    ledger = Ledger(game, record.players, record.scores_before, results)
    ledger.findings += findings
    return ledger.report(record.claimed)


def _judge_rounds(game: Game, record: Record, budgets: Budgets) -> list[Outcome]:
    """Rounds with claims go first: they are cheap, and what they use up narrows the others."""
    room = {
        player: total - record.scores_before.get(player, 0)
        for player, total in record.claimed.scores.items()
        if player in record.players
    }
    rounds = [Round(game, record, number) for number in range(1, len(record.rounds) + 1)]
    outcomes = []
    for round in sorted(rounds, key=lambda round: -len(round.evidence)):
        outcomes.append(outcome := judge(round, budgets, room))
        least = outcome.at_least()
        room = {} if errors(outcome.findings) else {p: n - least.get(p, 0) for p, n in room.items()}
    return sorted(outcomes, key=lambda outcome: outcome.round.number)


def _leans_on_totals(outcome: Outcome) -> bool:
    """Whether lines may have been dropped for passing the claimed totals, which can be wrong."""
    unclaimed = len(outcome.round.evidence) < len(outcome.round.players)
    return outcome.follow and unclaimed and bool(outcome.replay and outcome.replay.search.pruned)


def _settle(
    game: Game, record: Record, outcomes: list[Outcome], budgets: Budgets
) -> tuple[Mapping[str, int], Sequence[Finding]]:
    """Narrow `outcomes` to what fits the final claim. Gives the certain totals, and any misfit."""
    totals = Totals(game, record, outcomes, budgets.search)
    if totals.fitting:
        totals.narrow_the_rounds()
    elif leaning := list(filter(_leans_on_totals, outcomes)):
        misfit = totals.findings(blame=False)
        again = budgets._replace(search=budgets.diagnosis)
        for outcome in leaning:
            outcomes[outcome.round.number - 1] = judge(outcome.round, again, {})
        totals = Totals(game, record, outcomes, budgets.diagnosis)
        if not totals.possible:
            return {}, misfit
    return totals.certain(), totals.findings(blame=True)
