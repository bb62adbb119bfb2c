"""The answer about a turn of the number game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from referee.engine.result import game_result
from referee.engine.state import Choice, Play, State
from referee.engine.turn import Ruling, rule_on_turn
from referee.narration.answers import Note, Resolution
from referee.narration.questions import further_takes, pending
from referee.narration.steps import steps
from referee.text.phrases import say, sentences


@dataclass
class Turn(Resolution[int, Choice, State]):
    """The answer about a turn: a step for each card, the points and the next state.

    If a player must choose first, `pending` says who and what, and `state` is unchanged.

    >>> from referee import Play, State, resolve_turn
    >>> turn = resolve_turn(State(rows=[[12], [37], [43], [58]]), [Play("Ann", 14)])
    >>> turn.status, turn.steps[0].row, turn.penalties
    ('resolved', 1, {'Ann': 0})
    """


def resolve_turn(
    state: State, plays: Sequence[Play], choices: Sequence[Choice] = (), auto_choice: bool = False
) -> Turn:
    """Play a turn and explain it, or say which choice it waits for.

    Raises Refusal if the turn cannot happen.
    """
    ruling = rule_on_turn(state, plays, choices, auto_choice)
    game, pause = ruling.game, ruling.pause
    result = game_result(ruling.state.scores, over=ruling.game_over)
    return Turn(
        status="choice_required" if pause else "resolved",
        steps=steps(game, ruling.marker_before, ruling.events),
        pending=pending(game, pause) if pause else None,
        penalties=ruling.penalties,
        state=ruling.state,
        round_over=ruling.round_over,
        game_over=result.over,
        standings=result.standings,
        winners=result.winners,
        next_player=ruling.next_player,
        notes=list(further_takes(game, pause) if pause else _edition_notes(ruling)),
    )


def _edition_notes(ruling: Ruling) -> Iterator[Note]:
    """Note that the editions disagree, if a round ends with the highest total exactly on target."""
    game, target = ruling.game, ruling.game.rules.target
    if ruling.round_over and game.ends_at_target and max(ruling.state.scores.values()) == target:
        editions = say(
            "The highest total is exactly {target}. In AMIGO's English rulebook that ends the "
            "game, but in the German and French ones a total must be higher.",
            target=target,
        )
        ours = (
            say("This game ends there.")
            if game.rules.end_when == "at_target"
            else say("This game ends only above it.")
        )
        yield Note("editions_differ", sentences(editions, ours))
