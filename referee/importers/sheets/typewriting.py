"""Splitting what was typed with no one separator: lists, and columns kept apart by spaces."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from referee.engine.state import MAX_NAME_LENGTH
from referee.importers.sheets.cells import unreadable
from referee.importers.sheets.figures import DASHES, UNIT
from referee.importers.sheets.ornaments import with_winners_score, without_ornaments
from referee.importers.sheets.prose import is_chatter, target_in, winner_in
from referee.importers.sheets.vocabulary import (
    AFTER,
    DAY,
    GAME,
    GAME_NAME,
    PLACE,
    PLAYER,
    ROUND,
    SCORES,
    TABLE,
    Kind,
    is_figure,
    is_name,
    kind_of,
)
from referee.scoring.sheet import Cell
from referee.text.phrases import say

MAX_TEXT_LENGTH = 60_000
MAX_LINE_LENGTH = 600

_NUMBER = r"[0-9]+(?:\.0{1,2}|,00)?"
_END = r"(?![^\s,;:|)])"
_LABEL = (
    rf"(?=[0-9])(?:{DAY})(?: [0-9]+:[0-9:]+)?"
    rf"|(?:{AFTER})?[0-9]+(?:\.|st|nd|rd|th|e|re|ère|ème) (?:{ROUND}|{GAME})"
    rf"|(?:{AFTER})?(?:{ROUND}|{GAME}|{TABLE})(?<=\w\w) [0-9]+"
    # In a heading such as "Name 1. 2. Place", the place is a column of its own.
    rf"|(?!(?<=[\w.] )[0-9]+\. )(?:{PLACE})(?! [0-9])|[0-9]+[.)]"
    rf"|(?:{PLAYER}) (?!1 (?:2\b|(?!{PLAYER})[^\W\d]))[0-9]+"
)
_SUM = rf"[+-]?{_NUMBER}(?:(?:[+-]| \+ ){_NUMBER})+(?: ?= ?-?[0-9]+)?"
_SINGLE = rf"(?:= ?)?[+-]?{_NUMBER}(?: ?\(-?[0-9]+\)|/-?[0-9]+)?"
_TOKEN = re.compile(
    rf"(?:{_LABEL}|(?:{_SUM}|{_SINGLE})(?: ?(?:{UNIT})\.?)?|--?|\?){_END}|(?P<word>[^\s,;:|=]+:?)",
    re.IGNORECASE,
)
_GAME_NAME = re.compile(rf".*(?:{GAME_NAME})(?:[^:]*:|\W*)", re.IGNORECASE)
_SCORED = re.compile(rf"[^\W\d]:? +-?[0-9]{{1,3}}(?: ?(?:{UNIT}))?(?:[,;]|\.? *$|\. )", re.I)
_EMPHASIS = re.compile(r"~~[^~]{1,40}~~|\*\*|`(?!`)|^\s*#+ |(?<=[^\s_])__\b|\b__(?=[^\s_])")


class Token(NamedTuple):
    text: str
    start: int
    end: int
    is_word: bool


def is_label(text: str) -> bool:
    """Whether text that ends in a number is one thing all the same, as `Round 2` is."""
    return not is_name(text) or bool(re.fullmatch(rf"(?:{PLAYER}) [0-9]+", text, re.IGNORECASE))


def plain(text: str) -> str:
    """Without Markdown's emphasis, and without what was struck out."""
    return text if text.startswith("```") else _EMPHASIS.sub("", text)


def cells(lines: Sequence[str]) -> Iterator[list[str]]:
    """Each line's texts, with "" where an aligned column is empty."""
    if sum(map(len, lines)) > MAX_TEXT_LENGTH:
        cause = say(
            "A sheet typed without separators has at most {most} characters.", most=MAX_TEXT_LENGTH
        )
        unreadable(Cell("", 1, 1), cause)
    typed = with_winners_score([_short(line, number) for number, line in enumerate(lines, 1)])
    texts = without_ornaments(typed)
    rows = [
        [Token(line.strip(), 0, len(line), False)] if _is_said(line) else _tokens(text)
        for line, text in zip(typed, texts, strict=True)
    ]
    following: list[Token] = []
    for index in reversed(range(len(rows))):
        rows[index] = _joined(texts[index], rows[index], following)
        following = rows[index] if re.search(r"\w", texts[index]) else following
    is_aligned = any(re.search(r"\S  +\S", text) for text in texts)
    columns = _columns(rows) if is_aligned else []
    has_places = any(len(row) == 3 and _is_ranked(row) for row in rows)
    for row in rows:
        # There are medals for three only, and a shared place is written once.
        is_unplaced = has_places and len(row) == 2 and row[0].is_word and is_figure(row[1].text)
        yield ["", *(token.text for token in row)] if is_unplaced else _placed(row, columns)


def _short(line: str, number: int) -> str:
    if len(line := line.rstrip().expandtabs()) > MAX_LINE_LENGTH:
        unreadable(Cell("", number, 1), say("This line is too long for a score sheet."))
    return plain(line).translate(DASHES).replace("\xa0", " ").replace("\u202f", " ")


