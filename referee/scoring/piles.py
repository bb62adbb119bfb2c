"""Counting the piles as they lie at the end of a round."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from referee.engine.card_groups import card_faults, hand_of, pile_of, player_group, row_group
from referee.engine.faults import Fault, Refusal
from referee.engine.game import Game
from referee.engine.seating import stranger_faults
from referee.engine.state import CardsByPlayer, Rows, Rules, State
from referee.engine.validation.states import row_faults
from referee.scoring.bounds import impossible_score
from referee.scoring.claims import missing_scores
from referee.scoring.ledger import Ledger, RoundEntry
from referee.scoring.report import Finding, Points, Report, broken_rules, unplayable
from referee.scoring.scorer import NumberScorer, open_game
from referee.text.phrases import listing, say, sentences


@dataclass(frozen=True)
class RoundEnd:
    """The cards as they lie at the end of a round."""

    players: Sequence[str]
    piles: CardsByPlayer
    hands: CardsByPlayer = field(default_factory=dict)
    rows: Rows | None = None
    rules: Rules = Rules()
    round: int = 1
    scores_before: Mapping[str, int] = field(default_factory=dict)


@dataclass(kw_only=True)
class RoundReport(Report):
    """The report on one round's piles. `penalties` are that round's points."""

    penalties: Points


def score_round(end: RoundEnd) -> RoundReport:
    """Count each player's pile, and check that the cards can all come from one deal."""
    unknown: Points = dict.fromkeys(end.players)
    try:
        game = open_game(end.rules, end.players, end.scores_before)
    except Refusal as refusal:
        return RoundReport(
            **vars(unplayable(refusal.faults, end.rules, end.players)), penalties=unknown
        )
    points = {**unknown, **_points(game, end)}
    findings = (
        broken_rules(_faults(game, end), end.round)
        or list(_card_count_findings(game, end))
        or impossible_score(game, points, end.round, "/piles")
    )
    entry = RoundEntry(
        at="/round",
        points=unknown if findings else points,
        findings=findings or [*missing_scores(points, end.round, "/piles"), *_caveats(game, end)],
    )
    report = Ledger(NumberScorer(game), end.players, end.scores_before, [entry], end.round).report()
    return RoundReport(**vars(report), penalties=entry.points)


def _caveats(game: Game, end: RoundEnd) -> Iterator[Finding]:
    """Warn that the piles cannot show what a special card has cancelled out."""
    if game.rulebook.lowers_points:
        message = say(
            "Every card in a pile is counted, so first remove any card that a special card has "
            "cancelled."
        )
        yield Finding(
            code="counted_as_it_lies",
            severity="warning",
            pointer="/piles",
            round=end.round,
            message=message,
        )


def pile_points(game: Game, piles: CardsByPlayer) -> dict[str, int]:
    """Return what each player's pile costs."""
    return {player: game.rulebook.pile_weight * game.points(pile) for player, pile in piles.items()}


def _points(game: Game, end: RoundEnd) -> dict[str, int]:
    """Return each player's points. Where hands count too, a player without one is left out."""
    piled = pile_points(game, end.piles)
    if not game.rulebook.hand_weight:
        return piled
    return {p: n + game.hand_points(end.hands[p]) for p, n in piled.items() if p in end.hands}


def _faults(game: Game, end: RoundEnd) -> Iterator[Fault]:
    """Check the names, the hands and the cards, as far as this variant allows."""
    if game.rulebook.hand_weight and not end.hands:
        message = say("The piles alone cannot score this game: the cards left in hand count too.")
        yield Fault("incompatible_rules", "/piles", message)
    yield from stranger_faults(end.piles, end.players, "piles")
    yield from stranger_faults(end.hands, end.players, "hands")
    if any(end.hands.values()) and not game.rulebook.hand_weight:
        message = say("With these rules, a round ends only when every hand is empty.")
        yield Fault("round_incomplete", "/hands", message)
    if not game.rulebook.spare_cards:
        # Special cards change the number and length of the rows, and are not given here.
        if end.rows and not game.rulebook.spare_rows:
            yield from row_faults(game, State(rows=end.rows))
        piles = player_group(end.piles, pile_of, "piles")
        hands = player_group(end.hands, hand_of, "hands")
        yield from card_faults(game, [row_group(end.rows or (), "rows"), piles, hands])


def _card_count_findings(game: Game, end: RoundEnd) -> Iterator[Finding]:
    """Report piles and rows that hold more or fewer cards than were dealt."""
    if end.rows is None or not game.rulebook.points_follow_cards:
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
