"""Text in columns, which can be lined up only once it is translated."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from unicodedata import combining, east_asian_width


@dataclass
class Columns:
    """Aligned to the left, except for the columns in `right`."""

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
    return sum(0 if combining(c) else 1 + (east_asian_width(c) in "WF") for c in text)