def _is_ranked(row: Sequence[Token]) -> bool:
    return kind_of(row[0].text) is Kind.NUMBER and is_name(row[1].text)


def _is_said(line: str) -> bool:
    """Whether it is a line of words, though it may hold a number."""
    text = line.strip()
    return bool(target_in(text) or winner_in(text) or is_chatter(text))


def _tokens(text: str) -> list[Token]:
    named = _GAME_NAME.match(text)
    if named and len(_SCORED.findall(text, named.end())) > 1:  # "6 nimmt: Ann 41, Bob 70"
        return [Token(named[0].strip(), 0, named.end(), False), *_words(text, named.end())]
    if _GAME_NAME.match(text) or text.endswith(":") or not re.search(r"\w", text):
        return [Token(text.strip(), 0, len(text), False)] if text.strip() else []
    return _words(text, 0)


def _words(text: str, start: int) -> list[Token]:
    row = [Token(m[0], *m.span(), m.lastgroup == "word") for m in _TOKEN.finditer(text, start)]
    has_several = len(_SCORED.findall(text)) > 1
    for at, (before, token) in enumerate(pairwise(row), 1):
        # After a name, "41." ends a sentence, and is no ordinal.
        is_ordinal = re.fullmatch(r"[0-9]+\.", token.text)
        is_score = is_ordinal and (int(token.text[:-1]) > 10 or has_several)
        if is_score and before.is_word and is_name(before.text):
            row[at] = token._replace(text=token.text[:-1])
    return row


def _joined(text: str, row: list[Token], following: Sequence[Token]) -> list[Token]:
    """Words one space apart are a name or a title, unless they head the columns below."""
    joined = _merged(text, row, _are_one_name)
    if row and kind_of(row[0].text) is Kind.WINNER and len(joined) == 1 < len(row):
        return [row[0], Token(text[row[1].start :], row[1].start, len(text), True)]
    if any(is_figure(token.text) for token in row):
        return joined
    is_indented = len(joined) > 1 and joined[0].start > 0
    if not any(is_figure(token.text) for token in following):
        return joined
    is_prose = bool(joined) and is_name(joined[0].text) and not re.search("[,;:?]|  ", text.strip())
    kinds = [kind_of(token.text) for token in joined]
    is_dated = kinds.count(Kind.DATE) == 1 and Kind.NAME in kinds and "  " not in text.strip()
    is_listed = any(is_name(token.text) for token in following[:2])
    if (is_prose or is_dated) and is_listed:
        return [Token(text.strip(), row[0].start, len(text), True)]
    if len(joined) >= len(following) - is_indented:
        return joined
    if is_name(following[0].text):
        return joined if any(is_name(token.text) for token in row) else row
    if len(row) > len(following):
        return _merged(text, row, lambda one, next: is_name(one) and kind_of(next) in SCORES)
    return row if len(row) >= len(following) - 1 else joined


def _are_one_name(one: str, next: str) -> bool:
    """Two headings in a row, such as "Total Place", are not."""
    is_heading = not is_name(f"{one} {next}")
    return not one.endswith(":") and (is_heading or is_name(one) or is_name(next))


def _merged(text: str, row: Sequence[Token], belong: Callable[[str, str], bool]) -> list[Token]:
    merged: list[Token] = []
    for token in row:
        last = merged[-1] if merged else None
        is_near = last and last.is_word and token.is_word and text[last.end : token.start] == " "
        if last and is_near and (len(last.text) > MAX_NAME_LENGTH or belong(last.text, token.text)):
            merged[-1] = last._replace(text=text[last.start : token.end], end=token.end)
        else:
            merged.append(token)
    return merged


def _columns(rows: Sequence[Sequence[Token]]) -> list[tuple[int, int]]:
    """The stretches that the table's lines fill, if white space runs all the way between them."""
    widest = max(map(len, rows))
    full = [row for row in rows if len(row) == widest]
    spans = [
        (min(token.start for token in column), max(token.end for token in column))
        for column in zip(*full, strict=True)
    ]
    apart = all(before[1] <= after[0] for before, after in pairwise(spans))
    return spans if apart else []


def _placed(row: Sequence[Token], columns: Sequence[tuple[int, int]]) -> list[str]:
    """A short line's cells go under the columns that they stand under."""
    texts = [token.text for token in row]
    if not 1 < len(row) < len(columns):
        return texts
    placed, column = [""] * len(columns), 0
    for token in row:
        if column == len(columns):
            return texts
        while column + 1 < len(columns) and _off(token, columns[column + 1]) < _off(
            token, columns[column]
        ):
            column += 1
        placed[column] = token.text
        column += 1
    return placed


def _off(token: Token, span: tuple[int, int]) -> int:
    """How far apart they are; below 0 where they overlap."""
    return max(token.start, span[0]) - min(token.end, span[1])
