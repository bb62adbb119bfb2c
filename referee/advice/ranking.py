"""Turning playouts into a ranking of the player's cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from referee.advice.outlook import outlooks
from referee.advice.playout import Playouts
from referee.advice.reasons import reason
from referee.advice.risks import likeliest_risk
from referee.advice.view import view_of
from referee.engine.faults import Fault, Refusal
from referee.engine.state import State
from referee.text.phrases import Phrase, say

DEFAULT_SAMPLES = 120
MAX_SAMPLES = 500
# The most cards that one request may place in all. Only hands of more than ten can go beyond it.
MAX_PLACEMENTS = 500_000

# A 95% confidence interval reaches this many standard errors to either side of the mean.
_Z_95 = 1.96


@dataclass(frozen=True)
class AdviceRequest:
    """Whose cards to rank. `seen` are cards that are out of play but not shown in the state."""

    state: State
    player: str
    seen: Sequence[int] = ()
    seed: int = 0
    samples: int = DEFAULT_SAMPLES


@dataclass
class RankedCard:
    """One card of the hand, with what playing it now is likely to cost, and why."""

    card: int
    # The mean of the points that the player takes in the rest of the round.
    expected_points: float
    # Half the width of that mean's 95% confidence interval. None for a single sample.
    margin: float | None
    # How often the card took a row in this very turn.
    take_probability: float
    text: Phrase


@dataclass
class Advice:
    """A player's cards as `options`, best first. The same seed and samples give the same advice.

    >>> from referee import advise, deal
    >>> state = deal(["Ann", "Bob"], seed=6).state
    >>> options = advise(state, "Ann", samples=10).options
    >>> len(options), options[0].expected_points <= options[-1].expected_points
    (10, True)
    """

    seed: int
    samples: int
    options: Sequence[RankedCard]


def advise(request: AdviceRequest) -> Advice:
    """Rank a player's cards by the mean points that they lead to. Raises Refusal if it cannot."""
    view, samples = view_of(request.state, request.player, request.seen), request.samples
    cards = sorted(set(view.hand))
    affordable = MAX_PLACEMENTS // (len(cards) * len(view.hand) * len(view.position.players))
    if samples > affordable:
        message = say(
            "With so many cards and players, the advice can try at most {most} deals.",
            most=affordable,
        )
        raise Refusal(Fault("incompatible_rules", "/samples", message))
    outlook_of = outlooks(view)
    playouts = Playouts(view, outlook_of, request.seed)
    by_sample = [list(playouts.sample(cards)) for _ in range(samples)]
    options = []
    for card, results in zip(cards, zip(*by_sample, strict=True), strict=True):
        points, takes = zip(*results, strict=True)
        margin = _Z_95 * stdev(points) / sqrt(samples) if samples > 1 else None
        risk = likeliest_risk(view, outlook_of[card], playouts.costly_turns[card])
        options.append(
            RankedCard(
                card=card,
                expected_points=round(fmean(points), 2),
                margin=margin and round(margin, 2),
                take_probability=round(fmean(takes), 3),
                text=reason(view, card, outlook_of[card], risk),
            )
        )
    options.sort(key=lambda option: option.expected_points)
    return Advice(request.seed, samples, options)
