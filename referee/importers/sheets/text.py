"""From the bytes of a file to its text."""

import codecs

from referee.importers.sheets.cells import unreadable
from referee.scoring.sheet import Cell
from referee.text.phrases import say

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, charset: str | None = None) -> str:
    """By its byte-order mark, else by `charset`, else as UTF-8, else as Windows-1252."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), charset)
    try:
        text = data.decode(encoding) if encoding else _guessed(data)
    except UnicodeDecodeError as error:
        encoding = encoding or "windows-1252"
        cause = say("This is not {encoding} text. Save it as UTF-8.", encoding=encoding)
        unreadable(_place_after(data[: error.start].decode(encoding, "replace")), cause)
    if "\0" in text:
        cause = say("A zero byte is not text. Save the sheet as UTF-8.")
        unreadable(_place_after(text[: text.index("\0")]), cause)
    return text.lstrip("\ufeff").rstrip("\x1a")


def _guessed(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("windows-1252")


def _place_after(text: str) -> Cell:
    breaks = text.count("\n") + text.count("\r") - text.count("\r\n")
    start = max(text.rfind("\n"), text.rfind("\r")) + 1
    return Cell("", breaks + 1, max(text.count(sign, start) for sign in ",;\t") + 1)
