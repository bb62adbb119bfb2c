"""Bounds on what a workbook may unpack to, checked before openpyxl sees it.

A small zip file can unpack to gigabytes, and openpyxl believes whatever it is given.
"""

from io import BytesIO
from typing import NoReturn
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from referee.importers.refusals import unreadable
from referee.text.phrases import say

MAX_PARTS = 5_000
MAX_UNPACKED_BYTES = 24 * 1024 * 1024
MAX_ELEMENTS = 1_000_000
MAX_FORMULA_CHARACTERS = 5_000_000
# What openpyxl may hold in memory at once, and about what it needs for each piece of XML.
MAX_HELD_BYTES = 100_000_000
_BYTES_PER_ELEMENT, _BYTES_PER_ATTRIBUTE = 600, 100
_MAX_NAMESPACE_LENGTH = 200
# The time that the parser takes grows with the square of this. A cell holds far less.
_MAX_BYTES_BETWEEN_TAGS = 256 * 1024

_ROW = "http://schemas.openxmlformats.org/spreadsheetml/2006/main row"
_CELL_ELEMENTS = {"c", "v", "f", "is", "t"}
_PARTS_WITHOUT_CELLS = (
    *("customXml/", "docProps/", "xl/calcChain", "xl/chart", "xl/comments", "xl/drawings/"),
    *("xl/externalLinks/", "xl/pivot", "xl/theme/", "xl/worksheets/_rels/"),
)
# Excel's "Strict" workbooks have namespaces of their own, which openpyxl does not know.
_USUAL_NAMESPACES = {
    b"purl.oclc.org/ooxml/spreadsheetml/": b"schemas.openxmlformats.org/spreadsheetml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}


def too_large() -> NoReturn:
    unreadable(say("This workbook is too large. Save the score sheets in a file of their own."))


def open_zip(data: bytes) -> ZipFile:
    if data.count(b"PK\x01\x02") > MAX_PARTS:  # Each entry of the zip's directory starts so.
        too_large()
    return ZipFile(BytesIO(data))


def read_part(archive: ZipFile, name: str, max_bytes: int) -> bytes:
    """Unpack the start of one part, whatever size the zip file states for it."""
    # The other methods unpack without a bound, and no spreadsheet program uses them.
    if archive.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile(name)
    with archive.open(name) as part:
        return part.read(max_bytes)


class UnpackedWorkbook(BytesIO):
    """An uncompressed copy of a workbook, without pictures and charts, that is safe to load."""

    def __init__(self, archive: ZipFile) -> None:
        super().__init__()
        cost, unpacked = _XmlCost(), 0
        with ZipFile(self, "w") as copy:
            for name in dict.fromkeys(archive.namelist()):
                if name.startswith(_PARTS_WITHOUT_CELLS) or not name.endswith((".xml", ".rels")):
                    continue
                xml = read_part(archive, name, MAX_UNPACKED_BYTES - unpacked + 1)
                unpacked += len(xml)
                if unpacked > MAX_UNPACKED_BYTES:
                    too_large()
                for strict, usual in _USUAL_NAMESPACES.items():
                    xml = xml.replace(b'"http://' + strict, b'"http://' + usual)
                cost.add_part(xml, is_worksheet=name.startswith("xl/worksheets/"))
                copy.writestr(name, xml)
        self.has_formulas = cost.formula_characters > 0
        # Values and formulas each take up to two passes. More means that tabs share one part.
        self._bytes_left_to_read = 5 * self.tell()

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        self._bytes_left_to_read -= len(data)
        if self._bytes_left_to_read < 0:
            too_large()
        return data


def _list_size(value: str) -> int:
    """Estimate the memory for a value that may list ranges, each of which becomes an object."""
    items = value.replace(",", " ").split(maxsplit=MAX_HELD_BYTES // _BYTES_PER_ELEMENT + 1)
    return _BYTES_PER_ELEMENT * len(items[1:])


class _XmlCost:
    """Estimates what openpyxl would spend on some XML, and refuses it as soon as that is too much.

    openpyxl keeps what it parses. The exceptions are a worksheet's rows, which it drops after that
    worksheet, and their cells, which it drops after each row.
    """

    def __init__(self) -> None:
        self.formula_characters = 0
        self._elements = 0
        self._kept_bytes = self._row_bytes = self._cell_bytes = 0
        # The length of each formula that cells share, by its id.
        self._shared_lengths: dict[str | None, int] = {}

        # Where the parser is in the current part.
        self._parser = expat.ParserCreate()
        self._is_worksheet = False
        self._last_tag_at = self._open_rows = 0
        self._open_element = ""
        self._open_formula_id: str | None = None

    def add_part(self, xml: bytes, *, is_worksheet: bool) -> None:
        self._is_worksheet = is_worksheet
        self._last_tag_at = self._row_bytes = 0
        parser = self._parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text, parser.buffer_size = True, _MAX_BYTES_BETWEEN_TAGS
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartNamespaceDeclHandler = self._namespace
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.Parse(xml, True)
        self._check_limits(len(xml))

    def _check_limits(self, position: int) -> None:
        if (
            position - self._last_tag_at > _MAX_BYTES_BETWEEN_TAGS
            or self._elements > MAX_ELEMENTS
            or self._kept_bytes + self._row_bytes + self._cell_bytes > MAX_HELD_BYTES
            or self.formula_characters > MAX_FORMULA_CHARACTERS
        ):
            too_large()
        self._last_tag_at = position

    def _doctype(self, *declaration: object) -> None:
        raise ValueError("No workbook has a DOCTYPE, and its entities could swell without bound.")

    def _namespace(self, prefix: str | None, address: str | None) -> None:
        if len(address or "") > _MAX_NAMESPACE_LENGTH:  # It is repeated in every element's name.
            too_large()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._open_element = name.rpartition(" ")[2]
        self._elements += 1
        size = _BYTES_PER_ELEMENT + _BYTES_PER_ATTRIBUTE * len(attributes)
        if self._is_worksheet and name == _ROW:
            self._open_rows += 1
            self._row_bytes += size
        elif self._open_rows and self._open_element in _CELL_ELEMENTS:
            self._cell_bytes += size
        else:
            self._kept_bytes += size + sum(map(_list_size, attributes.values()))
        if self._open_element == "f":
            # A cell that shares another's formula gets a copy of it.
            self._open_formula_id = attributes.get("si")
            self.formula_characters += 1 + self._shared_lengths.get(self._open_formula_id, 0)
        self._check_limits(self._parser.CurrentByteIndex)

    def _end(self, name: str) -> None:
        self._open_element = ""
        if self._is_worksheet and name == _ROW:
            self._open_rows -= 1
            if not self._open_rows:
                self._cell_bytes = 0

    def _text(self, text: str) -> None:
        if self._open_element not in _CELL_ELEMENTS:
            self._kept_bytes += _list_size(text)
        elif self._open_element == "f":
            self.formula_characters += len(text)
            if self._open_formula_id is not None:
                known = self._shared_lengths.get(self._open_formula_id, 0)
                self._shared_lengths[self._open_formula_id] = max(known, len(text))
