"""Auditing a whole record of the number game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.audit.record import Record
from referee.audit.rounds.piles import impossible_piles
from referee.audit.rounds.round import Round
from referee.audit.rounds.round_audit import RoundAudit
from referee.audit.rounds.run import audit_round
from referee.audit.search.branches import (
    CAUSE_LIMIT,
    DIAGNOSIS_LIMIT,
    SEARCH_LIMIT,
    Budget,
    Budgets,
)
from referee.audit.totals import PossibleTotals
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
    """Check a record against the rules, and return the report.

    `share` is the fraction of the work limits that this record may use. It is less than 1 when a
    file holds many records.
    """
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

    report = _report(game, record, budgets, trust_piles=True)
    has_piles = any(recorded.piles for recorded in record.rounds)
    if not game.rulebook.points_follow_cards and has_piles and has_errors(report.findings):
        # In these variants, players may swap cards between piles so that each shows its owner's
        # points, or leave them as they were taken. Believe whichever gives fewer errors.
        doubting = _report(game, record, budgets, trust_piles=False)
        return min(report, doubting, key=lambda one: error_count(one.findings))
    return report


def _report(game: Game, record: Record, budgets: Budgets, *, trust_piles: bool) -> Report:
    """Audit every round, apply the final claim, and add the game up.

    Unless `trust_piles`, a pile is not taken to show its owner's points.
    """
    rounds = [
        Round(game, record, number, trust_piles=trust_piles)
        for number in range(1, len(record.rounds) + 1)
    ]
    audits = _audit_rounds(rounds, record, budgets)
    totals: Mapping[str, int] = {}
    findings: Sequence[Finding] = ()
    if any(audited.is_ambiguous or _was_pruned_by_totals(audited) for audited in audits):
        totals, findings = _apply_final_claim(game, record, audits, budgets)
    for audited in audits:
        if audited.round.doubted_piles and not has_errors(audited.findings):
            audited.add_findings(list(impossible_piles(audited)))
    entries = [audited.entry() for audited in audits]
    if totals:
        entries[-1] = replace(entries[-1], totals=totals)
    ledger = Ledger(NumberScorer(game), record.players, record.scores_before, entries)
    ledger.add_findings(findings)
    return ledger.report(record.claimed)


def _audit_rounds(rounds: Sequence[Round], record: Record, budgets: Budgets) -> list[RoundAudit]:
    """Audit each round by itself, and return the audits in the order of the rounds.

    No player can take more in a round than their claimed total leaves, which limits the search.
    Rounds with claimed points are audited first: they are quick, and tighten that limit for the
    rest.
    """
    max_points = {
        player: total - record.scores_before.get(player, 0)
        for player, total in record.claimed.scores.items()
        if player in record.players
    }
    audits: list[RoundAudit] = []
    for round in sorted(rounds, key=lambda round: -len(round.evidence)):
        audited = audit_round(round, budgets, max_points)
        audits.append(audited)
        least = audited.at_least()
        max_points = {player: left - least.get(player, 0) for player, left in max_points.items()}
        if has_errors(audited.findings):
            max_points = {}  # The claimed totals may carry that mistake, so they limit nothing.
        audits.sort(key=lambda audited: audited.round.number)
        _truncate_findings(audits)
    return audits


def _truncate_findings(audits: Sequence[RoundAudit]) -> None:
    """Drop the findings that the report will not list, so that they do not pile up in memory."""
    limit = MAX_FINDINGS
    for audited in audits:
        audited.findings = truncated(audited.findings, limit)
        limit = max(0, limit - len(audited.findings))


def _was_pruned_by_totals(audited: RoundAudit) -> bool:
    """Return whether a round's search may have dropped branches because of the claimed totals."""
    unclaimed = len(audited.round.evidence) < len(audited.round.players)
    return (
        audited.from_turns and unclaimed and bool(audited.replay and audited.replay.search.pruned)
    )


def _apply_final_claim(
    game: Game, record: Record, audits: list[RoundAudit], budgets: Budgets
) -> tuple[Mapping[str, int], Sequence[Finding]]:
    """Keep only the branches that fit the claimed totals and winners. This changes `audits`.

    Return the totals that are then certain, and a finding if no branch fits.
    """
    totals = PossibleTotals(game, record, audits, budgets.search)
    if totals.fitting:
        totals.narrow_rounds()
    elif pruned := list(filter(_was_pruned_by_totals, audits)):
        # Nothing fits, so the claim may be wrong. Search again without it to find who erred.
        misfit = totals.findings(blame=False)
        again = budgets._replace(search=budgets.diagnosis)
        for audited in pruned:
            audits[audited.round.number - 1] = audit_round(audited.round, again, {})
        totals = PossibleTotals(game, record, audits, budgets.diagnosis)
        if not totals.possible:
            return {}, misfit
    return totals.certain(), totals.findings(blame=True)
