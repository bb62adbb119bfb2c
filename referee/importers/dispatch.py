"""Hands a file to the reader for its format. JSON needs the schemas, so `wire` reads that."""

from referee.importers import bgg_csv, bgg_xml, detect
from referee.importers.checked import CheckedFile, checked
from referee.importers.refusals import unreadable
from referee.importers.sheets import Settings, check_text, decode
from referee.importers.typed import check_typed_games, is_typed_game
from referee.importers.workbooks import check_workbook
from referee.text.phrases import say

MAX_TEXT_LENGTH = 1024 * 1024


def check_bytes(data: bytes, charset: str | None, settings: Settings) -> CheckedFile:
    """Check the games in a file, or raise Refusal if it holds none that can be read.

    The named formats are tried first. Only what is none of them is read as a score sheet.
    """
    if detect.is_zip(data):
        return check_workbook(data, settings)
    start = detect.start_of(data)
    if bgg_xml.is_plays(start):
        return bgg_xml.check_plays(decode(data, charset), settings)
    detect.refuse_other_formats(data)
    if separator := bgg_csv.separator_of(start):
        return bgg_csv.check_text(decode(data, charset), separator, settings)

    if len(data) > MAX_TEXT_LENGTH:
        data = data.rstrip(b",;\t\r\n ")  # A spreadsheet may save a million empty lines.
    if len(data) > MAX_TEXT_LENGTH:
        unreadable(say("A score sheet or typed game may be at most 1 MiB of text."))
    text = decode(data, charset)
    if is_typed_game(text):
        return checked("typed_game", check_typed_games(text, settings))
    return checked("sheet", *check_text(text, settings))
