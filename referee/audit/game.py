"""Auditing a whole record of the number game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from referee.audit import findings as say
from referee.audit.record import Record
from referee.audit.round import RoundAudit
from referee.audit.totals import Totals
from referee.audit.ways import DIAGNOSIS_LIMIT, SEARCH_LIMIT, Budget, OutOfWork, Score, agreed
from referee.engine.faults import Refusal
from referee.engine.game import Game
from referee.scoring.claims import final_stranger_findings, known, winners_of
from referee.scoring.ledger import Ledger, open_game
from referee.scoring.report import Finding, Report, errors, unplayable


def audit(record: Record) -> Report:
    try:
        game = open_game(record.rules, record.players, record.scores_before)
    except Refusal as refusal:
        return unplayable(refusal.faults, record.rules, record.players)
    budget, diagnosis = Budget(SEARCH_LIMIT), Budget(DIAGNOSIS_LIMIT)
    rounds = [RoundAudit(game, record, number) for number in range(1, len(record.rounds) + 1)]
    room = {
        player: total - record.scores_before.get(player, 0)
        for player, total in record.claimed.scores.items()
        if player in record.players
    }
    # Rounds with claims are cheap to search, and what they use up narrows the others.
    for one in sorted(rounds, key=lambda one: -len(one.written)):
        one.judge(budget, diagnosis, room)
        least = one.at_least()
        room = {} if errors(one.findings) else {p: n - least.get(p, 0) for p, n in room.items()}
    totals, findings = _use_final_claim(game, record, rounds, budget)
    results = [one.result() for one in rounds]
    if totals:
        results[-1] = replace(results[-1], totals=totals)
    ledger = Ledger(game, record.players, record.scores_before, results)
    ledger.findings += findings
    return ledger.report(record.claimed)


def _use_final_claim(
    game: Game, record: Record, rounds: Sequence[RoundAudit], budget: Budget
) -> tuple[Mapping[str, int], list[Finding]]:
    """Narrow the open rounds to what fits. Gives the totals that follow, or why none fit."""
    claim, players = record.claimed, record.players
    if not any(one.trusted_totals or (one.points_follow and len(one.lines) > 1) for one in rounds):
        return {}, []

    def by_name(score: Score) -> dict[str, int]:
        return dict(zip(players, score, strict=True))

    def is_over(played: int, total: Score) -> bool:
        return bool(game.is_over(played, by_name(total)))

    def winners_fit(total: Score) -> bool:
        if claim.winners is None or rounds[-1].complete is None:
            return True
        over = rounds[-1].complete and is_over(len(rounds), total)
        return set(claim.winners) == set(winners_of(by_name(total), over))

    totals = _possible_totals(game, record, rounds, is_over, budget)
    possible = totals.possible if totals else set()
    scored = {total for total in possible if claim.scores.items() <= by_name(total).items()}
    if totals and (fitting := set(filter(winners_fit, scored))):
        for one, scores in zip(rounds, totals.leading_to(fitting), strict=True):
            one.narrow(scores)
        return known(dict(zip(players, agreed(fitting), strict=True))), []
    biased = [one for one in rounds if one.trusted_totals]
    for one in biased:
        one.give_up()
    if totals is None:
        return {}, []
    if scored:
        return {}, [say.no_way_ends("wrong_winner", "winners", claim.winners)]
    sure = known(dict(zip(players, agreed(possible), strict=True)))
    if not biased and any(claim.scores.get(name, total) != total for name, total in sure.items()):
        return sure, []  # The ledger names whose total is wrong.
    return {}, [say.no_way_ends("wrong_score", "scores", claim.scores)]


def _possible_totals(
    game: Game,
    record: Record,
    rounds: Sequence[RoundAudit],
    is_over: Callable[[int, Score], bool],
    budget: Budget,
) -> Totals | None:
    """None if there is no final claim, or nothing sound to hold it against."""
    claim, players = record.claimed, record.players
    if not claim.scores and claim.winners is None:
        return None
    results = [one.result(with_turns=False) for one in rounds]
    so_far = Ledger(game, players, record.scores_before, results).findings
    scores = [scores for one in rounds if (scores := one.possible_scores())]
    if errors(so_far + final_stranger_findings(claim, players, "")) or len(scores) < len(rounds):
        return None
    before = tuple(record.scores_before.get(player, 0) for player in players)
    try:
        return Totals(before, scores, is_over, budget)
    except OutOfWork:
        return None
