"""Turning the bytes of a file into text."""

import codecs
import re

from referee.importers.sheets.cells.lines import refuse
from referee.scoring.sheet import Cell
from referee.text.phrases import say

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


def decode(data: bytes, charset: str | None = None) -> str:
    """Return the text of a file. Its byte-order mark overrules the `charset` that was named."""
    from charset_normalizer import from_bytes  # The static site loads it when it is first needed.

    encodings = [charset] if charset and not data.startswith(_BYTE_ORDER_MARKS) else _ENCODINGS
    matches = from_bytes(data, cp_isolation=encodings, threshold=1.0)
    if not matches:
        cause = say("This is not {encoding} text. Save it as UTF-8.", encoding=charset or "UTF-8")
        refuse(_place_of("\ufffd", data.decode(encodings[0], "replace")), cause)
    # A few symbols can make valid UTF-8 look messier than the same bytes read as Windows-1252.
    text = str(min(matches, key=lambda match: match.encoding == "cp1252"))
    if "\0" in text:
        refuse(
            _place_of("\0", text),
            say("This file contains a zero byte, which is not text. Save the sheet as UTF-8."),
        )
    return text.lstrip("\ufeff").rstrip("\x1a")


def _place_of(char: str, text: str) -> Cell:
    before = re.sub("\r\n?", "\n", text.partition(char)[0])
    line = before.rpartition("\n")[2]
    return Cell("", before.count("\n") + 1, max(map(line.count, ",;\t")) + 1)
