"""Score sheets, the way people save or type them.

Text is split into cells, the cells are found to form tables, each table is turned into rows of one
figure for each player, and the ways to read those rows are weighed by the slips that they need.
"""

from referee.importers.sheets.cells import MAX_CELLS, MAX_LINES, NoSheet
from referee.importers.sheets.result import check_result
from referee.importers.sheets.settings import Entry, Settings
from referee.importers.sheets.sheet import MAX_GAMES, check_rows, check_text
from referee.importers.sheets.text import decode

__all__ = [
    "MAX_CELLS",
    "MAX_GAMES",
    "MAX_LINES",
    "Entry",
    "NoSheet",
    "Settings",
    "check_result",
    "check_rows",
    "check_text",
    "decode",
]
