"""Checks the game records in a file, whether they were typed or stored as JSON."""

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
from referee.text.phrases import Phrase, say, say_in

MAX_RECORDS = 100
# The games of one file share the search that this many audits may do.
_AUDITS_PER_FILE = 2

_RULE_NAMES = {
    "variants": say_in("rule", "the variants"),
    "target": say_in("rule", "the target"),
    "round_count": say_in("rule", "the number of rounds"),
    "hand_size": say_in("rule", "the hand size"),
    "row_length": say_in("rule", "the row length"),
    "end_when": say_in("rule", "the game's end"),
    "scoring": say_in("rule", "the scoring"),
    "notation": say_in("rule", "the notation"),
}


def stated_rules(document: Mapping[str, Any], loaded: Rules) -> dict[str, Any]:
    """Return the rules that a JSON document spells out, and not those left at their defaults."""
    written = document.get("rules") or {}
    return {name: getattr(loaded, name) for name, value in written.items() if value is not None}


def merged_rules(own: Mapping[str, Any], asked: Rules) -> Rules:
    """Return a file's own rules, filled in from those asked for. Raises Refusal if they clash."""
    for name, value in own.items():
        setting = getattr(asked, name)
        same = set(setting) == set(value) if name == "variants" else setting == value
        if not same and setting != getattr(Rules, name):
            raise rule_clash(name, value, setting)
    return replace(asked, **own)


def rule_clash(name: str, own: object, asked: object) -> Refusal:
    """Return the refusal of a file whose setting `name` differs from the one asked for."""
    message = say(
        "The file has rules of its own. For {rule} it says {own}, but {asked} was chosen.",
        rule=_RULE_NAMES.get(name, name),
        own=_shown(own),
        asked=_shown(asked),
    )
    return Refusal(Fault("incompatible_rules", None, message))


def _shown(setting: object) -> object:
    if isinstance(setting, list | tuple):
        return " + ".join(setting) or "classic"
    return setting


def audited(
    record: Record | JuniorRecord,
    reading: Phrase,
    *,
    among: int,
    as_json: Mapping[str, object] | None = None,
) -> GameReport:
    """Audit one of `among` records that share a file's search.

    The report holds the record: `as_json` if that is given, or else its shortest form.
    """
    share = min(1, _AUDITS_PER_FILE / max(1, among))
    report = audit_junior(record) if isinstance(record, JuniorRecord) else audit(record, share)
    title = record.meta.get("title")
    meta = {"title": excerpt(title)} if isinstance(title, str) and title.strip() else {}
    if as_json is None:
        as_json = {"format": 1, "game": record.game, **_as_json(replace(record, meta=meta))}
    return GameReport(
        **vars(report), notation=None, title=meta.get("title"), reading=reading, record=as_json
    )


def _as_json(value: Any) -> Any:
    """Turn dataclasses into dicts, without the fields that hold their default."""
    if is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: _as_json(held) for field, held in given if held != _default(field)}
    return [_as_json(item) for item in value] if isinstance(value, list | tuple) else value


def _default(field: Field[Any]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()
