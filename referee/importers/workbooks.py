"""Zip files: every worksheet of a workbook is checked, and anything else is named."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from referee.engine.faults import Refusal
from referee.importers import detect, xlsx
from referee.importers.archive import Archive
from referee.importers.checked import CheckedFile, checked
from referee.importers.limits import OF_SHEETS, FileBudget
from referee.importers.refusals import at_most_games, unreadable
from referee.importers.sheets import MAX_GAMES, NoSheet, Settings, check_rows
from referee.narration.answers import Note
from referee.scoring.sheet import SheetReport
from referee.text.phrases import Phrase, joined, listing, plural, say


def check_workbook(data: bytes, settings: Settings) -> CheckedFile:
    with _unless_damaged():
        archive = Archive(data)
        _refuse_other_zips(archive)
        sheets = xlsx.worksheets(archive)
    games: list[SheetReport] = []
    notes, room = [], FileBudget(OF_SHEETS)
    for sheet in sheets:
        name, not_calculated = sheet.name, sheet.not_calculated
        if not_calculated:
            notes.append(Note("not_calculated", _on_sheet(name, _no_value(not_calculated))))
        try:
            games += _titled(name, check_rows(sheet.rows(), settings, room)) if sheet.texts else []
        except NoSheet:
            notes.append(Note("passed_over", say("The sheet “{name}” holds no game.", name=name)))
        except Refusal as refusal:
            if room.is_full:
                raise
            notes.append(Note("unreadable_sheet", _on_sheet(name, refusal.faults[0].message)))
        at_most_games(len(games), MAX_GAMES)
    if not games:
        causes = [note.message for note in notes if note.code != "passed_over"][:3]
        unreadable(joined(" ", causes) or say("No sheet of this workbook holds a game."))
    return checked("workbook", games, notes)


@contextmanager
def _unless_damaged() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception:  # zipfile, zlib and the XML parser each have many of their own.
        unreadable(say("This file is damaged or cut short, so it cannot be opened. Save it again."))


def _refuse_other_zips(archive: Archive) -> None:
    names = archive.namelist()
    folders = {name.partition("/")[0] for name in names}
    if "xl/workbook.bin" in names or "Index/Document.iwa" in names:
        unreadable(detect.other_spreadsheet())
    if "mimetype" in names:
        is_spreadsheet = b"spreadsheet" in next(archive.chunks("mimetype"), b"")
        unreadable(detect.other_spreadsheet() if is_spreadsheet else detect.document())
    if "xl" not in folders:
        unreadable(detect.document() if folders & {"word", "ppt"} else detect.archive())


def _titled(name: str, games: list[SheetReport]) -> list[SheetReport]:
    def title(number: int, game: SheetReport) -> str:
        own = game.title or (say("Game {number}", number=number) if len(games) > 1 else name)
        return name if own == name else joined(", ", [name, own])

    return [replace(game, title=title(number, game)) for number, game in enumerate(games, 1)]


def _on_sheet(name: str, message: str) -> Phrase:
    return say("Sheet “{name}”: {message}", name=name, message=message)


def _no_value(cells: list[str]) -> Phrase:
    return plural(
        "The formula in {cells} was never calculated, so it was read as a blank. "
        "Open the workbook and save it again.",
        "The formulas in {cells} were never calculated, so they were read as blanks. "
        "Open the workbook and save it again.",
        len(cells),
        cells=listing(cells) if len(cells) <= 6 else joined(" … ", [cells[0], cells[-1]]),
    )
