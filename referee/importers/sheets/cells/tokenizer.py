"""Splitting a typed line into words, figures and labels. Everything else only keeps them apart."""

import re
from typing import NamedTuple

from referee.importers.sheets.cells.cleanup import normalized
from referee.importers.sheets.cells.meanings import AFTER, DAY, FRACTION, PLACE, TIME, YEAR, is_name
from referee.importers.sheets.words import words

_END = r"(?![^\W_]|[.:/][0-9])"
_HOUR, _SMALL = r"[0-2]?[0-9](?:[.:][0-5][0-9])?", "(?:1[0-2]|[1-9])"
# Numbers that are certainly nobody's points.
_NOT_POINTS = "|".join(
    [
        # In "1. Jan 41", Jan is a player.
        rf"{DAY}(?!(?<=[^\W\d]):? -?[0-9]{{1,3}}\b(?![ ,]+-?[0-9]+(?![0-9.])))(?: {TIME})?",
        rf"{TIME}|{_HOUR} ?(?:[ap]m(?! \w)|uhr|h)|(?:kl\.?|klokka|{words('weekday')} {words('at')})"
        rf" {_HOUR}(?! ?(?:[ap]m|uhr|h)\b)",
        rf"(?:{AFTER})?{words('round', 'game', 'table')}(?<=\w\w) [0-9]+(?!\. 2\.)",
        rf"(?:{AFTER})?{_SMALL}(?:\.|{words('ordinal')}) {words('round', 'game')}(?<=\w\w)",
        # In a heading such as "Name 1. 2. Place", the place is a column of its own.
        rf"(?!(?<=[\w.] )[0-9]+\. ){PLACE}(?! [0-9])",
        rf"{words('player')} (?!1\.? (?:2\b|(?!{words('player')})[^\W\d])){_SMALL}",
        rf"(?:{words('evening')} |(?:nr\.?|no\.|n°|#) ?)[0-9]+|{_SMALL} {words('counted')}",
        rf"{words('title')}|{YEAR}|[€$£] ?[0-9][0-9.,]*|[0-9]{{1,9}}(?:[.,][0-9]+)? ?[€$£%]",
    ]
)
# A sign that is attached to a word, or is part of an arrow, only keeps things apart.
_SIGN = r"(?:(?<![\w-])[+-]|(?<![\w=-])[<>~])"
_NUMBER = r"[0-9]+(?:\.[0-9]+|,00)?"
_SUM = rf"{_NUMBER}(?:(?:[+-]| \+ ){_NUMBER})+(?: ?= ?-?[0-9]+)?"
_SINGLE = rf"{_NUMBER}(?: ?\(-?[0-9]+\)|/-?[0-9]+| ?(?:{FRACTION})|\+)?"
# The range adds the combining marks of many scripts, which `\w` leaves out.
_LETTER = r"(?:[^\W_]|[\u0300-\u1fff])"
_TOKEN = re.compile(
    rf"(?P<label>(?:{_NOT_POINTS}){_END})"
    rf"|(?P<ordinal>(?<![(\w]){_SMALL}[.)](?![0-9.]))"
    rf"|(?P<figure>(?:= ?)?{_SIGN}?(?:{_SUM}|{_SINGLE})(?: ?{words('unit')})?{_END})"
    r"|(?P<blank>(?<!\S)(?:--?|\?)(?![^\s,;])(?![^\w?-]*[^\W\d]))"
    r"|(?P<mark>[🏆👑🏅]|(?<=[0-9] )[*✓✔⭐]$)"
    rf"|(?P<word>(?:'?{_LETTER}(?:{_LETTER}|['\u2019./*-](?=[^\W\d_])|_(?=[^\W_]))*"
    r"(?:(?<=\b[^\W\d])\.|(?<=\b[DMS][rt])\.)?"
    r"|(?<=[^\W\d] )\([^()\d]*\)|^#(?= )|^\W(?=:? -?[0-9][\W\d]*$))(?: ?:(?=[\W\d]|$))?)",
    re.IGNORECASE,
)


class Token(NamedTuple):
    # The name of its group in `_TOKEN`. A "blank" is a dash or a question mark.
    kind: str
    text: str
    start: int
    end: int

    @property
    def is_name(self) -> bool:
        return self.kind in ("word", "label") and is_name(self.text)


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        token = Token(match.lastgroup or "", match[0], *match.span())
        if token.kind == "ordinal" and _ends_sentence(token, tokens, text):
            token = Token("figure", token.text[:-1], token.start, token.end - 1)
        elif token.text.startswith("'") and is_name(token.text[1:]):  # A quotation mark, no guard.
            token = Token("word", token.text[1:], token.start + 1, token.end)
        tokens.append(token)
    return tokens


def _ends_sentence(ordinal: Token, before: list[Token], text: str) -> bool:
    """Return whether a number with a full stop is somebody's points, as in "Ann 9."."""
    if not before or re.match(r" +-?[0-9]", text[ordinal.end :]):
        return False
    has_name = any(token.is_name for token in before)
    return has_name and (before[-1].kind == "word" or ordinal.end == len(text))


def possible_points(text: str) -> list[int]:
    """Return the numbers in a text that could be points: no date, time, price or label."""
    texts = [text]  # A long text is prose, and too slow to look at closely.
    if len(text) <= 100 and re.search(r"\d", text):
        tokens = [token for token in tokenize(normalized(text)) if token.kind != "label"]
        texts = [token.text for token in tokens if token.kind == "figure" or token.is_name]
    return [int(digits) for digits in re.findall(r"(?<!\d)[0-9]{1,3}(?!\d)", " ".join(texts))]
