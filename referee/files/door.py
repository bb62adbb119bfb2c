"""One way in for every file but JSON, which needs the schemas of `wire`."""

from referee.files import kinds
from referee.files.checked import CheckedFile, checked
from referee.files.refusals import unreadable
from referee.files.sheets import Settings, check_text, decode
from referee.files.typed import check_typed_games, is_typed_game
from referee.files.workbooks import check_workbook
from referee.phrases import say

LONGEST_TEXT = 1024 * 1024


def check_bytes(data: bytes, charset: str | None, settings: Settings) -> CheckedFile:
    """Raises Refusal if the file holds no game that can be read."""
    if kinds.is_zip(data):
        return check_workbook(data, settings)
    kinds.refuse_strangers(data)
    if len(data) > LONGEST_TEXT:
        data = data.rstrip(b",;\t\r\n ")  # A spreadsheet may save a million empty lines.
    if len(data) > LONGEST_TEXT:
        unreadable(say("A score sheet or typed game may be at most 1 MiB of text."))
    text = decode(data, charset)
    if is_typed_game(text):
        return checked("typed_game", check_typed_games(text, settings))
    return checked("sheet", check_text(text, settings))
