"""The operations that play the number game turn by turn."""

from referee.advice import advise
from referee.wire import examples, handlers
from referee.wire.operations.operation import Operation
from referee.wire.schemas import answers, play

RESOLVE_TURN = Operation(
    id="resolveTurn",
    path="/v1/turns/resolve",
    tag="play",
    summary="Resolve a turn",
    description=(
        "Places the revealed cards and explains each. If a player must choose, `status` is "
        "choice_required: send the same request again with one of `pending.options` added to "
        "`choices`. Send the returned state to the next turn, or to a deal once `round_over`."
    ),
    body=play.TurnRequestSchema(),
    answer=answers.TurnSchema,
    run=handlers.resolve_turn,
    examples=examples.TURNS,
)

DEAL = Operation(
    id="deal",
    path="/v1/deals",
    tag="play",
    summary="Deal a round",
    description=(
        "Starts a game, or deals the round after `previous`. In a draft, `status` is "
        "choice_required until `picks` fills every hand. With `rows`, people have dealt the cards "
        "themselves, and the round starts from those starters."
    ),
    body=play.DealRequestSchema(),
    answer=answers.DealSchema,
    run=handlers.deal,
    examples=examples.DEALS,
)

ADVISE = Operation(
    id="advise",
    path="/v1/advice",
    tag="play",
    summary="Rank a player's cards",
    description=(
        "Plays out sampled hands to estimate what each card costs over the rest of the round. "
        "For every variant in which all players reveal one hidden card at once."
    ),
    body=play.AdviceRequestSchema(),
    answer=answers.AdviceSchema,
    run=advise,
    examples=examples.ADVICE,
    slow=True,
)
