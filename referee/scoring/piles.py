"""Counting the piles as they lie at the end of a round."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from referee.engine.census import card_faults, pile_of, player_heap, row_heap
from referee.engine.faults import Fault, Refusal
from referee.engine.game import Game
from referee.engine.legality import row_faults, stranger_faults
from referee.engine.state import CardsByPlayer, Rows, Rules
from referee.phrases import listing, say, sentences
from referee.scoring.bounds import impossible_score
from referee.scoring.claims import missing_scores
from referee.scoring.ledger import Ledger, RoundResult, open_game
from referee.scoring.report import Finding, Points, Report, broken_rules, unplayable


@dataclass(frozen=True)
class RoundEnd:
    players: Sequence[str]
    piles: CardsByPlayer
    rows: Rows | None = None
    rules: Rules = Rules()
    round: int = 1
    scores_before: Mapping[str, int] = field(default_factory=dict)


@dataclass(kw_only=True)
class RoundReport(Report):
    penalties: Points


def score_round(end: RoundEnd) -> RoundReport:
    unknown: Points = dict.fromkeys(end.players)
    try:
        game = open_game(end.rules, end.players, end.scores_before)
    except Refusal as refusal:
        return RoundReport(
            **vars(unplayable(refusal.faults, end.rules, end.players)), penalties=unknown
        )
    points = {**unknown, **pile_points(game, end.piles)}
    findings = (
        broken_rules(_faults(game, end), end.round)
        or list(_card_count(game, end))
        or impossible_score(game, points, end.round, "/piles")
    )
    result = RoundResult(
        at="/round",
        points=unknown if findings else points,
        findings=findings or missing_scores(points, end.round, "/piles"),
    )
    report = Ledger(game, end.players, end.scores_before, [result], end.round).report()
    return RoundReport(**vars(report), penalties=result.points)


def pile_points(game: Game, piles: CardsByPlayer) -> dict[str, int]:
    return {player: game.points(pile) for player, pile in piles.items()}


def uncountable_faults(game: Game, players: Sequence[str], piles: CardsByPlayer) -> Iterator[Fault]:
    if game.rulebook.hand_weight:
        message = say("The piles alone cannot score this game: the cards left in hand count too.")
        yield Fault("incompatible_rules", "/piles", message)
    yield from stranger_faults(piles, players, "piles")


def _faults(game: Game, end: RoundEnd) -> Iterator[Fault]:
    yield from uncountable_faults(game, end.players, end.piles)
    if not game.rulebook.spare_cards:
        rows = end.rows or ()
        yield from row_faults(game, rows, None, fresh=False)
        yield from card_faults(
            game, [row_heap(rows, "rows"), player_heap(end.piles, pile_of, "piles")]
        )


def _card_count(game: Game, end: RoundEnd) -> Iterator[Finding]:
    if end.rows is None or game.rulebook.spare_cards:
        return
    seen = {card for cards in (*end.rows, *end.piles.values()) for card in cards}
    dealt = game.cards_in_hands + len(game.row_lengths)
    every_pile = len(end.piles) == len(end.players)
    if len(seen) > dealt or (len(seen) < dealt and every_pile):
        message = say(
            "The piles and rows hold {seen} cards, but {dealt} were dealt.",
            seen=len(seen),
            dealt=dealt,
        )
        if dealt == len(game.deck):
            missing = listing(card for card in game.deck if card not in seen)
            message = sentences(message, say("Missing: {cards}.", cards=missing))
        yield Finding(
            code="card_count",
            pointer="/piles",
            round=end.round,
            expected=dealt,
            actual=len(seen),
            message=message,
        )
