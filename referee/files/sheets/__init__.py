"""Score sheets, the way people save or type them.

Text is split into cells, the cells are found to form tables, each table is turned into rows of one
figure for each player, and the ways to read those rows are weighed by the slips that they need.
"""

from referee.files.sheets.cells import MOST_CELLS, MOST_LINES, NoSheet
from referee.files.sheets.result import check_result
from referee.files.sheets.settings import Entry, Settings
from referee.files.sheets.sheet import MOST_GAMES, check_rows, check_text
from referee.files.sheets.text import decode

__all__ = [
    "MOST_CELLS",
    "MOST_GAMES",
    "MOST_LINES",
    "Entry",
    "NoSheet",
    "Settings",
    "check_result",
    "check_rows",
    "check_text",
    "decode",
]
