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
# Only house rules with hands of more than ten can ask for more.
MAX_PLACEMENTS = 500_000

_HALF_OF_95_PERCENT = 1.96


@dataclass(frozen=True)
class AdviceRequest:
    state: State
    player: str
    seen: Sequence[int] = ()
    seed: int = 0
    samples: int = DEFAULT_SAMPLES


@dataclass
class RankedCard:
    card: int
    expected_points: float
    # None for a single sample, which has no spread to measure.
    margin: float | None
    take_probability: float
    text: Phrase


@dataclass
class Advice:
    seed: int
    samples: int
    options: Sequence[RankedCard]


def advise(request: AdviceRequest) -> Advice:
    view, samples = view_of(request.state, request.player, request.seen), request.samples
    cards = sorted(set(view.hand))
    affordable = MAX_PLACEMENTS // (len(cards) * len(view.hand) * len(view.position.players))
    if samples > affordable:
        message = say(
            "With hands and a table this large, advice can try at most {most} deals.",
            most=affordable,
        )
        raise Refusal(Fault("incompatible_rules", "/samples", message))
    now = outlooks(view)
    playouts = Playouts(view, now, request.seed)
    by_sample = [list(playouts.sample(cards)) for _ in range(samples)]
    options = []
    for card, outcomes in zip(cards, zip(*by_sample, strict=True), strict=True):
        points, takes = zip(*outcomes, strict=True)
        margin = _HALF_OF_95_PERCENT * stdev(points) / sqrt(samples) if samples > 1 else None
        risk = likeliest_risk(view, now[card], playouts.costly_turns[card])
        options.append(
            RankedCard(
                card=card,
                expected_points=round(fmean(points), 2),
                margin=margin and round(margin, 2),
                take_probability=round(fmean(takes), 3),
                text=reason(view, card, now[card], risk),
            )
        )
    options.sort(key=lambda option: option.expected_points)
    return Advice(request.seed, samples, options)
