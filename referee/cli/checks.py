"""The commands that check a physical game."""

from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace

from referee.cli import flags, reports, shorthand, terminal
from referee.cli.requests import FROM_FILE, as_request, given, print_answer, refuse_flags
from referee.cli.terminal import Exit, UsageError
from referee.engine.faults import Refusal
from referee.importers import bg_stats, detect, saved_games
from referee.importers.checked import CheckedFile, together
from referee.importers.csv_export import write_csv
from referee.importers.places import naming_places
from referee.importers.typed import is_typed_game
from referee.scoring.report import Report
from referee.wire import codec
from referee.wire.operations.check import AUDIT, SCORE_ROUND, SCORE_SHEET
from referee.wire.operations.files import CHECK_FILE
from referee.wire.operations.junior import AUDIT_JUNIOR
from referee.wire.operations.operation import File
from referee.wire.query import Query, as_query, parse_query
from referee.wire.schemas.physical import SheetQuery

_SHEET_FLAGS = ("notation", "junior", "winner")
_VERDICTS = {"consistent": Exit.FINE, "inconsistent": Exit.FINDINGS, "undetermined": Exit.OPEN}
_EXITS_BEST_FIRST = (Exit.FINE, Exit.OPEN, Exit.FINDINGS, Exit.BAD_INPUT, Exit.INPUT_CLOSED)


def audit(arguments: Namespace) -> Exit:
    data = terminal.read(arguments.file)
    if is_typed_game(data.decode(errors="replace").lstrip("\ufeff")):
        report = _only_game(arguments, File(data), {})
    else:
        record = as_request(data)
        operation = AUDIT_JUNIOR if record.get("game") == "junior" else AUDIT
        with naming_places(record):
            report = operation(record, None, arguments.lang)
    print_answer(arguments, report, reports.report)
    return _VERDICTS[report.verdict]


def score(arguments: Namespace) -> Exit:
    if arguments.json and arguments.csv:
        raise UsageError("Choose --json or --csv, not both.")
    report = _scored(arguments, _query(arguments))
    if arguments.csv:
        terminal.print_bytes(write_csv(report, arguments.lang))
    else:
        print_answer(arguments, report, reports.report)
    return _VERDICTS[report.verdict]


def _scored(arguments: Namespace, query: Query) -> Report:
    file = File(terminal.read(arguments.file, CHECK_FILE.max_body_bytes), arguments.charset)
    if len(file.data) > SCORE_SHEET.max_body_bytes or detect.is_zip(file.data):
        return _only_game(arguments, file, query)
    is_json = (arguments.file or "").lower().endswith(".json") or detect.is_json(file.data)
    body = as_request(file.data) if is_json else file
    if bg_stats.is_export(body) or saved_games.is_saved_games(body):
        return _only_game(arguments, file, query)
    operation = SCORE_SHEET
    if isinstance(body, dict) and "piles" in body:
        refuse_flags(arguments, [*shorthand.RULE_FLAGS, *_SHEET_FLAGS], FROM_FILE)
        operation = SCORE_ROUND
    with naming_places(body):
        report: Report = operation(body, query, arguments.lang)
    return report


def _only_game(arguments: Namespace, file: File, query: Query) -> Report:
    checked: CheckedFile = CHECK_FILE(file, query, arguments.lang)
    if len(checked.games) > 1:
        raise UsageError(f"This file holds {len(checked.games)} games; use `referee check`.")
    for note in checked.notes:
        terminal.complain(note.message)
    return checked.games[0]


def check(arguments: Namespace) -> Exit:
    query, names = _query(arguments), arguments.files or [None]
    exits: list[Exit] = []
    if len(names) == 1:
        files = [_checked(arguments, names[0], query)]
    else:
        files, exits = _check_each(arguments, names, query)
    if files:
        answer = together(files)
        print_answer(arguments, answer, reports.checked)
        exits += _exits(answer)
    return max(exits, key=_EXITS_BEST_FIRST.index)


def _check_each(
    arguments: Namespace, names: Iterable[str], query: Query
) -> tuple[list[CheckedFile], list[Exit]]:
    """Check each file. One that cannot be read is reported, and does not stop the others."""
    files, exits = [], []
    for name in names:
        try:
            files.append(_named(name, _checked(arguments, name, query)))
        except UsageError as error:
            terminal.complain(str(error))
            exits.append(error.exit)
        except Refusal as refusal:
            for message in flags.messages(refusal, arguments):
                terminal.complain(f"{name}: {message}")
            exits.append(Exit.BAD_INPUT)
    return files, exits


def _checked(arguments: Namespace, name: str | None, query: Query) -> CheckedFile:
    file = File(terminal.read(name, CHECK_FILE.max_body_bytes), arguments.charset)
    checked: CheckedFile = CHECK_FILE(file, query, arguments.lang)
    return checked


def _named(name: str, file: CheckedFile) -> CheckedFile:
    """Put the file's name in front of its games' titles and its notes."""
    name = name.encode(errors="replace").decode()  # A file's name need not be valid text.
    games = [replace(game, title=f"{name}: {game.title}") for game in file.games]
    notes = [replace(note, message=f"{name}: {note.message}") for note in file.notes]
    return replace(file, games=games, notes=notes)


def _exits(file: CheckedFile) -> list[Exit]:
    unread = [Exit.OPEN for note in file.notes if note.code == "unreadable_sheet"]
    return [*(_VERDICTS[game.verdict] for game in file.games), *unread]


def _query(arguments: Namespace) -> Query:
    """Turn the flags into a query. It is checked here, so a wrong flag is not reported per file."""
    if arguments.charset and not codec.is_charset(arguments.charset):
        raise UsageError(f"The charset {arguments.charset!r} is not known.")
    settings = {**shorthand.rules(arguments), **given(arguments, *_SHEET_FLAGS)}
    query = as_query(settings)
    parse_query(SheetQuery(), query)
    return query
