"""Splits a typed game into labelled lines, and reads the cards, points or names on one."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, NoReturn

from referee.engine.cards import HIGHEST_CARD
from referee.engine.state import MAX_COUNT, MAX_NAME_LENGTH, NAME_PATTERN
from referee.importers.refusals import excerpt, on_line, unreadable
from referee.importers.typed import words
from referee.text.phrases import Phrase, plural, say

MAX_LINES = 5_000
MAX_LINE_LENGTH = 1_000
ROWS = 4
# The limits of the record's schema.
MAX_NAMES, MAX_ROW_LENGTH = 32, 40

_LINE = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|$)")
_RULED = re.compile(r"[-=_]{3,}|```\w*")
_DASHES = dict.fromkeys(map(ord, "\u2013\u2014\u2212"), "-")


class Line(NamedTuple):
    number: int
    # A keyword's meaning, "round" for a round's heading, or else "turn".
    kind: str
    text: str

    def refuse(self, cause: Phrase) -> NoReturn:
        unreadable(on_line(self.number, cause))


def is_typed_game(text: str) -> bool:
    """Return whether the text is a typed game, going by its first lines.

    A score sheet may have `Players:` and `Total:` too, but its numbers stand on unlabelled lines.
    """
    lines = list(islice(_lines(text[: 50 * MAX_LINE_LENGTH]), 50))
    kinds = {line.kind for line in lines}
    if any(line.kind == "rows" and "/" in line.text for line in lines):
        return True
    if any(line.kind == "players" and line.text[:1] in ",;|" for line in lines if line.text):
        return False  # "Players:" is only the first cell of a sheet.
    return "players" in kinds and ("turn" not in kinds or bool(kinds & {"rows", "points"}))


def lines_of(text: str) -> Iterator[Line]:
    """Yield the lines that hold something, and refuse a text that is past the limits."""
    if max(text.count("\n"), text.count("\r")) > 2 * MAX_LINES:
        _refuse_too_long()
    for count, line in enumerate(_lines(text), 1):
        if count > MAX_LINES:
            _refuse_too_long()
        if len(line.text) > MAX_LINE_LENGTH:
            line.refuse(say("A line may have at most {most} characters.", most=MAX_LINE_LENGTH))
        yield line


def _refuse_too_long() -> NoReturn:
    unreadable(say("Typed games may fill at most {most} lines of a file.", most=MAX_LINES))


def _lines(text: str) -> Iterator[Line]:
    for number, match in enumerate(_LINE.finditer(text), 1):
        written = match[1].partition("#")[0].strip()
        if len(written) > MAX_LINE_LENGTH:
            yield Line(number, "turn", written)
        elif written and not _RULED.fullmatch(written):
            yield Line(number, *_kind_and_text(" ".join(written.split())))


def _kind_and_text(text: str) -> tuple[str, str]:
    """Return a line's kind, and its text without the keyword or turn number."""
    if words.ROUND_HEADING.fullmatch(words.plain(text)):
        return "round", ""
    if numbered := words.TURN_NUMBER.match(text):
        text = text[numbered.end() :]
    label, colon, rest = text.partition(":")
    kind = words.KEYWORDS.get(words.plain(label)) if colon else None
    return (kind, rest.strip()) if kind else ("turn", text)


def _items(text: str) -> list[str]:
    return re.findall(r"[^ ,;]+", text)


def _require_one_each(line: Line, items: Sequence[str], players: Sequence[str]) -> None:
    if len(items) != len(players):
        cause = plural(
            "There is {count} number here, but each player needs one: {players}.",
            "There are {count} numbers here, but each player needs one: {players}.",
            len(items),
            players=", ".join(players),
        )
        line.refuse(cause)


def _card(line: Line, text: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text) or not 1 <= int(text) <= HIGHEST_CARD:
        cause = say(
            "“{text}” is not a card. Cards run from 1 to {highest}.",
            text=excerpt(text),
            highest=HIGHEST_CARD,
        )
        line.refuse(cause)
    return int(text)


def rows(line: Line) -> tuple[tuple[int, ...], ...]:
    written = [_items(row) for row in re.split("[/|]", line.text)]
    if len(written) != ROWS or not all(0 < len(row) <= MAX_ROW_LENGTH for row in written):
        line.refuse(say("Write four rows with / between them, such as 12 / 37 / 43 44 / 58."))
    return tuple(tuple(_card(line, card) for card in row) for row in written)


def turn(line: Line, players: Sequence[str]) -> Iterator[tuple[str, int, int | None]]:
    """Yield each player with their card, and the row that they chose if it is written."""
    if not re.match("[0-9]", line.text):
        cause = say(
            "“{text}” is neither a turn's cards nor a line such as “Rows:” or “Points:”.",
            text=excerpt(line.text),
        )
        line.refuse(cause)
    items = _items(re.sub(" ?(?:-?>|→) ?", ">", line.text))
    _require_one_each(line, items, players)
    for player, item in zip(players, items, strict=True):
        card, chose, row = item.partition(">")
        if chose and not re.fullmatch(f"[1-{ROWS}]", row):
            line.refuse(say("In “{text}”, the row after > must be 1 to 4.", text=excerpt(item)))
        yield player, _card(line, card), int(row) if chose else None


def points(line: Line, players: Sequence[str]) -> dict[str, int]:
    """Return the points by player. A dash is 0, and a player with a question mark is left out.

    Some people write a minus before every figure, which is then dropped.
    """
    items = _items(line.text.translate(_DASHES))
    for item in items:
        if not re.fullmatch(r"-?[0-9]{1,7}|-|\?", item) or abs(_figure(item)) > MAX_COUNT:
            line.refuse(say("“{text}” is not a number of points.", text=excerpt(item)))
    _require_one_each(line, items, players)
    known = {p: _figure(item) for p, item in zip(players, items, strict=True) if item != "?"}
    sign = -1 if all(figure <= 0 for figure in known.values()) else 1
    return {player: sign * figure for player, figure in known.items()}


def _figure(item: str) -> int:
    return 0 if item in "-?" else int(item)


def names(line: Line, players: Sequence[str] = ()) -> tuple[str, ...]:
    """Split names at commas and "and", or else at spaces. One of `players` keeps its spelling."""
    spelled = {player.casefold(): player for player in players}
    parts = [line.text]
    if line.text.casefold() not in spelled:
        parts = re.split("[,;]", line.text)
        parts[-1:] = words.AND.split(parts[-1])
        parts = line.text.split() if len(parts) == 1 else list(filter(None, map(str.strip, parts)))
    if not 0 < len(parts) <= MAX_NAMES:
        line.refuse(say("Write the players' names here, with commas between them."))
    for name in parts:
        if len(name) > MAX_NAME_LENGTH or not re.fullmatch(NAME_PATTERN, name):
            cause = say(
                "“{text}” cannot be a name. A name has at most {most} characters, and no control "
                "characters.",
                text=excerpt(name),
                most=MAX_NAME_LENGTH,
            )
            line.refuse(cause)
    return tuple(name if name in players else spelled.get(name.casefold(), name) for name in parts)
