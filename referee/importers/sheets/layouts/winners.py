"""Finding out which players a cell names as winners."""

import re
from collections.abc import Collection
from itertools import islice

from referee.importers.sheets.cells.figures import is_blank, is_dash
from referee.importers.sheets.cells.meanings import means
from referee.importers.sheets.cells.statements import is_yes
from referee.importers.sheets.words import words
from referee.scoring.sheet import Cell

BETWEEN_NAMES = re.compile(rf"[,;&/+]| {words('and')} ")
_MAX_NAMES = 20


def winners_in(cell: Cell, players: Collection[str], whose: str | None = None) -> dict[str, Cell]:
    """Return the winners that a cell names, or the player `whose` cell it is if it is ticked."""
    by_text = {player.casefold(): player for player in islice(players, _MAX_NAMES)}
    text = cell.text.casefold()
    if cell.text in players or text in by_text:
        return {cell.text if cell.text in players else by_text[text]: cell}
    if is_blank(text) or is_dash(text) or means("no", text):
        return {}
    if whose and (is_yes(text) or text.isdigit()):
        return {whose: cell}
    found = {}
    for part in BETWEEN_NAMES.split(cell.text[:200], len(by_text)):
        if name := re.sub(r"\(.*|[\d\W]+$", "", part).strip():
            # A name may be shortened, or stand among other words.
            text = name.casefold()
            meant = [by_text[text]] if text in by_text else []
            meant = meant or [
                player
                for full, player in by_text.items()
                if f" {full} " in f" {text} " or full.startswith(text)
            ]
            found[meant[0] if len(meant) == 1 else name[:40]] = cell
    return found
