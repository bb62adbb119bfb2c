"""Dealing, single turns and advice."""

from collections.abc import Sequence

from referee.advice import Advice
from referee.advice.ranking import DEFAULT_SAMPLES
from referee.engine import cards
from referee.engine.deal import Deal
from referee.engine.state import Choice, Play, Rows, Rules, State
from referee.narration.turn import Turn
from referee.text.languages import ENGLISH, translated
from referee.wire.fields import Shape
from referee.wire.language import speaking
from referee.wire.operations.play import ADVISE, DEAL, RESOLVE_TURN
from referee.wire.schemas import pieces


def resolve_turn(
    state: State,
    plays: Sequence[Play],
    choices: Sequence[Choice] = (),
    *,
    auto_choice: bool = False,
    language: str = ENGLISH,
) -> Turn:
    """Place the revealed cards, and return what happened. Raises Refusal if it cannot happen.

    Ann's 30 is the sixth card of row 1, so she takes the other five:

    >>> state = State(rows=[[12, 14, 15, 21, 26], [37], [43], [58]])
    >>> resolve_turn(state, [Play("Ann", 30), Play("Bob", 44)]).penalties
    {'Ann': 6, 'Bob': 0}

    If a player must choose, the turn is `pending`. Call again with one option's `choice` added, or
    set `auto_choice` to have the first option picked.

    >>> plays = [Play("Ann", 3), Play("Bob", 44)]
    >>> pending = resolve_turn(state, plays).pending
    >>> pending.player, pending.kind
    ('Ann', 'row')
    >>> resolve_turn(state, plays, [pending.options[0].choice]).penalties
    {'Ann': 1, 'Bob': 0}
    """
    request = {"state": state, "plays": plays, "choices": choices, "auto_choice": auto_choice}
    with speaking(language) as language:
        turn: Turn = RESOLVE_TURN(request)
    # Translate only the parts that hold sentences, which is quicker than copying the whole turn.
    for step in turn.steps:
        step.text = str(step.text) if language == ENGLISH else translated(step.text, language)
    if turn.pending or turn.notes:
        turn.pending, turn.notes = translated((turn.pending, turn.notes), language)
    return turn


def deal(
    players: Sequence[str],
    rules: Rules | None = None,
    *,
    seed: int | None = None,
    picks: Sequence[int] = (),
    language: str = ENGLISH,
    rows: Rows | None = None,
) -> Deal:
    """Deal a game's first round. In a draft, call again with one more pick while `pending`.

    >>> deal(["Ann", "Bob"], seed=6).state.turns_played
    0

    At a real table, give the starters as `rows`. Nothing is dealt then, and no hand is known.

    >>> deal(["Ann", "Bob"], rows=[[12], [37], [43], [58]]).state.hands
    {}
    """
    request = {"players": players, "rules": rules, "seed": seed, "picks": picks, "rows": rows}
    with speaking(language):
        dealt: Deal = DEAL(request)
    return dealt


def deal_next(
    previous: State,
    *,
    seed: int | None = None,
    picks: Sequence[int] = (),
    language: str = ENGLISH,
    rows: Rows | None = None,
) -> Deal:
    """Deal the round after the one that `previous` ended, or start it from a real table's `rows`.

    >>> ended = State(rows=[[5], [6], [7], [8]], players=["Ann", "Bob"], turns_played=10)
    >>> deal_next(ended, rows=[[12], [37], [43], [58]]).state.round
    2
    """
    request = {"previous": previous, "seed": seed, "picks": picks, "rows": rows}
    with speaking(language):
        dealt: Deal = DEAL(request)
    return dealt


def advise(
    state: State,
    player: str,
    *,
    seen: Sequence[int] = (),
    seed: int = 0,
    samples: int = DEFAULT_SAMPLES,
    language: str = ENGLISH,
) -> Advice:
    """Rank a player's cards, best first, by playing the round out many times.

    No other hand is looked at. `seen` are cards that are out of play but not in the state. Here the
    53 would take the full row 3, unless Ann waits for somebody else to do so:

    >>> state = State(
    ...     rows=[[30], [37], [43, 44, 45, 50, 52], [58]],
    ...     players=["Ann", "Bob", "Cat"],
    ...     hands={"Ann": [38, 53]},
    ... )
    >>> [option.card for option in advise(state, "Ann").options]
    [38, 53]
    """
    request = {"state": state, "player": player, "seen": seen, "seed": seed, "samples": samples}
    with speaking(language) as language:
        advice: Advice = translated(ADVISE(request), language)
    return advice


class _Card(Shape):
    card = pieces.card(required=True)


_CARD = _Card()


def bullheads(card: int) -> int:
    """Return the penalty points that a card from 1 to 104 shows.

    >>> [bullheads(card) for card in (1, 5, 10, 11, 55)]
    [1, 2, 3, 5, 7]
    """
    return cards.bullheads(_CARD.parse({"card": card})["card"])
