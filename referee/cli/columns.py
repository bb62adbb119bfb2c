"""Text in columns, for a terminal."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from unicodedata import combining, east_asian_width


@dataclass
class Columns:
    """A table that is lined up as it is printed, since translating it changes its widths.

    Cells are aligned to the left, except in the columns whose indexes are in `right`.
    """

    rows: Sequence[Sequence[object]]
    right: Container[int] = ()

    def lines(self) -> Iterator[str]:
        texts = [[str(cell) for cell in row] for row in self.rows]
        widths = [max(map(_width, column)) for column in zip(*texts, strict=True)]
        for row in texts:
            cells = [self._padded(text, at, widths[at]) for at, text in enumerate(row)]
            yield "  ".join(["", *cells]).rstrip()

    def _padded(self, text: str, column: int, width: int) -> str:
        gap = " " * (width - _width(text))
        return gap + text if column in self.right else text + gap


def _width(text: str) -> int:
    """Count the columns that text fills. An accent fills none, and a Chinese character two."""
    visible = [character for character in text if not combining(character)]
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in visible)
