"""The numbers in a cell, the way people write them."""

import re
from functools import lru_cache
from typing import NamedTuple

from referee.engine.state import MAX_COUNT

MAX_FIGURE_LENGTH = 500

_NUMBER = r"[0-9]{1,7}(?:[.,]0{1,2})?"
UNIT = (
    r"p|pts?|pkt|points?|punkte?n?|punten|poeng|poäng|minuspunkte?n?|minuspoeng|bullheads?|bulls?"
    r"|hornochsen|ochsen|hornkyr|okser|têtes?(?: de (?:bœuf|boeuf))?|cards?|karten|cartes?|kort"
)
PICTURE = r"[\u2600-\u27bf\u2b50\U0001f300-\U0001faff]\ufe0f?"
_FIGURE = re.compile(
    rf"(?:= ?)?(?P<terms>[+-]? ?{_NUMBER}(?: ?[+-] ?{_NUMBER})*)"
    rf"(?: ?= ?(?P<stated>-?{_NUMBER})| ?\((?P<beside>-?{_NUMBER})\)| ?/ ?(?P<over>-?{_NUMBER}))?"
    rf"(?: ?(?:{UNIT})\.?)?(?: ?(?P<mark>(?:[*!]|{PICTURE}){{1,3}}))?",
    re.IGNORECASE,
)
_TERM = re.compile(r"([+-]?) ?([0-9]+)(?:[.,]0+)?")
_DATE_LIKE = re.compile(r"[0-9]{4}|(?:^|[-/])0[0-9]")
DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
_NOT_KNOWN = {"?", "??", "n/a", "na", "#n/a", "null"}


class Figure(NamedTuple):
    """`terms` has one number, or those of a sum such as 9+12-4, with their signs."""

    terms: tuple[int, ...]
    # What the sum is said to make, as in 5+7=12.
    stated: int | None = None
    # A running total in the same cell, as in 5 (17) or 5/17.
    running: int | None = None
    # What stands after it, such as a star or a trophy.
    mark: str | None = None

    @property
    def value(self) -> int:
        return sum(self.terms)


def figure(text: str) -> Figure | None:
    """The figure in `14`, `14,00`, `5+7`, `14 points` or a dash; None for anything else."""
    return _figure(text) if len(text) <= MAX_FIGURE_LENGTH else None


@lru_cache(maxsize=2048)
def _figure(text: str) -> Figure | None:
    text = text.translate(DASHES)
    if is_dash(text):
        return Figure((0,))
    if not (match := _FIGURE.fullmatch(text)):
        return None
    terms = _numbers(match["terms"])
    if (len(terms) > 1 or match["over"]) and _DATE_LIKE.search(text):
        return None
    if max(map(abs, terms)) > MAX_COUNT:
        return None
    stated, running = _numbers(match["stated"]), _numbers(match["beside"] or match["over"])
    return Figure(terms, next(iter(stated), None), next(iter(running), None), match["mark"])


def _numbers(text: str | None) -> tuple[int, ...]:
    return tuple(int(sign + digits) for sign, digits in _TERM.findall(text or ""))


def value(text: str) -> int | None:
    return found.value if (found := figure(text)) else None


def is_dash(text: str) -> bool:
    return text.translate(DASHES) in ("-", "--")


def is_blank(text: str) -> bool:
    return not text or text.casefold() in _NOT_KNOWN
