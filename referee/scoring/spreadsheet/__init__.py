"""Score sheets as CSV, the way people save or type them."""

from referee.scoring.spreadsheet.notation import score_csv
from referee.scoring.spreadsheet.writing import write_csv

__all__ = ["score_csv", "write_csv"]
