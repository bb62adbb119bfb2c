"""The operations that deal, play and audit Junior."""

from referee.audit.junior import audit_junior
from referee.wire import examples, handlers
from referee.wire.operations.operation import Operation
from referee.wire.schemas import answers, junior, physical, reports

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
    answer=reports.JuniorReportSchema,
    run=audit_junior,
    examples=examples.JUNIOR_RECORDS,
    refuses=False,
    slow=True,
)
