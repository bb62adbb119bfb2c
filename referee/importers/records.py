"""Game records in a file, whether they were typed or stored."""

from collections.abc import Mapping
from dataclasses import MISSING, Field, fields, is_dataclass, replace
from typing import Any

from referee.audit.game import audit
from referee.audit.junior import JuniorRecord, audit_junior
from referee.audit.record import Record
from referee.engine.faults import Fault, Refusal
from referee.engine.state import Rules
from referee.importers.checked import GameReport
from referee.importers.refusals import excerpt
from referee.text.phrases import Phrase, say

MAX_RECORDS = 100
# A file's games share the work that this many audits may do.
_WHOLE_AUDITS = 2


def with_settings(own: Mapping[str, Any], settings: Rules) -> Rules:
    """The settings fill in what a file leaves open, and must not contradict the rest."""
    for name, value in own.items():
        setting = getattr(settings, name)
        same = set(setting) == set(value) if name == "variants" else setting == value
        if not same and setting != getattr(Rules, name):
            message = say("The file has rules of its own, which differ from those asked for.")
            raise Refusal(Fault("incompatible_rules", None, message))
    return replace(settings, **own)


def audited(record: Record | JuniorRecord, reading: Phrase, *, among: int) -> GameReport:
    """The report on one of `among` records in a file."""
    share = min(1, _WHOLE_AUDITS / among)
    report = audit_junior(record) if isinstance(record, JuniorRecord) else audit(record, share)
    title = record.meta.get("title")
    meta = {"title": excerpt(title)} if isinstance(title, str) and title.strip() else {}
    return GameReport(
        **vars(report),
        notation=None,
        title=meta.get("title"),
        reading=reading,
        record={"format": 1, "game": record.game, **_stored(replace(record, meta=meta))},
    )


def _stored(value: Any) -> Any:
    """As JSON, without the fields that hold their default."""
    if is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: _stored(held) for field, held in given if held != _default(field)}
    return [_stored(item) for item in value] if isinstance(value, list | tuple) else value


def _default(field: Field[Any]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()
