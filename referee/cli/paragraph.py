"""Running text, wrapped for a terminal."""

import textwrap
from dataclasses import dataclass

WIDTH = 79


@dataclass
class Paragraph:
    """Text that is wrapped as it is printed, since translating it changes its length."""

    text: str
    bullet: str = ""

    def lines(self) -> list[str]:
        indent = " " * len(self.bullet)
        return textwrap.wrap(self.text, WIDTH, initial_indent=self.bullet, subsequent_indent=indent)
