"""Playing one turn, from one position to the next. Turns, matches, audits and advice all use it."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.engine.choices import Question
from referee.engine.events import Event
from referee.engine.faults import refuse
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.state import Choice, Play
from referee.engine.table import Chooser, Table, Take


class TurnResult(NamedTuple):
    """What a turn led to."""

    position: Position
    # What each seat was charged. If the round is over, that includes any cards left in hand.
    points: list[int]
    takes: list[Take]
    # None if the position does not tell.
    round_over: bool | None


class Pause(Exception):
    """Raised when a turn reaches a question that nobody has answered.

    `table` is the table as it lies at that moment.
    """

    def __init__(self, table: Table, question: Question) -> None:
        self.table, self.question = table, question


def pause(table: Table, question: Question) -> tuple[int, str]:
    """A chooser that never chooses, but stops the turn by raising `Pause`."""
    raise Pause(table, question)


def advance(
    game: Game,
    position: Position,
    plays: Sequence[Play],
    choices: Sequence[Choice] = (),
    choose: Chooser = pause,
    events: list[Event] | None = None,
) -> TurnResult:
    """Play one turn, and return the next position and the points.

    The caller must have checked that the plays are legal. A question that `choices` do not answer
    is put to `choose`. If `events` is a list, everything that happens is added to it. Raises
    Refusal for a choice that is illegal or not needed.
    """
    table = Table(game, position, plays, choices, choose, events)
    game.rulebook.play_turn(table, plays)
    if table.given and table.given.unused:
        refuse(table.given.unused_choice_faults())
    players, _, _, turns_played, _, pile_sizes, _ = position
    points = [0] * len(players)
    for player, pile, cost in table.takes:
        seat = players.index(player)
        points[seat] += cost
        if pile_sizes:
            pile_sizes = (*pile_sizes[:seat], pile_sizes[seat] + len(pile), *pile_sizes[seat + 1 :])
    turns_played = None if turns_played is None else turns_played + 1
    rows, hands = tuple(table.rows), tuple(table.hands)
    after = Position(players, rows, table.marker, turns_played, hands, pile_sizes, table.extras)
    if round_over := game.round_is_over(after):
        for seat, hand in enumerate(hands):
            points[seat] += game.hand_points(hand) if hand else 0
    return TurnResult(after, points, table.takes, round_over)
