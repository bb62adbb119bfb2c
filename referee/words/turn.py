"""The answer about a turn of the number game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from referee.engine.game import Game
from referee.engine.standings import leaders, standings
from referee.engine.state import Choice, Play, State
from referee.engine.step import Pause
from referee.engine.turn import Ruling, rule_on_turn
from referee.words.answers import Note, Option, Pending, Resolution
from referee.words.narration import cost
from referee.words.steps import steps


@dataclass
class Turn(Resolution[int, Choice, State]):
    """A finished turn with the next state, or one that is `pending` a choice."""


def resolve_turn(
    state: State, plays: Sequence[Play], choices: Sequence[Choice] = (), auto_choice: bool = False
) -> Turn:
    """The finished turn, or the choice it waits for. Raises Refusal if it cannot happen."""
    ruling = rule_on_turn(state, plays, choices, auto_choice)
    game, pause, game_over = ruling.game, ruling.pause, ruling.game_over
    ranking = standings(ruling.state.scores)
    return Turn(
        status="choice_required" if pause else "resolved",
        steps=steps(game, ruling.marker_before, ruling.events),
        pending=_pending(pause) if pause else None,
        penalties=ruling.penalties,
        state=ruling.state,
        round_over=ruling.round_over,
        game_over=game_over,
        standings=ranking,
        winners=leaders(ranking) if game_over else [],
        next_player=ruling.next_player,
        notes=list(_further_takes(game, pause) if pause else _edition_notes(ruling)),
    )


def _pending(pause: Pause) -> Pending[int, Choice]:
    table, question = pause.table, pause.question
    options = [Option(question.choice(o), o.taken, o.points) for o in question.offers]
    return Pending(
        question.player, question.cards[0], question.kind, table.rows, table.marker, options
    )


def _edition_notes(ruling: Ruling) -> Iterator[Note]:
    game, target = ruling.game, ruling.game.rules.target
    if ruling.round_over and game.ends_at_target and max(ruling.state.scores.values()) == target:
        message = (
            f"The highest total is exactly {target}. AMIGO's English rulebook ends the game "
            f"there, the French one only above it; this game's `end_when` is {game.rules.end_when}."
        )
        yield Note("editions_differ", message)


def _further_takes(game: Game, pause: Pause) -> Iterator[Note]:
    """Warn of a row that costs more than its own cards, because of where the cow lands."""
    question = pause.question
    for index, offer in enumerate(question.offers):
        if extra := pause.table.full_cost(question, index) - offer.points:
            message = (
                f"Choosing row {offer.answer} sends the cow to a full row, which costs "
                f"{question.player} another {cost(game, extra)}."
            )
            yield Note("further_take", message)
