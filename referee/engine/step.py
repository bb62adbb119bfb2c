"""The one step from a position to the next. Turns, matches, audits and advice all take it."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.engine.choices import Question
from referee.engine.events import Event
from referee.engine.faults import refuse
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.state import Choice, Play
from referee.engine.table import Chooser, Table, Take


class Outcome(NamedTuple):
    position: Position
    # By seat, with what the hands cost if the round is over.
    points: list[int]
    takes: list[Take]
    round_over: bool | None


class Pause(Exception):
    """The turn stops at a question that nobody has answered. `table` is as it lies then."""

    def __init__(self, table: Table, question: Question) -> None:
        self.table, self.question = table, question


def pause(table: Table, question: Question) -> tuple[int, str]:
    raise Pause(table, question)


def advance(
    game: Game,
    position: Position,
    plays: Sequence[Play],
    choices: Sequence[Choice] = (),
    choose: Chooser = pause,
    events: list[Event] | None = None,
) -> Outcome:
    """Play a turn of legal plays, adding what happens to `events` if they are wanted.

    What `choices` leave open is put to `choose`. Raises Refusal for a choice that is wrong.
    """
    table = Table(game, position, plays, choices, choose, events)
    game.rulebook.play_turn(table, plays)
    if table.given and table.given.unused:
        refuse(table.given.leftover_faults())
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
            points[seat] += game.closing_points(hand) if hand else 0
    return Outcome(after, points, table.takes, round_over)
