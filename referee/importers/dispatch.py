"""One way in for every file but JSON, which needs the schemas of `wire`."""

from referee.importers import detect
from referee.importers.checked import CheckedFile, checked
from referee.importers.refusals import unreadable
from referee.importers.sheets import Settings, check_text, decode
from referee.importers.typed import check_typed_games, is_typed_game
from referee.importers.workbooks import check_workbook
from referee.text.phrases import say

MAX_TEXT_LENGTH = 1024 * 1024


def check_bytes(data: bytes, charset: str | None, settings: Settings) -> CheckedFile:
    """Raises Refusal if the file holds no game that can be read."""
    if detect.is_zip(data):
        return check_workbook(data, settings)
    detect.refuse_strangers(data)
    if len(data) > MAX_TEXT_LENGTH:
        data = data.rstrip(b",;\t\r\n ")  # A spreadsheet may save a million empty lines.
    if len(data) > MAX_TEXT_LENGTH:
        unreadable(say("A score sheet or typed game may be at most 1 MiB of text."))
    text = decode(data, charset)
    if is_typed_game(text):
        return checked("typed_game", check_typed_games(text, settings))
    return checked("sheet", check_text(text, settings))
