"""Playing a whole match, with no rule in the client."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from referee.engine.faults import Fault, Refusal
from referee.match.host import Bots, let_bots_move
from referee.match.state import MatchState
from referee.match.stored import StoredMatch
from referee.match.views import Private, Public
from referee.text.phrases import say
from referee.wire import examples, matches
from referee.wire.operations.operation import Operation
from referee.wire.schemas import match


@dataclass
class MatchAnswer:
    match: StoredMatch
    public: Public
    private: Mapping[str, Private]
    record: Mapping[str, object] | None


def _start(request: Mapping[str, Any]) -> MatchAnswer:
    bots = request.get("bots", {})
    course = matches.start(request)
    _check_bots(bots, course.players)
    return _answer(course, bots)


def _move(request: Mapping[str, Any]) -> MatchAnswer:
    stored: StoredMatch = request["match"]
    with matches.inside("/match"):
        course = matches.resume(stored)
        _check_bots(stored.bots, course.players)
    if "move" in request:
        with matches.inside("/move"):
            course.play(course.checked(request["move"]))
    return _answer(course, stored.bots)


def _check_bots(bots: Bots, players: Sequence[str]) -> None:
    """Else one request would play a whole game."""
    if len(bots) == len(players):
        message = say("At least one player must not be a bot.")
        raise Refusal(Fault("player_count", "/bots", message))


def _answer(course: MatchState, bots: Bots) -> MatchAnswer:
    let_bots_move(course, bots)
    return MatchAnswer(
        matches.store(course, bots),
        course.public(),
        {player: course.private(player) for player in course.players},
        None if course.waiting_for else course.record(),
    )


START_MATCH = Operation(
    id="startMatch",
    path="/v1/matches",
    tag="play",
    summary="Start a match",
    description=(
        "Deals a game of any variant, or of Junior. Keep `match` on your server, show `public` to "
        "everyone and each `private` to its player, and send back one of their `options` as a move."
    ),
    body=match.MatchRequestSchema(),
    answer=match.MatchSchema,
    run=_start,
    examples=examples.MATCHES,
    slow=True,
)

PLAY_MOVE = Operation(
    id="playMove",
    path="/v1/matches/move",
    tag="play",
    summary="Make a move in a match",
    description=(
        "Plays the move, lets the bots make theirs, and deals the next round if it is due. A move "
        "that is illegal or out of turn is a 409 that says why."
    ),
    body=match.MoveRequestSchema(),
    answer=match.MatchSchema,
    run=_move,
    examples=examples.MOVES,
    slow=True,
)
