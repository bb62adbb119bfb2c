"""Tells a file's format from its first bytes, and names the formats that hold no game."""

import json
import re

from referee.importers.refusals import unreadable
from referee.text.phrases import Phrase, say

_START_BYTES = 4096
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0"
    rb"|....ftyp(?:hei[cxms]|hev[cx]|m[is]f1|avi[fs])|\xff\x0a|\0\0\0\x0cJXL",
    re.DOTALL,
)
_RECORDING = re.compile(rb"\0...ftyp|RIFF....(?:WAVE|AVI )|ID3[\2-\4]|OggS\0|\x1aE\xdf\xa3", re.S)
_PACKED = re.compile(rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh[1-9]1AY|\x28\xb5\x2f\xfd")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MARKUP = re.compile(r"<(?:\?xml|!doctype|!--|html|svg|table)", re.IGNORECASE)
# A chat's "[19:30] Ann: 12" or "[9.1.26, 19:30] Ann: 12" also opens with a bracket.
_JSON = re.compile(
    r'\{|\[\s*(?:[\[{"\]]|(?:-?[0-9.]+|true|false|null)\s*(?:,\s*[^\s:]+\s*)?(?:,|\]\s*$))'
    r"(?!\s*[0-9]+[:.][0-9:.]+ ?[AP]?M?\] [^\s,\]])"
)
# With a code fence or comments above it, JSON is faulty JSON, and not a score sheet.
_COMMENTS_ABOVE_JSON = re.compile(r"^(?:(?:```|//|/\*|#).*\n\s*)+(?=[{\[]\s*[\"{])")


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_json(data: bytes) -> bool:
    start = _COMMENTS_ABOVE_JSON.sub("", start_of(data))
    return bool(_JSON.match(start)) and not start.startswith("{\\rtf")


def start_of(data: bytes) -> str:
    """Return the first few thousand characters, decoded well enough to tell the format by."""
    return data[:_START_BYTES].decode(json.detect_encoding(data), "ignore").lstrip()


def refuse_other_formats(data: bytes) -> None:
    """Raise a Refusal that says what the file is, if it is in a format that we do not read."""
    if cause := _other_format(data):
        unreadable(cause)


def _other_format(data: bytes) -> Phrase | None:
    start = start_of(data)
    if _PICTURE.match(data) or (_MARKUP.match(start) and "<svg" in start and "<html" not in start):
        return say("This is a picture, so it holds no game that the referee can read.")
    if b"%PDF-" in data[:1024]:
        return say("This is a PDF, so it holds no game that the referee can read.")
    if _RECORDING.match(data):
        return say("This is sound or video, so it holds no game that the referee can read.")
    if _PACKED.match(data):
        return archive_message()
    if data.startswith(_OLD_OFFICE):
        return _old_office(data)
    if start.startswith("{\\rtf"):
        return document_message()
    if _MARKUP.match(start):
        return say("This is a web page or XML, so it holds no game that the referee can read.")
    if not start and len(data) <= _START_BYTES:
        return say("This file is empty, so it holds no game.")
    if len(re.findall("[\0-\x08\x0e-\x19]", start)) > 2 + len(start) // 50:
        return say("This is neither text nor a workbook, so it holds no game.")
    return None


def _old_office(data: bytes) -> Phrase:
    if "EncryptedPackage".encode("utf-16-le") in data:
        return say("This file is locked with a password. Save it without one.")
    if "WordDocument".encode("utf-16-le") in data:
        return document_message()
    return spreadsheet_message()


def document_message() -> Phrase:
    return say("This is a Word file or the like, so it holds no game that the referee can read.")


def spreadsheet_message() -> Phrase:
    return say("The referee cannot open this kind of workbook. Save it as a usual .xlsx or as CSV.")


def archive_message() -> Phrase:
    return say("This is a packed archive, which holds no game until it is unpacked.")
