"""Checks every worksheet of a workbook, and says what any other zip file is."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING
from zipfile import ZipFile

from referee.engine.faults import Refusal
from referee.importers import bgg_csv, detect
from referee.importers.checked import CheckedFile, GameReport, checked
from referee.importers.limits import OF_SHEETS, FileBudget
from referee.importers.refusals import refuse_too_many_games, unreadable
from referee.importers.sheets import (
    MAX_GAMES,
    CheckedTable,
    NoSheet,
    Settings,
    check_rows,
    count_once,
    on_worksheet,
)
from referee.importers.unpacking import UnpackedWorkbook, open_zip, read_part
from referee.narration.answers import Note
from referee.scoring.sheet import SheetReport
from referee.text.phrases import Phrase, joined, listing, plural, say

if TYPE_CHECKING:
    from referee.importers.worksheets import Worksheet


def check_workbook(data: bytes, settings: Settings) -> CheckedFile:
    """Check each worksheet as a score sheet. One that holds no readable game gets a note."""
    tables: list[CheckedTable] = []
    notes: list[Note] = []
    budget = FileBudget(OF_SHEETS)
    for sheet in _worksheets(data):
        name = sheet.name
        if sheet.formulas_without_value:
            notes.append(_never_calculated(name, sheet.formulas_without_value))
        if not sheet.texts:
            continue
        try:
            if bgg_csv.has_header(sheet.rows()):
                log = bgg_csv.check_rows(sheet.rows(), settings)
                logged = [replace(budget.admit(game), worksheet=name) for game in log.games]
                tables.append(CheckedTable(1, [*logged], rows=()))
                notes += log.notes
                continue
            found = check_rows(sheet.rows(), settings, budget)
        except NoSheet:
            found = []
        except Refusal as refusal:
            if budget.is_full:
                raise
            notes.append(Note("unreadable_sheet", on_worksheet(name, refusal.faults[0].message)))
            continue
        if all(_is_empty_form(game) for table in found for game in table.games):
            notes.append(Note("passed_over", say("The sheet “{name}” holds no game.", name=name)))
            continue
        _name_after_worksheet(name, found)
        tables += found
        if sheet.formulas_at_zero:
            notes.append(_all_zero(name, sheet.formulas_at_zero))
        refuse_too_many_games(sum(len(table.games) for table in tables), MAX_GAMES)
    games, left_out = count_once(tables)
    if not games:
        causes = [note.message for note in notes if note.code != "passed_over"][:3]
        unreadable(joined(" ", causes) or say("No sheet of this workbook holds a game."))
    return checked("workbook", games, [*notes, *left_out])


def _worksheets(data: bytes) -> list["Worksheet"]:
    with _refusing_damage():
        archive = open_zip(data)
        _refuse_other_zips(archive)
        unpacked = UnpackedWorkbook(archive)

    from referee.importers.worksheets import read_worksheets

    with _refusing_damage():
        return read_worksheets(unpacked)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:  # zipfile, zlib, expat and openpyxl each raise many kinds.
        if isinstance(error.__cause__, Refusal):  # openpyxl wraps what it meets while loading.
            raise error.__cause__ from None
        unreadable(say("This file is damaged or cut short, so it cannot be opened. Save it again."))


def _refuse_other_zips(archive: ZipFile) -> None:
    names = archive.namelist()
    folders = {name.partition("/")[0] for name in names}
    if "xl/workbook.bin" in names or "Index/Document.iwa" in names:
        unreadable(detect.spreadsheet_message())
    if "mimetype" in names:
        is_spreadsheet = b"spreadsheet" in read_part(archive, "mimetype", 100)
        unreadable(detect.spreadsheet_message() if is_spreadsheet else detect.document_message())
    if "xl" not in folders:
        unreadable(
            detect.document_message() if folders & {"word", "ppt"} else detect.archive_message()
        )


def _is_empty_form(game: SheetReport) -> bool:
    """Return whether the names are filled in, but no points yet."""
    return game.scores is not None and not any(game.scores.values()) and not game.findings


def _name_after_worksheet(name: str, tables: list[CheckedTable]) -> None:
    """Put the worksheet's name on its tables and games, and in front of each game's title."""
    is_only_game = sum(len(table.games) for table in tables) == 1
    numbers = count(1)

    def named(game: SheetReport) -> GameReport:
        numbered = say("Game {number}", number=next(numbers))
        own = game.title or (name if is_only_game else numbered)
        title = name if own == name else joined(", ", [name, own])
        return GameReport(**{**vars(game), "title": title, "worksheet": name})

    for table in tables:
        table.worksheet, table.games = name, [named(game) for game in table.games]


def _never_calculated(name: str, cells: list[str]) -> Note:
    message = plural(
        "The formula in {cells} was never calculated, so it was read as a blank. "
        "Open the workbook and save it again.",
        "The formulas in {cells} were never calculated, so they were read as blanks. "
        "Open the workbook and save it again.",
        len(cells),
        cells=_addresses(cells),
    )
    return Note("not_calculated", on_worksheet(name, message))


def _all_zero(name: str, cells: list[str]) -> Note:
    message = plural(
        "The formula in {cells} holds 0, so it was read as a blank. Either it was never "
        "calculated, or the numbers that it adds up are stored as text.",
        "The formulas in {cells} all hold 0, so they were read as blanks. Either they were never "
        "calculated, or the numbers that they add up are stored as text.",
        len(cells),
        cells=_addresses(cells),
    )
    return Note("not_calculated", on_worksheet(name, message))


def _addresses(cells: list[str]) -> Phrase:
    return listing(cells) if len(cells) <= 6 else joined(" … ", [cells[0], cells[-1]])
