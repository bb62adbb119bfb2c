"""Reading score sheets and results the way people save or type them.

A text goes through four stages, each in a package that imports only those before it: `cells`,
`layouts`, `readings` and `checks`. The words of each language are in `words`.
"""

from referee.importers.sheets.cells.decoding import decode
from referee.importers.sheets.cells.lines import NoSheet
from referee.importers.sheets.cells.names import defused, guarded
from referee.importers.sheets.checks.summaries import CheckedTable, count_once, on_worksheet
from referee.importers.sheets.reader import MAX_GAMES, check_rows, check_text
from referee.importers.sheets.result import Entry, check_result
from referee.importers.sheets.settings import Settings

__all__ = [
    "MAX_GAMES",
    "CheckedTable",
    "Entry",
    "NoSheet",
    "Settings",
    "check_result",
    "check_rows",
    "check_text",
    "count_once",
    "decode",
    "defused",
    "guarded",
    "on_worksheet",
]
