"""XML as a stream of tags. No tree is built, so memory does not grow with the file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NoReturn
from xml.parsers import expat

from referee.importers.archive import Archive, too_large

# What the parser itself has to hold: one tag or text, the open tags, and every different name.
_MAX_STRETCH_LENGTH = 256 * 1024
_MAX_DEPTH = 24
_LETTERS_IN_NAMES = 10_000


@dataclass(slots=True)
class Tag:
    # Without its namespace.
    name: str
    attributes: Mapping[str, str]
    parent: "Tag | None" = None
    text: str = ""

    def is_in(self, name: str) -> bool:
        return self.parent is not None and self.parent.name == name


def tags(archive: Archive, part: str) -> Iterator[Tag]:
    """Each as it closes, so children come before their parent."""
    names: dict[str, str] = {}
    parser, reader, stretch = expat.ParserCreate(intern=names), _Reader(), 0
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = reader.text, _refuse_doctype
    for chunk in archive.chunks(part):
        parser.Parse(chunk)
        stretch = 0 if reader.closed else stretch + len(chunk)
        if stretch > _MAX_STRETCH_LENGTH or sum(map(len, names)) > _LETTERS_IN_NAMES:
            too_large()
        yield from reader.closed
        reader.closed.clear()
    parser.Parse(b"", True)
    yield from reader.closed


def _refuse_doctype(*declared: object) -> NoReturn:
    """No workbook has one, and without it no entity can swell or point at another file."""
    raise ValueError(declared)


class _Reader:
    def __init__(self) -> None:
        self.closed: list[Tag] = []
        self._open = [Tag("", {})]

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if len(self._open) > _MAX_DEPTH:
            too_large()
        self._open.append(Tag(name.rpartition(":")[2], attributes, self._open[-1]))

    def text(self, text: str) -> None:
        self._open[-1].text += text

    def end(self, name: str) -> None:
        self.closed.append(self._open.pop())
        self._open[-1].text = ""  # Only the space between its children.
