"""The operations that check a physical game: its record, its piles or its score sheet."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from referee.audit.game import audit
from referee.engine.faults import Fault, Refusal
from referee.engine.state import Rules
from referee.importers.csv_export import write_csv
from referee.importers.dispatch import check_bytes
from referee.importers.records import rule_clash
from referee.importers.sheets import Settings
from referee.junior.state import Rules as JuniorRules
from referee.scoring.piles import score_round
from referee.scoring.sheet import Sheet, SheetReport, score_sheet
from referee.text.phrases import say
from referee.wire import examples
from referee.wire.operations.operation import CSV, FORM, JSON, File, Operation
from referee.wire.schemas import physical, reports


def sheet_settings(query: Mapping[str, Any]) -> Settings:
    """Turn a loaded `SheetQuery` into the settings that the readers take."""
    rules = dict(query)
    notation, mode, winner = (rules.pop(name, None) for name in ("notation", "junior", "winner"))
    junior = JuniorRules(mode or JuniorRules.mode, winner) if mode or winner else None
    return Settings(Rules(**rules), notation, junior, keeps_target="target" in rules)


def _score_sheet(body: Sheet | File, query: Mapping[str, Any]) -> SheetReport:
    settings = sheet_settings(query)
    if isinstance(body, File):
        return _score_file(body, settings)
    given = {**(vars(body.rules) if body.rules else {}), "notation": body.notation}
    for name, value in query.items():
        if given.get(name) not in (value, None):
            raise rule_clash(name, given[name], value)
    if settings.notation == "totals" and body.rounds:
        raise rule_clash("notation", "per_round", "totals")
    asked = {name: query[name] for name in vars(settings.rules) if name in query}
    rules = replace(body.rules or Rules(), **asked)
    sheet = replace(body, rules=rules, notation=settings.notation or body.notation)
    return score_sheet(sheet, settings.junior)


def _score_file(file: File, settings: Settings) -> SheetReport:
    """Check a file that must hold exactly one game."""
    try:
        game, *others = check_bytes(file.data, file.charset, settings).games
    except Refusal as refusal:
        codes = {"unreadable_file": "unreadable_sheet"}
        faults = (replace(f, code=codes.get(f.code, f.code)) for f in refusal.faults)
        raise type(refusal)(*faults) from None
    if others:
        message = say(
            "This sheet holds {games} games, and only one is scored at a time. "
            "Check it as a file to get them all.",
            games=1 + len(others),
        )
        raise Refusal(Fault("unreadable_sheet", None, message))
    return SheetReport(**{field.name: getattr(game, field.name) for field in fields(SheetReport)})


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
    slow=True,
)

SCORE_SHEET = Operation(
    id="scoreSheet",
    path="/v1/sheets/score",
    tag="check",
    summary="Check a score sheet",
    description=(
        "Takes JSON, or one game as people save or type it, with its rules in the query. With "
        "`Accept: text/csv` the answer is the cleaned sheet."
    ),
    body=physical.SheetSchema(),
    query=physical.SheetQuery(),
    answer=reports.SheetReportSchema,
    run=_score_sheet,
    examples=examples.SHEETS,
    reads=(JSON, CSV, FORM),
    as_csv=write_csv,
    slow=True,
)
