"""Score sheets, the way people save or type them."""

import csv
import io
from collections.abc import Sequence
from dataclasses import replace

from referee.files.sheets.cells import decode
from referee.files.sheets.notation import score_csv
from referee.files.sheets.settings import Entry, Rows, Settings
from referee.scoring.sheet import SheetReport

__all__ = ["Entry", "Settings", "check_result", "check_rows", "check_text", "decode"]


def check_text(text: str, settings: Settings) -> list[SheetReport]:
    """A report on each game in the text. Raises Refusal if it cannot be read."""
    return [score_csv(text.encode(), "utf-8", settings.notation, settings.rules)]


def check_rows(rows: Rows, settings: Settings) -> list[SheetReport]:
    """The same for cells that are already apart, such as a workbook's."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return check_text(text.getvalue(), settings)


def check_result(entries: Sequence[Entry], settings: Settings, title: str) -> SheetReport:
    """The report on one game whose players and figures are known."""
    rows = [["Player", "Score"], *([entry.player, entry.score] for entry in entries)]
    return replace(check_rows(rows, settings)[0], title=title)
