"""Checks the page's file of all games, whose records must pass the same schemas as any other."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from referee.audit.junior import JuniorRecord
from referee.audit.record import Record
from referee.engine.state import Rules
from referee.importers import saved_games
from referee.importers.checked import CheckedFile, GameReport, checked
from referee.importers.limits import MAX_LOGGED_GAMES, OF_LOGS, FileBudget
from referee.importers.plays import iso_date
from referee.importers.records import audited, merged_rules, stated_rules
from referee.importers.refusals import refuse_too_many_games, unreadable
from referee.narration.answers import Note
from referee.scoring.people import Alias
from referee.scoring.season import Season
from referee.text.phrases import joined, listing, plural, say
from referee.wire.fields import Invalid
from referee.wire.schemas.physical import JuniorRecordSchema, RecordSchema
from referee.wire.schemas.season import SeasonSchema

# This bounds the answer, in which each played card becomes a step or two.
MAX_CARDS_PLAYED = 60_000

Json = Mapping[str, Any]
_RECORD, _JUNIOR_RECORD = RecordSchema(), JuniorRecordSchema()
_SEASON = SeasonSchema()


def check_saved_games(document: Json, asked: Rules) -> CheckedFile:
    """Audit each game. A damaged one is counted in a note, and the others are still checked."""
    games = document["games"]
    refuse_too_many_games(len(games), MAX_LOGGED_GAMES)
    readable = [(game, *loaded) for game in games if (loaded := _load(game, asked))]
    damaged = len(games) - len(readable)
    on_damage = plural(
        "{count} game in the file is damaged, or from a newer version of this page.",
        "{count} games in the file are damaged, or from a newer version of this page.",
        damaged,
    )
    if not readable:
        unreadable(on_damage if damaged else say("This file of saved games holds no game."))
    notes = [Note("unreadable_sheet", on_damage)] if damaged else []

    cards = [_cards_played(record) for _, _, record in readable]
    if sum(cards) > MAX_CARDS_PLAYED:
        cause = say(
            "The games of one file may record at most {most} played cards. Split it up.",
            most=MAX_CARDS_PLAYED,
        )
        unreadable(cause)
    # The file's search budget is shared among the games that have turns. A game of written points
    # needs almost none of it.
    searching = sum(count > 0 for count in cards)
    budget = FileBudget(OF_LOGS)
    reports = [
        budget.admit(_report(*one, among=searching if count else len(readable)))
        for one, count in zip(readable, cards, strict=True)
    ]
    return checked("saved_games", reports, notes, _aliases(document))


def _aliases(document: Json) -> Sequence[Alias]:
    """Return the spellings that were merged on the page, or none if the list is damaged."""
    try:
        season: Season = _SEASON.parse({"games": [], "aliases": document.get("aliases")})
    except Invalid:
        return ()
    return season.aliases


def _load(game: object, asked: Rules) -> tuple[Json, Record | JuniorRecord] | None:
    """Return a game's record both as JSON and loaded, or None if it cannot be read."""
    stored = saved_games.record_of(game)
    if stored is None:
        return None
    try:
        if stored.get("game") == "junior":
            return stored, _JUNIOR_RECORD.parse(stored)
        record = _RECORD.parse(stored)
    except Invalid:
        return None
    return stored, replace(record, rules=merged_rules(stated_rules(stored, record.rules), asked))


def _cards_played(record: Record | JuniorRecord) -> int:
    if isinstance(record, JuniorRecord):
        return len(record.turns)
    return sum(len(turn.plays) or 1 for recorded in record.rounds for turn in recorded.turns)


def _report(game: Json, stored: Json, record: Record | JuniorRecord, among: int) -> GameReport:
    # Return the record as it came, so that the page recognises a game that it already has.
    meta = stored.get("meta") or {}
    texts = {key: value for key, value in meta.items() if isinstance(value, str | None)}
    if isinstance(game.get("id"), str):
        texts["referee_id"] = game["id"]  # Where the page's "Save game" puts the identity.
    as_json = _with_integers({**stored, "meta": texts} if meta or texts else stored)
    report = audited(record, say("Read as a game saved by the page."), among=among, as_json=as_json)
    report.date = iso_date(meta.get("played")) or saved_games.day_started(game)
    title = [listing(record.players), report.date]
    report.title = report.title or joined(", ", filter(None, title))
    return report


def _with_integers(value: Any) -> Any:
    """Turn the 12.0 that a schema accepts into 12, since a Decimal cannot be encoded."""
    if isinstance(value, dict):
        return {key: _with_integers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_integers(item) for item in value]
    return int(value) if isinstance(value, Decimal) else value
