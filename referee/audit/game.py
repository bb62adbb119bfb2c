"""Auditing a whole record of the number game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.audit.record import Record
from referee.audit.rounds.judge import judge
from referee.audit.rounds.outcome import RoundAudit
from referee.audit.rounds.piles import impossible_piles
from referee.audit.rounds.round import Round
from referee.audit.search.branches import (
    CAUSE_LIMIT,
    DIAGNOSIS_LIMIT,
    SEARCH_LIMIT,
    Budget,
    Budgets,
)
from referee.audit.totals import Totals
from referee.engine.faults import Refusal, pointer
from referee.engine.game import Game
from referee.scoring.ledger import Ledger
from referee.scoring.report import (
    MAX_FINDINGS,
    Finding,
    Report,
    error_count,
    has_errors,
    truncated,
    unplayable,
)
from referee.scoring.scorer import NumberScorer, open_game


def audit(record: Record, share: float = 1) -> Report:
    """`share` is the part of the work limits that this record may use."""
    absences = {
        pointer("rounds", index, "absent"): recorded.absent
        for index, recorded in enumerate(record.rounds)
        if recorded.absent
    }
    try:
        game = open_game(record.rules, record.players, record.scores_before, absences)
    except Refusal as refusal:
        return unplayable(refusal.faults, record.rules, record.players)
    limits = SEARCH_LIMIT, DIAGNOSIS_LIMIT, CAUSE_LIMIT
    budgets = Budgets(*(Budget(int(limit * share)) for limit in limits))

    def told(*, trust_piles: bool) -> Report:
        rounds = [
            Round(game, record, number, trust_piles=trust_piles)
            for number in range(1, len(record.rounds) + 1)
        ]
        return _report(game, record, rounds, budgets)

    report = told(trust_piles=True)
    has_piles = any(recorded.piles for recorded in record.rounds)
    if not game.rulebook.points_follow_cards and has_piles and has_errors(report.findings):
        # The piles may be just as they were taken, and not evened out to show the points.
        doubting = told(trust_piles=False)
        return min(report, doubting, key=lambda one: error_count(one.findings))
    return report


def _report(game: Game, record: Record, rounds: Sequence[Round], budgets: Budgets) -> Report:
    outcomes = _judge_rounds(rounds, record, budgets)
    totals: Mapping[str, int] = {}
    findings: Sequence[Finding] = ()
    if any(outcome.is_open or _leans_on_totals(outcome) for outcome in outcomes):
        totals, findings = _settle(game, record, outcomes, budgets)
    for outcome in outcomes:
        if outcome.round.doubted and not has_errors(outcome.findings):
            outcome.note(list(impossible_piles(outcome)))
    results = [outcome.result() for outcome in outcomes]
    if totals:
        results[-1] = replace(results[-1], totals=totals)
    ledger = Ledger(NumberScorer(game), record.players, record.scores_before, results)
    ledger.add_findings(findings)
    return ledger.report(record.claimed)


def _judge_rounds(rounds: Sequence[Round], record: Record, budgets: Budgets) -> list[RoundAudit]:
    """Rounds with claims go first: they are cheap, and what they use up narrows the others."""
    room = {
        player: total - record.scores_before.get(player, 0)
        for player, total in record.claimed.scores.items()
        if player in record.players
    }
    outcomes: list[RoundAudit] = []
    for round in sorted(rounds, key=lambda round: -len(round.evidence)):
        outcomes.append(outcome := judge(round, budgets, room))
        least = outcome.at_least()
        room = {player: left - least.get(player, 0) for player, left in room.items()}
        if has_errors(outcome.findings):
            room = {}
        outcomes.sort(key=lambda outcome: outcome.round.number)
        _truncate_findings(outcomes)
    return outcomes


def _truncate_findings(outcomes: Sequence[RoundAudit]) -> None:
    """Drop the findings that the report will not list, so that they do not pile up in memory."""
    limit = MAX_FINDINGS
    for outcome in outcomes:
        outcome.findings = truncated(outcome.findings, limit)
        limit = max(0, limit - len(outcome.findings))


def _leans_on_totals(outcome: RoundAudit) -> bool:
    """Whether lines may have been dropped for passing the claimed totals, which can be wrong."""
    unclaimed = len(outcome.round.evidence) < len(outcome.round.players)
    return outcome.follow and unclaimed and bool(outcome.replay and outcome.replay.search.pruned)


def _settle(
    game: Game, record: Record, outcomes: list[RoundAudit], budgets: Budgets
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
