"""Reading the figure in a cell: a number, or a sum such as 5+7."""

import re
from functools import lru_cache
from typing import NamedTuple

from referee.engine.state import MAX_COUNT
from referee.importers.sheets.cells.cleanup import normalized
from referee.importers.sheets.cells.lines import quoted, refuse
from referee.importers.sheets.words import words
from referee.scoring.sheet import Cell
from referee.text.phrases import say

MAX_FIGURE_LENGTH = 500

_NUMBER = r"[0-9]{1,7}(?:[.,]0{1,2})?"
# Punctuation and pictures. Signs that change what a number means are not among them.
_DECORATION = r"[^\w\s.,:()/=+<>~%€$£-]"
_FIGURE = re.compile(
    rf"(?:(?:{_DECORATION}(?<!['#]))+ ?|= ?)?(?P<terms>[+-]? ?{_NUMBER}(?: ?[+-] ?{_NUMBER})*)"
    rf"(?: ?= ?(?P<stated>-?{_NUMBER})| ?\((?P<beside>-?{_NUMBER})\)| ?/ ?(?P<over>-?{_NUMBER}))?"
    rf"(?: ?{words('unit')}\.?)?(?: ?(?P<mark>{_DECORATION}+|\.\.+))?",
    re.IGNORECASE,
)
_TERM = re.compile(r"([+-]?) ?([0-9]+)(?:[.,]0+)?")
_DATE_LIKE = re.compile(r"[0-9]{4}|(?:^|[-/])0[0-9]")
_NOT_KNOWN = {"?", "??", "n/a", "na", "#n/a", "null"}


class Figure(NamedTuple):
    # One number, or the signed terms of a sum such as 9+12-4.
    terms: tuple[int, ...]
    # What the sum is said to make, as in 5+7=12.
    stated: int | None = None
    # A running total in the same cell, as in 5 (17) or 5/17.
    running: int | None = None
    # What stands after it, such as a medal.
    mark: str = ""

    @property
    def value(self) -> int:
        return sum(self.terms)


def figure(text: str) -> Figure | None:
    """Return the figure in `14`, `14,00`, `5+7`, `14 points` or a dash, and None for other text."""
    return _figure(text) if len(text) <= MAX_FIGURE_LENGTH else None


@lru_cache(maxsize=2048)
def _figure(text: str) -> Figure | None:
    text = normalized(text)
    if is_dash(text):
        return Figure((0,))
    if not (match := _FIGURE.fullmatch(text)):
        return None
    terms = _numbers(match["terms"])
    is_date = (len(terms) > 1 or match["over"]) and _DATE_LIKE.search(text)
    if is_date or max(map(abs, terms)) > MAX_COUNT:
        return None
    stated = next(iter(_numbers(match["stated"])), None)
    running = next(iter(_numbers(match["beside"] or match["over"])), None)
    return Figure(terms, stated, running, match["mark"] or "")


def _numbers(text: str | None) -> tuple[int, ...]:
    return tuple(int(sign + digits) for sign, digits in _TERM.findall(text or ""))


def value(text: str) -> int | None:
    return found.value if (found := figure(text)) else None


def number_in(cell: Cell) -> int:
    """Return the value of a cell that must hold a figure, or refuse the sheet."""
    if (number := value(cell.text)) is None:
        cause = say(
            "{text} is not a whole number, a sum such as 5+7, or a dash for 0.",
            text=quoted(cell.text),
        )
        refuse(cell, cause)
    return number


def is_dash(text: str) -> bool:
    return len(text) <= 2 and normalized(text) in ("-", "--")


def is_blank(text: str) -> bool:
    return not text or text.casefold() in _NOT_KNOWN
