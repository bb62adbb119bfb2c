"""Checks a JSON file: an app's export, or any of the referee's own documents."""

from collections.abc import Mapping
from dataclasses import fields, replace
from json import JSONDecodeError
from typing import Any

from referee.engine.faults import Refusal, within
from referee.importers import bg_stats, saved_games
from referee.importers.checked import CheckedFile, Kind, checked
from referee.importers.limits import OF_RECORDS, FileBudget
from referee.importers.places import naming_places
from referee.importers.plays import iso_date
from referee.importers.records import MAX_RECORDS, audited, merged_rules, stated_rules
from referee.importers.refusals import refuse_too_many_games, unreadable
from referee.scoring.report import Report
from referee.scoring.sheet import SheetReport
from referee.text.phrases import Phrase, say
from referee.wire import codec
from referee.wire.operations.check import AUDIT, SCORE_ROUND, SCORE_SHEET, sheet_settings
from referee.wire.operations.junior import AUDIT_JUNIOR
from referee.wire.operations.operation import Operation
from referee.wire.operations.saved_games import check_saved_games

# These bound the memory for decoding, which depends on the number of values more than on the size.
# A real export of 16 MiB stays below both.
MAX_COMMAS, MAX_BRACKETS = 1_200_000, 300_000

Json = Mapping[str, Any]
_KINDS: dict[str, Kind] = {SCORE_SHEET.id: "sheet", SCORE_ROUND.id: "piles"}


def check_json(data: bytes, query: Json) -> CheckedFile:
    document = _decoded(data)
    if bg_stats.is_export(document):
        return bg_stats.check_export(document, sheet_settings(query))
    if saved_games.is_saved_games(document):
        return check_saved_games(document, sheet_settings(query).rules)
    documents = document if isinstance(document, list) else [document]
    if not documents or not all(map(_operation_for, documents[: MAX_RECORDS + 1])):
        unreadable(say("This is JSON, but it holds no game of 6 nimmt! that the referee knows."))
    refuse_too_many_games(len(documents), MAX_RECORDS)
    if len(data) > codec.MAX_BODY_BYTES:
        unreadable(say("A file of game records may be at most 1 MiB."))
    with naming_places(document):
        return _check_documents(documents, query, is_list=documents is document)


def _check_documents(documents: list[Any], query: Json, *, is_list: bool) -> CheckedFile:
    kinds, reports, budget = set(), [], FileBudget(OF_RECORDS)
    for index, one in enumerate(documents):
        operation = _operation_for(one)
        assert operation
        kinds.add(_KINDS.get(operation.id, "record"))
        try:
            reports.append(budget.admit(_report(operation, one, query, among=len(documents))))
        except Refusal as refusal:
            if not is_list or not refusal.faults[0].pointer:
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
    """Say where the JSON is damaged. The decoder's own message is left out, as it is in English."""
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
    """Return the operation that takes this document, or None for JSON that is not ours.

    Most of its fields must be known, but not all: a record with a misspelt field should get its
    schema's message, and some other program's file should not.
    """
    if not isinstance(document, dict):
        return None
    players, rounds = document.get("players"), document.get("rounds")
    first_round = rounds[0] if isinstance(rounds, list) and rounds else None
    if document.get("game") == "junior":
        operation = AUDIT_JUNIOR
    elif "piles" in document:
        operation = SCORE_ROUND
    elif document.keys() & {"format", "game", "claimed"} or _is_round_of_a_record(first_round):
        operation = AUDIT
    else:
        operation = SCORE_SHEET
    assert operation.body
    known = len(document.keys() & operation.body.fields.keys())
    named = isinstance(players, list) and all(isinstance(name, str) for name in players)
    is_ours = (named or type(document.get("format")) is int) and known > max(1, len(document) / 2)
    return operation if is_ours else None


def _is_round_of_a_record(one_round: object) -> bool:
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
    if operation is not AUDIT_JUNIOR:
        rules = merged_rules(stated_rules(document, loaded.rules), sheet_settings(query).rules)
        loaded = replace(loaded, rules=rules)
    if operation is not SCORE_ROUND:
        reading = say("Read as a game record.")
        if operation is AUDIT_JUNIOR:
            reading = say("Read as a game record of Junior.")
        report = audited(loaded, reading, among=among)
        report.date = iso_date((document.get("meta") or {}).get("played"))
        return report
    counted = operation.run(loaded)
    return SheetReport(
        **{field.name: getattr(counted, field.name) for field in fields(Report)},
        notation=None,
        reading=say("Read as the piles at the end of a round."),
    )
