"""The operations that play a whole match, so that a client needs no rule of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from referee.advice import Advice
from referee.advice.ranking import DEFAULT_SAMPLES, MAX_PLACEMENTS
from referee.engine.faults import Fault, Refusal, pointer
from referee.match.bots import legal_move, let_bots_move
from referee.match.move import Move
from referee.match.state import MatchState
from referee.match.stored import StoredMatch
from referee.match.views import Private, Public
from referee.text.phrases import say
from referee.wire import examples, matches
from referee.wire.operations.operation import Operation
from referee.wire.schemas import answers
from referee.wire.schemas import match as schemas

# Once strong bots have placed this many cards in playouts, a request plays no further move.
MAX_BOT_WORK = 2 * MAX_PLACEMENTS


@dataclass
class MatchAnswer:
    match: StoredMatch
    public: Public
    private: Mapping[str, Private]
    record: Mapping[str, object] | None


def _start(request: Mapping[str, Any]) -> MatchAnswer:
    bots = request.get("bots", {})
    match = matches.start(request)
    _check_bots(bots, match.players)
    let_bots_move(match, bots)
    return _answer(match, bots, since=0)


def _move(request: Mapping[str, Any]) -> MatchAnswer:
    stored: StoredMatch = request["match"]
    with matches.inside("/match"):
        match = matches.resume(stored, request.get("since"))
        _check_bots(stored.bots, match.players)
    if "prompt" in request:
        match.check_prompt(request["prompt"])
    since = request.get("since", match.prompt)
    moves = _moves_by_pointer(request)
    for at, move in moves.items():
        with matches.inside(at):
            _check_bot_work(match)
            match.play(legal_move(match, move))
        let_bots_move(match, stored.bots)
    if not moves:  # The caller may have handed a seat to a bot.
        let_bots_move(match, stored.bots)
    match.check_since(since)
    return _answer(match, stored.bots, since, request.get("with_record", False))


def _moves_by_pointer(request: Mapping[str, Any]) -> dict[str, Move]:
    if "move" not in request:
        return {pointer("moves", i): move for i, move in enumerate(request.get("moves", ()))}
    if request.get("moves"):
        message = say("Send either one move or a list of moves, not both.")
        raise Refusal(Fault("too_many_plays", "/moves", message))
    return {"/move": request["move"]}


def _advise(request: Mapping[str, Any]) -> Advice:
    with matches.inside("/match"):
        match = matches.resume(request["match"])
    seed, samples = request.get("seed", 0), request.get("samples", DEFAULT_SAMPLES)
    return match.advice(request["player"], seed, samples)


def _check_bots(bots: Mapping[str, str], players: Sequence[str]) -> None:
    """Refuse a table of bots alone, for which one request would play a whole game."""
    if len(bots) == len(players):
        message = say("At least one player must not be a bot.")
        raise Refusal(Fault("player_count", "/bots", message))


def _check_bot_work(match: MatchState) -> None:
    if match.bot_work > MAX_BOT_WORK:
        message = say(
            "The strong bots need too long for so many moves at once. Send the moves before this "
            "one first."
        )
        raise Refusal(Fault("too_many_plays", "", message))


def _answer(
    match: MatchState, bots: Mapping[str, str], since: int, with_record: bool = False
) -> MatchAnswer:
    return MatchAnswer(
        match=matches.store(match, bots),
        public=match.public(since),
        private={player: match.private(player) for player in match.players},
        record=match.record() if with_record or not match.waiting_for else None,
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
    body=schemas.MatchRequestSchema(),
    answer=schemas.MatchSchema,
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
        "that is illegal, out of turn or too late for its `prompt` is a 409 that says why."
    ),
    body=schemas.MoveRequestSchema(),
    answer=schemas.MatchSchema,
    run=_move,
    examples=examples.MOVES,
    slow=True,
)

ADVISE_IN_MATCH = Operation(
    id="adviseInMatch",
    path="/v1/matches/advice",
    tag="play",
    summary="Rank a player's cards in a match",
    description=(
        "Answers as /v1/advice does, from what that seat can see. The player must be waited for, "
        "and be choosing a card to play."
    ),
    body=schemas.MatchAdviceRequestSchema(),
    answer=answers.AdviceSchema,
    run=_advise,
    examples=examples.MATCH_ADVICE,
    slow=True,
)
