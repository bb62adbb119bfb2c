"""Players' names in a sheet, where some text would be taken for a label or run as a formula."""

import re
from unicodedata import normalize

from referee.engine.state import MAX_NAME_LENGTH, NAME_PATTERN
from referee.importers.sheets.cells import shown, unreadable
from referee.importers.sheets.vocabulary import is_name, qualified
from referee.scoring.sheet import Cell
from referee.text.phrases import say

_FORMULA = "=+\\-@\uff1d\uff0b\uff0d\uff20"
# A spreadsheet that splits by another separator than ours starts a cell after each of these.
_INNER_FORMULA = rf"(?=['\"\s]*[{_FORMULA}])"


def player_name(cell: Cell) -> str:
    if not is_name(cell.text):
        cause = say(
            "Expected a player's name, not {text}. If it is one, put ' in front of it.",
            text=shown(cell.text),
        )
        unreadable(cell, cause)
    name = unguarded(cell.text)
    if len(name) > MAX_NAME_LENGTH or not re.fullmatch(NAME_PATTERN, name):
        cause = say(
            "A name has at most {most} characters, and no control characters.", most=MAX_NAME_LENGTH
        )
        unreadable(cell, cause)
    return name


def spelling(text: str) -> str:
    """The same for a name that is written again with other capitals, or on another keyboard."""
    return normalize("NFKC", unguarded(text)).casefold()


def _needs_guard(name: str) -> bool:
    bare = name.lstrip("'")
    risky = re.match(rf'"*[\s{_FORMULA}]', bare) or bare.endswith(":")
    return bool(bare and (risky or not is_name(bare) or qualified(bare)))


def defused(text: str) -> str:
    """With an apostrophe wherever a formula could start, under any separator."""
    return re.sub(rf"([,;\t|]){_INNER_FORMULA}", r"\1'", text)


def guarded(name: str) -> str:
    """The name as it must be written to be read back as text, by us or by a spreadsheet."""
    return "'" * _needs_guard(name) + defused(name)


def unguarded(text: str) -> str:
    text = re.sub(rf"([,;\t|])'{_INNER_FORMULA}", r"\1", text)
    if text.startswith("'") and _needs_guard(text[1:]):
        return text[1:]
    return text.rstrip(": ") or text
