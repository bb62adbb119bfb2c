"""Collects what has happened in a match of the number game since some prompt.

Prompts are not stored, but counted from the moves: each pick, each turn's cards and each choice was
the answer to a prompt.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from referee.engine.events import Event, Placed
from referee.engine.game import Game
from referee.engine.step import Pause, advance, pause
from referee.match.number_state import NumberMatchState, PlayedRound, PlayedTurn
from referee.match.stored import StoredRound
from referee.match.views import MatchStep, RoundEnded
from referee.narration.answers import Note
from referee.narration.steps import steps
from referee.text.phrases import joined, say


@dataclass
class News:
    """The parts of the public view that depend on `since`."""

    steps: list[MatchStep] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    round_ended: RoundEnded | None = None


def prompts_answered(game: Game, round_number: int, stored: StoredRound) -> int:
    """Count the prompts that a round's picks, revealed cards and choices have answered."""
    for_cards = len(stored.cards) * _prompts_for_cards(game)
    for_choices = sum(map(len, stored.choices))
    return _prompts_for_picks(game, round_number, stored) + for_cards + for_choices


def _prompts_for_picks(game: Game, round_number: int, stored: StoredRound) -> int:
    # Where hands are passed on, later rounds store the first round's picks without asking again.
    return 0 if game.rulebook.passes_hands and round_number > 1 else len(stored.picks)


def _prompts_for_cards(game: Game) -> int:
    """Count the prompts that it takes to get one turn's cards."""
    return (game.player_count or 0) if game.rulebook.reveal == "clockwise" else 1


def news_since(match: NumberMatchState, since: int) -> News:
    """Collect what has happened since the prompt `since` was first asked."""
    news, round_end = News(), 0
    if since == match.prompt:
        return news
    for number, played in enumerate(match.rounds(), 1):
        round_start = round_end
        round_end += prompts_answered(match.game, number, played.stored)
        if round_end <= since:
            continue
        news.steps += _steps_since(match.game, number, played, since - round_start)
        if number < match.round or not match.waiting_for:
            points = dict(zip(match.players, played.stored.points, strict=True))
            news.round_ended = RoundEnded(number, played.last_rows, points)
            if number < match.round:
                news.notes.append(_round_over(news.round_ended))
    return news


def _steps_since(game: Game, number: int, played: PlayedRound, since: int) -> Iterator[MatchStep]:
    """Yield a round's steps. Here `since` counts from the round's first prompt."""
    turn_end = _prompts_for_picks(game, number, played.stored)
    for turn_number, turn in enumerate(played.turns, 1):
        cards_revealed = turn_end + _prompts_for_cards(game)
        turn_end = cards_revealed + len(turn.choices)
        if turn_end <= since:
            continue
        already_seen = 0
        if since >= cards_revealed:  # That prompt was one of this turn's pauses.
            then = turn._replace(choices=turn.choices[: since - cards_revealed])
            already_seen = sum(isinstance(event, Placed) for event in _events(game, then))
        for step in steps(game, turn.position.marker, _events(game, turn))[already_seen:]:
            yield MatchStep(**vars(step), round=number, turn=turn_number)


def _events(game: Game, turn: PlayedTurn) -> list[Event]:
    events: list[Event] = []
    with suppress(Pause):
        advance(game, *turn, pause, events)
    return events


def _round_over(ended: RoundEnded) -> Note:
    points = joined(", ", [f"{player} {points}" for player, points in ended.points.items()])
    message = say("Round {round} is over: {points}.", round=ended.round, points=points)
    return Note("round_over", message)
