"""Checking a physical game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from referee.audit.game import audit
from referee.engine.faults import Fault, Refusal
from referee.engine.state import Rules
from referee.files.sheets import Settings, check_text, decode
from referee.files.writing import write_csv
from referee.junior.state import Rules as JuniorRules
from referee.scoring import sheet as sheets
from referee.scoring.piles import score_round
from referee.wire import examples
from referee.wire.operations.operation import CSV, JSON, File, Operation
from referee.wire.schemas import physical, reports


def sheet_settings(query: Mapping[str, Any]) -> Settings:
    """From a loaded `SheetQuery`."""
    rules = dict(query)
    notation, mode, winner = (rules.pop(name, None) for name in ("notation", "junior", "winner"))
    junior = JuniorRules(mode or JuniorRules.mode, winner) if mode or winner else None
    return Settings(Rules(**rules), notation, junior)


def _score_sheet(body: sheets.Sheet | File, query: Mapping[str, Any]) -> sheets.SheetReport:
    settings = dict(query)
    notation = settings.pop("notation", None)
    if isinstance(body, File):
        return check_text(decode(body.data, body.charset), sheet_settings(query))[0]
    # A sheet without rules of its own has the class's default.
    given = {} if body.rules is sheets.Sheet.rules else dict(vars(body.rules))
    given["notation"] = body.notation
    for name, value in query.items():
        if given.get(name) not in (value, None):
            message = f"The query and the body disagree about `{name}`; give it once."
            raise Refusal(Fault("incompatible_rules", None, message))
    rules = replace(body.rules, **settings)
    return sheets.score_sheet(replace(body, rules=rules, notation=notation or body.notation))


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
    answer=reports.ReportSchema,
    run=audit,
    examples=examples.RECORDS,
    refuses=False,
    as_csv=write_csv,
    slow=True,
)

SCORE_ROUND = Operation(
    id="scoreRound",
    path="/v1/rounds/score",
    tag="check",
    summary="Count the piles",
    description="Counts each pile, and notices a card that shows twice, is foreign or is missing.",
    body=physical.RoundEndSchema(),
    answer=reports.RoundReportSchema,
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
    answer=reports.SheetReportSchema,
    run=_score_sheet,
    examples=examples.SHEETS,
    reads=(JSON, CSV),
    as_csv=write_csv,
    slow=True,
)
