"""The line above a bare list, which is a title, or a player whose score is a word."""

import re
from dataclasses import replace

from referee.importers.sheets.counting import is_spelt
from referee.importers.sheets.sifting import number_in
from referee.importers.sheets.tables import Table
from referee.importers.sheets.vocabulary import is_name
from referee.scoring.sheet import Cell

_NO_SCORE = re.compile(
    "out|dnf|dns|absente?|lost|none|nil|zero|zéro|nothing|raus|verloren|fehlt|nichts|keine|ute"
    "|tapte|borte|ingen(?:ting)?|perdu|éliminée?|forfait|rien|x|[0-9][0-9oil]{1,2}|[oil][0-9]",
    re.IGNORECASE,
)


def doubtful_title(table: Table, side: int) -> list[Cell]:
    """It is refused like any other player's line if its word stands for a score, and else named."""
    above = table.header or next(reversed(table.titles), None)
    if not above or not table.body or table.body[0].after_gap or table.body[0].ruled:
        return []
    if side != min(table.body[0].cells) or len(above.cells) > 2 or len(table.body[0].cells) != 2:
        return []
    name, _, word = " ".join(above.texts).rpartition(" ")
    if not is_name(name) or (" " in name.rstrip(" :-") and not name.endswith(":")):
        return []
    if is_spelt(word) or (_NO_SCORE.fullmatch(word) and not word.isdigit()):
        number_in(replace(above.first, text=word, column=above.first.column + 1))
    return [replace(above.first, text=f"{name} {word}")] if name.endswith(":") else []
