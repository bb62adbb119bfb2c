"""Every operation, declared once. The routes, the OpenAPI document and the CLI come from here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from marshmallow import Schema

from referee.advice import advise
from referee.audit.game import audit
from referee.audit.junior import audit_junior
from referee.scoring.piles import score_round
from referee.wire import catalogue, examples, handlers
from referee.wire.fields import Shape
from referee.wire.handlers import Csv
from referee.wire.query import parse_query
from referee.wire.schemas import answers, junior, physical, play


@dataclass(frozen=True, kw_only=True)
class Operation:
    id: str
    path: str
    tag: str
    summary: str
    description: str
    body: Shape | None = None
    query: Shape | None = None
    answer: type[Schema]
    # Called with the loaded body and the loaded query, as far as the operation has them.
    run: Callable[..., Any]
    examples: Mapping[str, object] = field(default_factory=dict)
    # Whether a request that fits the schema can be refused.
    refuses: bool = True
    reads_csv: bool = False
    writes_csv: bool = False
    # Whether a small request can take long, so that a server must let others pass it.
    slow: bool = False

    @property
    def method(self) -> str:
        return "POST" if self.body else "GET"

    def __call__(
        self, body: object = None, query: Mapping[str, Sequence[str]] | None = None
    ) -> Any:
        """The answer to decoded JSON or to a Csv. Raises Refusal."""
        loaded = []
        if self.body:
            loaded.append(body if isinstance(body, Csv) else self.body.parse(body))
        if self.query:
            loaded.append(parse_query(self.query, query or {}))
        return self.run(*loaded)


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
        "choice_required until `picks` fills every hand."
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

RESOLVE_JUNIOR_TURN = Operation(
    id="resolveJuniorTurn",
    path="/v1/junior/turns/resolve",
    tag="junior",
    summary="Resolve a turn of Junior",
    description="Without `play.row`, a single legal row is taken and several give a pause.",
    body=junior.JuniorTurnRequestSchema(),
    answer=answers.JuniorTurnSchema,
    run=handlers.resolve_junior_turn,
    examples=examples.JUNIOR_TURNS,
)

DEAL_JUNIOR = Operation(
    id="dealJunior",
    path="/v1/junior/deals",
    tag="junior",
    summary="Deal a game of Junior",
    description="Shuffles our deck or yours, and deals the hands and starters that the mode has.",
    body=junior.JuniorDealRequestSchema(),
    answer=answers.JuniorDealSchema,
    run=handlers.deal_junior,
    examples=examples.JUNIOR_DEALS,
)

AUDIT_JUNIOR = Operation(
    id="auditJuniorGame",
    path="/v1/junior/games/audit",
    tag="junior",
    summary="Audit a record of Junior",
    description="Replays the record and holds its claims against the rules.",
    body=physical.JuniorRecordSchema(),
    answer=answers.JuniorReportSchema,
    run=audit_junior,
    examples=examples.JUNIOR_RECORDS,
    refuses=False,
    slow=True,
)

AUDIT = Operation(
    id="auditGame",
    path="/v1/games/audit",
    tag="check",
    summary="Audit a game record",
    description=(
        "Replays as much as was recorded, infers the choices that were not, and reports each "
        "slip where it happened. With `Accept: text/csv` the answer is the game's score sheet."
    ),
    body=physical.RecordSchema(),
    answer=answers.ReportSchema,
    run=audit,
    examples=examples.RECORDS,
    refuses=False,
    writes_csv=True,
    slow=True,
)

SCORE_ROUND = Operation(
    id="scoreRound",
    path="/v1/rounds/score",
    tag="check",
    summary="Count the piles",
    description="Counts each pile, and notices a card that shows twice, is foreign or is missing.",
    body=physical.RoundEndSchema(),
    answer=answers.RoundReportSchema,
    run=score_round,
    examples=examples.ROUND_ENDS,
    refuses=False,
)

SCORE_SHEET = Operation(
    id="scoreSheet",
    path="/v1/sheets/score",
    tag="check",
    summary="Check a score sheet",
    description=(
        "Takes JSON, or CSV as people save or type it, with its rules in the query. With "
        "`Accept: text/csv` the answer is the cleaned sheet."
    ),
    body=physical.SheetSchema(),
    query=physical.SheetQuery(),
    answer=answers.SheetReportSchema,
    run=handlers.score_sheet,
    examples=examples.SHEETS,
    reads_csv=True,
    writes_csv=True,
    slow=True,
)

LIST_VARIANTS = Operation(
    id="listVariants",
    path="/v1/variants",
    tag="reference",
    summary="List the ways to play",
    description="Each with its player counts, combinations, sources and our own rulings.",
    answer=answers.CatalogueSchema,
    run=catalogue.list_variants,
    refuses=False,
)

LIST_CARDS = Operation(
    id="listCards",
    path="/v1/cards",
    tag="reference",
    summary="List the deck",
    description="The cards in use with these variants, their bullheads and their copies.",
    query=play.DeckQuery(),
    answer=answers.DeckSchema,
    run=catalogue.list_cards,
)

HEALTH = Operation(
    id="health",
    path="/health",
    tag="reference",
    summary="Check that the service is up",
    description="For load balancers. The service depends on nothing, so up means ready.",
    answer=answers.HealthSchema,
    run=lambda: {"status": "ok"},
    refuses=False,
)

OPERATIONS = (
    RESOLVE_TURN,
    DEAL,
    ADVISE,
    AUDIT,
    SCORE_ROUND,
    SCORE_SHEET,
    RESOLVE_JUNIOR_TURN,
    DEAL_JUNIOR,
    AUDIT_JUNIOR,
    LIST_VARIANTS,
    LIST_CARDS,
    HEALTH,
)
