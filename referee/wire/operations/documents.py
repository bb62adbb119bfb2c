"""JSON that arrives as a file: which of our documents it is, if any."""

from collections.abc import Mapping
from dataclasses import fields, replace
from json import JSONDecodeError
from typing import Any

from referee.engine.faults import Refusal, within
from referee.importers import bg_stats
from referee.importers.checked import CheckedFile, Kind, checked
from referee.importers.limits import OF_RECORDS, FileBudget
from referee.importers.records import MAX_RECORDS, audited, with_settings
from referee.importers.refusals import at_most_games, unreadable
from referee.scoring.report import Report
from referee.scoring.sheet import SheetReport
from referee.text.phrases import Phrase, say
from referee.wire import codec
from referee.wire.operations.check import AUDIT, SCORE_ROUND, SCORE_SHEET, sheet_settings
from referee.wire.operations.junior import AUDIT_JUNIOR
from referee.wire.operations.operation import Operation

# Decoding needs memory by these, not by bytes. An export of 16 MiB stays below both.
MAX_COMMAS, MAX_BRACKETS = 1_200_000, 300_000

Json = Mapping[str, Any]
_KINDS: dict[str, Kind] = {SCORE_SHEET.id: "sheet", SCORE_ROUND.id: "piles"}


def check_json(data: bytes, query: Json) -> CheckedFile:
    document = _decoded(data)
    if bg_stats.is_export(document):
        return bg_stats.check_export(document, sheet_settings(query))
    documents = document if isinstance(document, list) else [document]
    if not documents or not all(map(_operation_for, documents[: MAX_RECORDS + 1])):
        unreadable(say("This is JSON, but it holds no game of 6 nimmt! that the referee knows."))
    at_most_games(len(documents), MAX_RECORDS)
    if len(data) > codec.MAX_BODY_BYTES:
        unreadable(say("A file of game records may be at most 1 MiB."))
    kinds, reports, room = set(), [], FileBudget(OF_RECORDS)
    for index, one in enumerate(documents):
        operation = _operation_for(one)
        assert operation
        kinds.add(_KINDS.get(operation.id, "record"))
        try:
            reports.append(room.admit(_report(operation, one, query, among=len(documents))))
        except Refusal as refusal:
            if one is document or not refusal.faults[0].pointer:
                raise
            raise type(refusal)(*within(f"/{index}", refusal.faults)) from None
    return checked(kinds.pop() if len(kinds) == 1 else "several", reports)


def _decoded(data: bytes) -> Any:
    if data.count(b",") > MAX_COMMAS or data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
        unreadable(say("This JSON file holds too much. Export fewer plays."))
    try:
        return codec.decode(data)
    except codec.Malformed as malformed:
        unreadable(_damaged(malformed))


def _damaged(malformed: codec.Malformed) -> Phrase:
    """The decoder's own words are English, so a mistake in the syntax is told by its place."""
    error = malformed.__context__
    if not isinstance(error, JSONDecodeError):
        cause = malformed.faults[0].message
        return say("This file starts like JSON, but cannot be read. {cause}", cause=cause)
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return say(
            "This file starts like JSON, but is cut short in line {line}.", line=error.lineno
        )
    return say(
        "This file starts like JSON, but has a mistake in line {line}, column {column}.",
        line=error.lineno,
        column=error.colno,
    )


def _operation_for(document: object) -> Operation | None:
    """A slip in one of ours should get its schema's message, and a stranger should not."""
    if not isinstance(document, dict):
        return None
    players, rounds = document.get("players"), document.get("rounds")
    first_round = rounds[0] if isinstance(rounds, list) and rounds else None
    if document.get("game") == "junior":
        operation = AUDIT_JUNIOR
    elif "piles" in document:
        operation = SCORE_ROUND
    elif document.keys() & {"format", "game", "claimed"} or _is_recorded(first_round):
        operation = AUDIT
    else:
        operation = SCORE_SHEET
    assert operation.body
    known = len(document.keys() & operation.body.fields.keys())
    named = isinstance(players, list) and all(isinstance(name, str) for name in players)
    is_ours = (named or type(document.get("format")) is int) and known > max(1, len(document) / 2)
    return operation if is_ours else None


def _is_recorded(one_round: object) -> bool:
    return isinstance(one_round, Mapping) and any(
        isinstance(one_round.get(key), list | Mapping)
        for key in ("rows", "turns", "piles", "claimed")
    )


def _report(operation: Operation, document: dict[str, Any], query: Json, among: int) -> SheetReport:
    assert operation.body
    loaded = operation.body.parse(document)
    if operation is SCORE_SHEET:
        sheet: SheetReport = operation.run(loaded, query)
        return sheet
    if operation is AUDIT_JUNIOR:
        return audited(loaded, say("Read as a game record of Junior."), among=among)
    stated = [name for name, value in (document.get("rules") or {}).items() if value is not None]
    document.clear()  # It would take the memory that the report needs.
    own = {name: getattr(loaded.rules, name) for name in stated}
    loaded = replace(loaded, rules=with_settings(own, sheet_settings(query).rules))
    if operation is AUDIT:
        return audited(loaded, say("Read as a game record."), among=among)
    counted = operation.run(loaded)
    return SheetReport(
        **{field.name: getattr(counted, field.name) for field in fields(Report)},
        notation=None,
        reading=say("Read as the piles at the end of a round."),
    )
