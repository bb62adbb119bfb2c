"""A zip file that is unpacked only as far as it is read, and never past a limit."""

from collections.abc import Iterator
from io import BytesIO
from typing import NoReturn
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from referee.importers.refusals import unreadable
from referee.text.phrases import say

MAX_PARTS = 2_000
MAX_UNPACKED = 16 * 1024 * 1024
# Time goes by XML tags more than by bytes.
MAX_TAGS = 500_000
_CHUNK = 4 * 1024


def too_large() -> NoReturn:
    unreadable(say("This workbook is too large. Save the score sheets in a file of their own."))


class Archive:
    """The sizes that a zip file states are not believed: what comes out is counted."""

    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > MAX_PARTS:
            too_large()
        self._zip = ZipFile(BytesIO(data))
        self._bytes = self._tags = 0

    def namelist(self) -> list[str]:
        return self._zip.namelist()

    def chunks(self, name: str) -> Iterator[bytes]:
        # The other methods unpack without a bound, and no spreadsheet program uses them.
        if self._zip.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile(name)
        with self._zip.open(name) as part:
            while chunk := part.read(_CHUNK):
                self._bytes += len(chunk)
                self._tags += chunk.count(b"<")
                if self._bytes > MAX_UNPACKED or self._tags > MAX_TAGS:
                    too_large()
                yield chunk
