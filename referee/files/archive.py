"""A zip file that is unpacked only as far as it is read, and never past a limit."""

from io import BytesIO
from typing import IO, NoReturn, Self
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from referee.files.refusals import unreadable
from referee.pace import give_way
from referee.phrases import say

MOST_PARTS = 2_000
MOST_UNPACKED = 16 * 1024 * 1024
# Time and memory go by XML tags more than by bytes.
MOST_TAGS = 500_000
# What a tag counts for in a part that is read in one piece, and so is kept whole in memory.
_KEPT = 10
_CHUNK = 16 * 1024


def too_large() -> NoReturn:
    unreadable(say("This workbook is too large. Save the score sheets in a file of their own."))


class Archive:
    """The sizes that a zip file states are not believed: what comes out is counted."""

    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > MOST_PARTS:
            too_large()
        self._zip = ZipFile(BytesIO(data))
        self._bytes = self._tags = 0

    def namelist(self) -> list[str]:
        return self._zip.namelist()

    def open(self, name: str) -> "Part":
        # The other methods unpack without a bound, and no spreadsheet program uses them.
        if self._zip.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile(name)
        return Part(self, self._zip.open(name))

    def read(self, name: str) -> bytes:
        with self.open(name) as part:
            return b"".join(iter(lambda: part.read(weight=_KEPT), b""))

    def count(self, chunk: bytes, weight: int) -> None:
        give_way()
        self._bytes += len(chunk)
        self._tags += weight * chunk.count(b"<")
        if self._bytes > MOST_UNPACKED or self._tags > MOST_TAGS:
            too_large()


class Part:
    def __init__(self, archive: Archive, stream: IO[bytes]) -> None:
        self._archive, self._stream = archive, stream

    def read(self, size: int = _CHUNK, *, weight: int = 1) -> bytes:
        """The chunks grow, since an XML parser starts a long tag afresh with each."""
        chunk = self._stream.read(max(size, self._stream.tell() // 16))
        self._archive.count(chunk, weight)
        return chunk

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._stream.close()
