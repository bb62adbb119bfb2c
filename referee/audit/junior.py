"""Auditing a game of Junior, in which every row is recorded and nothing is inferred."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from referee.audit.search.replay_trace import ReplayedTurn
from referee.engine.faults import Refusal, pointer, refuse
from referee.engine.result import game_result
from referee.junior.cards import ROW_COUNT, Card
from referee.junior.game import Game, seat
from referee.junior.state import Play, Rows, Rules, State
from referee.junior.step import Placed
from referee.junior.turn import rule_on_turn
from referee.junior.validation import state_faults
from referee.narration.junior import step
from referee.scoring import claims
from referee.scoring.bounds import impossible_cards
from referee.scoring.claims import FinalClaim
from referee.scoring.report import (
    Finding,
    Points,
    Report,
    RoundScore,
    as_written,
    broken_rules,
    has_errors,
    unplayable,
    verdict,
    with_result,
)


@dataclass(frozen=True)
class JuniorRecord:
    """A stored game of Junior. `rows` are the starters, which only the pro mode has."""

    format: int
    game: str
    players: Sequence[str]
    turns: Sequence[Play]
    meta: Mapping[str, object] = field(default_factory=dict)
    rules: Rules = Rules()
    rows: Rows = ((),) * ROW_COUNT
    claimed: FinalClaim = FinalClaim()


def audit_junior(record: JuniorRecord) -> Report:
    """Replay a record of Junior up to its first illegal turn, and check its final claim."""
    players = record.players
    state = State(rules=record.rules, rows=record.rows, players=players, turns_played=0)
    try:
        game = seat(record.rules, players)
        if record.turns or any(record.rows):
            refuse(state_faults(game, state))
    except Refusal as refusal:
        return unplayable(refusal.faults, record.rules, players)
    findings: list[Finding] = []
    played: list[tuple[Placed, Rows]] = []
    for index, play in enumerate(record.turns):
        try:
            ruling = rule_on_turn(state, play)
        except Refusal as refusal:
            findings = broken_rules(
                (replace(f, pointer=_pointer_in_record(f.pointer, index)) for f in refusal.faults),
                round_number=1,
                turn=index + 1,
            )
            break
        assert ruling.placed
        state = ruling.state
        played.append((ruling.placed, state.rows))
    turns = [ReplayedTurn([step(placed)], rows, None) for placed, rows in played]
    over = len(played) == game.turn_count
    report = Report(
        verdict="inconsistent", findings=findings, rules=game.rules, players=players, last_round=1
    )
    if findings and not over:
        unknown: dict[str, int | None] = dict.fromkeys(players)
        return replace(report, rounds=[RoundScore(1, unknown, unknown, turns=turns)])
    scores = {player: state.scores.get(player, 0) for player in players}
    if not over and _claims_finished_game(record, scores):
        return _report_from_claim(game, record, replace(report, game_over=True), turns)
    result = game_result(scores, over=over, most_wins=game.most_wins)
    findings += _claim_findings(record.claimed, scores, result.winners, game.most_wins)
    return replace(
        with_result(report, scores, result),
        verdict=verdict(findings, scores),
        findings=findings,
        rounds=[RoundScore(1, scores, scores, turns=turns, complete=over)],
        ended_after_round=1 if over else None,
    )


def _claims_finished_game(record: JuniorRecord, replayed: Mapping[str, int]) -> bool:
    """Return whether the claim is the result of a game that went on after its recorded turns."""
    claim = record.claimed
    if not record.turns:
        return any(claim.scores.values())
    covered = all(claim.scores.get(player, -1) >= cards for player, cards in replayed.items())
    return covered and bool(claim.winners)


def _report_from_claim(
    game: Game, record: JuniorRecord, report: Report, turns: Sequence[ReplayedTurn[Card]]
) -> Report:
    """Report on a game whose result is known only from the claimed cards."""
    claim, at = record.claimed, "/claimed/scores"
    cards = {player: claim.scores.get(player) for player in record.players}
    findings = [
        *claims.final_stranger_findings(claim, record.players, at),
        *(impossible_cards(game, cards, 1, at) or claims.missing_scores(cards, 1, at)),
    ]
    scores = None if None in cards.values() else claims.known(cards)
    rounds = [RoundScore(1, cards, cards, turns=turns)]
    believed_report = replace(report, rounds=rounds, ended_after_round=1)
    if scores is not None:
        believed_report = with_result(
            believed_report, scores, game_result(scores, over=True, most_wins=game.most_wins)
        )
    if has_errors(findings):
        unknown: Points = dict.fromkeys(cards)
        rounds = [RoundScore(1, unknown, unknown, turns=turns)]
        return replace(
            report, findings=findings, rounds=rounds, as_written=as_written(believed_report)
        )
    if believed_report.winners:
        findings += claims.wrong_winner(claim.winners, believed_report.winners)
    return replace(believed_report, findings=findings, verdict=verdict(findings, scores))


def _pointer_in_record(at: str | None, index: int) -> str:
    """Convert the pointer of a fault in a turn's request to a pointer into the record."""
    inside_play = at.removeprefix("/play") if at and at.startswith("/play") else ""
    return pointer("turns", index) + inside_play


def _claim_findings(
    claim: FinalClaim, scores: Mapping[str, int], winners: Sequence[str], most_wins: bool
) -> list[Finding]:
    at = "/claimed/scores"
    written = {player: claim.scores.get(player, score) for player, score in scores.items()}
    excused = [game_result(written, over=bool(winners), most_wins=most_wins).winners]
    return claims.final_stranger_findings(claim, list(scores), at) or [
        *claims.wrong_scores(claim.scores, scores, (), at),
        *claims.wrong_winner(claim.winners, winners, excused),
    ]
