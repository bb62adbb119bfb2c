"""Players' names in cells.

A name that would be taken for a label, or run as a spreadsheet's formula, is guarded: it is
written with an apostrophe in front.
"""

import re

from referee.engine.state import MAX_NAME_LENGTH, NAME_PATTERN
from referee.importers.sheets.cells.cleanup import normalized
from referee.importers.sheets.cells.lines import quoted, refuse
from referee.importers.sheets.cells.meanings import RANKS, SCORES, Kind, is_name, kind_of
from referee.scoring.sheet import Cell
from referee.text.phrases import say

_FORMULA_SIGNS = "=+\\-@\uff1d\uff0b\uff0d\uff20"
_BEFORE_FORMULA = rf"(?=['\"\s]*[{_FORMULA_SIGNS}])"


def player_name(cell: Cell) -> str:
    """Return the name in a cell that must hold one, or refuse the sheet."""
    if not is_name(cell.text):
        cause = say(
            "Expected a player's name, not {text}. If it is one, put ' in front of it.",
            text=quoted(cell.text),
        )
        refuse(cell, cause)
    name = _unguarded(cell.text)
    if len(name) > MAX_NAME_LENGTH or not re.fullmatch(NAME_PATTERN, name):
        cause = say(
            "A name has at most {most} characters, and no control characters.", most=MAX_NAME_LENGTH
        )
        refuse(cell, cause)
    return name


def name_key(text: str) -> str:
    """Return what a name has in common with itself in other capitals or with other spaces."""
    return " ".join(normalized(_unguarded(text)).casefold().split())


def is_sentence(text: str) -> bool:
    """Return whether a text has several words, which are not all capitalised as in a name."""
    parts = text.split()
    return len(parts) > 1 and any(part.islower() for part in parts)


def is_plain_name(text: str) -> bool:
    """Return whether a text is only capitalised words, with no punctuation or picture."""
    is_letters = re.sub("(?<=.)['\u2019 -]", "", text).isalpha()
    return is_letters and is_name(text) and not text.islower() and not is_sentence(text)


def split_heading(text: str) -> tuple[str, Kind] | None:
    """Return the name and the kind in a heading like `Ann total` or `Points: Ann`."""
    parts = [] if text.startswith("'") else re.findall(r"[^\s_():]+", text)
    for size in range(min(len(parts) - 1, 2), 0, -1):
        for name, label in (parts[:-size], parts[-size:]), (parts[size:], parts[:size]):
            if (kind := kind_of(" ".join(label))) in (*SCORES, *RANKS):
                return " ".join(name).strip(" -").removesuffix("'s"), kind
    return None


def defused(text: str) -> str:
    """Put an apostrophe wherever a formula would start if the text were split at a separator."""
    return re.sub(rf"([,;\t|]){_BEFORE_FORMULA}", r"\1'", text)


def guarded(name: str) -> str:
    """Return a name as it must be written for us, or a spreadsheet, to read it back as a name."""
    return "'" * _needs_guard(name) + defused(name)


def _unguarded(text: str) -> str:
    text = re.sub(rf"([,;\t|])'{_BEFORE_FORMULA}", r"\1", text)
    if text.startswith("'") and _needs_guard(text[1:]):
        return text[1:]
    return text.rstrip(": ") or text


def _needs_guard(name: str) -> bool:
    bare = name.lstrip("'")
    is_risky = re.match(rf'"*[\s{_FORMULA_SIGNS}]', bare) or bare.endswith(":")
    return bool(bare and (is_risky or not is_name(bare) or split_heading(bare)))
