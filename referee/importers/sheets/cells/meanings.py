"""What the text of a cell means: a figure, a name, or a heading or label of some kind."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from referee.importers.sheets.cells.cleanup import normalized
from referee.importers.sheets.cells.figures import figure, is_blank
from referee.importers.sheets.cells.lines import MAX_CELLS
from referee.importers.sheets.words import NUMBER_WORDS, ROMAN_NUMERALS, words


class Kind(Enum):
    BLANK = auto()
    FIGURE = auto()
    NAME = auto()  # Any text that means nothing else.
    PLAYER = auto()
    ROUND = auto()
    GAME = auto()  # Some people call a round a game, so the numbers decide.
    DATE = auto()
    TABLE = auto()
    NUMBER = auto()  # An ordinal, such as 2. or #2.
    START = auto()
    POINTS = auto()
    TAKEN = auto()  # Points that can only have been taken, such as bullheads.
    LEFT = auto()
    TOTAL = auto()
    SUBTOTAL = auto()
    WINNER = auto()
    PLACE = auto()
    REMARK = auto()


# Keys tell one row of points from another. The most specific comes first.
KEYS = (Kind.ROUND, Kind.GAME, Kind.NUMBER, Kind.DATE, Kind.TABLE)
GAME_KEYS = (Kind.GAME, Kind.DATE, Kind.TABLE)
SCORES = (Kind.TOTAL, Kind.TAKEN, Kind.POINTS, Kind.LEFT, Kind.SUBTOTAL)
RANKS = (Kind.WINNER, Kind.PLACE)


class Meaning(NamedTuple):
    """`Round` is a heading, and `Round 3` is a label with the `number` 3."""

    kind: Kind
    number: int | None = None
    is_heading: bool = False


MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}
FRACTION = "[¼-¾⅐-⅞]| [13]/[24]"
AFTER = f"{words('after')} "
YEAR = "(?:19|20)[0-9]{2}"
TIME = r"[0-2]?[0-9][:h][0-5][0-9](?::[0-9]{2})?(?: ?(?:[ap]\.?m\.?|uhr))?"
DAY = (
    r"(?:[0-9]{4}[./-][0-9]{1,2}[./-][0-9]{1,2}|[0-9]{1,2}[./][0-9]{1,2}[./](?:[0-9]{4}|[0-9]{2})"
    rf"|[0-9]{{1,2}}-[0-9]{{1,2}}-{YEAR}|[0-9]{{1,2}}\.[0-9]{{1,2}}\."
    rf"|(?:[0-2]?[0-9]|3[01])(?:\.|{words('ordinal')})?[ -]?{words('month')}\b\.?"
    rf"(?:,? {YEAR}|-[0-9]{{2,4}})?|{words('month')}\.? (?:[0-9]{{1,2}},? )?{YEAR})"
)
_ORDINAL = rf"(?:[.,]0{{1,2}}|\.|\)|{words('ordinal')})"
# A place that is more than a numbering: "2nd", "2. Platz", "Platz 2", "1er ex æquo".
PLACE = (
    rf"(?:[0-9]{{1,2}}(?:{_ORDINAL} ?{words('place')}|{words('ordinal')})"
    rf"(?: ex[ -][aæ]e?quo)?|{words('place')} [0-9]{{1,2}}|{'|'.join(MEDALS)})"
)
_DATE = re.compile(
    rf"(?:(?:{words('weekday')}|[a-z]{{2,3}})\.?,? )?{DAY}(?:[ t]{TIME}z?)?"
    rf"|{words('weekday')}|{YEAR}-[0-9]{{2}}|0[0-9][/.-][0-9]{{1,2}}|[0-9]{{1,2}}[/-]0[0-9]"
)
_POINTS, _SUM, _NUMBER_SIGN = words("points"), words("sum"), words("number")
_HEADINGS = {
    # A single letter heads no column, since it is somebody's initial.
    Kind.ROUND: rf"(?![a-z]$){words('round')}(?:[ -]?{_NUMBER_SIGN})?",
    Kind.NUMBER: f"{_NUMBER_SIGN}|id",
    Kind.GAME: rf"(?![a-z]$){words('game')}(?:[ -]?{_NUMBER_SIGN})?",
    Kind.TABLE: rf"{words('table')}(?:[ -]?{_NUMBER_SIGN})?",
    Kind.DATE: words("date"),
    Kind.PLAYER: rf"(?:{words('player')} ?)?{words('name')}|{words('player')}",
    Kind.START: words("start"),
    Kind.LEFT: rf"(?:(?:{_POINTS}|{_SUM}) ?)?{words('left')}(?: ?{_POINTS})?(?: \w{{2,3}} [0-9]+)?",
    Kind.SUBTOTAL: rf"{words('partial')}[ -]?(?:{_SUM}|{_POINTS})|{words('subtotal')}",
    Kind.TAKEN: rf"(?:{_SUM} ?(?:des? )?)?(?:{words('count of')} )?{words('taken')}"
    rf"(?: (?:{_SUM}|taken))?",
    Kind.TOTAL: rf"(?:{words('final')} ?)?{_SUM}(?: ?(?:des? )?(?:{_POINTS}|{_SUM}|final))?"
    rf"|{words('final')} ?{_POINTS}|{_POINTS} (?:final|{_SUM})|{words('total')}",
    Kind.POINTS: f"(?:{words('count of')} )?{_POINTS}",
    Kind.WINNER: words("winner"),
    Kind.PLACE: words("place"),
    Kind.REMARK: f"{words('remark')}|.*{words('title')}.*|{words('count of')} .*",
}
_HEADING = re.compile("|".join(f"(?P<{kind.name}>{text})" for kind, text in _HEADINGS.items()))
_NUMBERED = rf"(?:{_NUMBER_SIGN}\.? ?)?([0-9]{{1,4}})"
_LABELS = {
    kind: re.compile(rf"(?:{AFTER})?(?:{word}[ ._-]*{_NUMBERED}|([0-9]{{1,4}}){_ORDINAL}? {word})")
    for kind in (Kind.ROUND, Kind.GAME, Kind.TABLE)
    for word in [words(kind.name.lower())]
}
_LABELS[Kind.NUMBER] = re.compile(f"{_NUMBERED}{_ORDINAL}?")
_SPELT_ROUND = re.compile(
    rf"(?:{AFTER})?(?:{words('round')}(?<=\w\w\w) (\w+)|(\w+?)(?:(?<=te)[rns])? (?=\w{{3}})"
    rf"{words('round')})"
)
_SPELT_NUMBERS = NUMBER_WORDS | ROMAN_NUMERALS
# Such as 19.5, 19 ½, 66+ or ~20.
_NOT_WHOLE = re.compile(
    rf"(?:-?[0-9]+(?:[.,][0-9]+| ?(?:{FRACTION})|\+)|[<>~][0-9]+)(?: ?{words('unit')})?"
)
_MAX_LABEL_LENGTH = 60


def meaning(text: str) -> Meaning:
    if len(text) > _MAX_LABEL_LENGTH:
        return Meaning(Kind.FIGURE if figure(text) else Kind.NAME)
    return _meaning(text)


@lru_cache(maxsize=MAX_CELLS)
def _meaning(text: str) -> Meaning:
    if is_blank(text):
        return Meaning(Kind.BLANK)
    if found := figure(text):
        return Meaning(Kind.DATE) if re.fullmatch(YEAR, text) else Meaning(Kind.FIGURE, found.value)
    if text.startswith("'"):
        return Meaning(Kind.NAME)
    text = " ".join(normalized(text).casefold().replace("_", " ").split()).strip("*: ")
    if _NOT_WHOLE.fullmatch(text):  # It is meant as points, and will be refused as such.
        return Meaning(Kind.FIGURE)
    if _DATE.fullmatch(text):
        return Meaning(Kind.DATE)
    text = re.sub(r" ?\([^()]*\)$", "", text).rstrip(".? ") or text
    for kind, pattern in _LABELS.items():
        match = pattern.fullmatch(text)
        if match and not means("counted", text.rpartition(" ")[2]):  # "3 rounds" is no label.
            return Meaning(kind, int(match[1] or match[2]))
    if (match := _SPELT_ROUND.fullmatch(text)) and (match[1] or match[2]) in _SPELT_NUMBERS:
        return Meaning(Kind.ROUND, _SPELT_NUMBERS[match[1] or match[2]])
    if is_place(text):
        return Meaning(Kind.NUMBER, MEDALS.get(text) or int(re.sub("[^0-9]", "", text)))
    # A corner cell may name both directions, as in "Player / Round".
    for parts in [text], re.split(r"[/\\]", text, maxsplit=2):
        kinds = [_heading_kind(part.strip()) for part in parts]
        if Kind.NAME not in kinds:
            return Meaning(Kind.PLAYER if Kind.PLAYER in kinds else kinds[0], is_heading=True)
    return Meaning(Kind.REMARK if re.fullmatch(rf"{TIME}|[0-9.,:+\- ]*", text) else Kind.NAME)


def _heading_kind(text: str) -> Kind:
    match = _HEADING.fullmatch(text)
    return Kind[match.lastgroup] if match and match.lastgroup else Kind.NAME


def kind_of(text: str) -> Kind:
    return meaning(text).kind


def is_name(text: str) -> bool:
    return kind_of(text) is Kind.NAME


def is_figure(text: str) -> bool:
    return kind_of(text) is Kind.FIGURE


def is_place(text: str) -> bool:
    return bool(re.fullmatch(PLACE, text.rstrip(": "), re.IGNORECASE))


def means(word_list: str, text: str) -> bool:
    """Return whether the whole text is a word from that list, such as "absent"."""
    return bool(re.fullmatch(words(word_list), text.casefold()))
