"""Reads BoardGameGeek's plays as CSV, or as the worksheet that such a file was saved as."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from itertools import islice

from referee.importers import plays
from referee.importers.checked import CheckedFile
from referee.importers.limits import MAX_LOGGED_GAMES
from referee.importers.plays import LoggedPlay, UnnamedPlayers
from referee.importers.refusals import on_line, refuse_too_many_games, unreadable
from referee.importers.sheets import Entry, Settings
from referee.text.phrases import say

MAX_LINES = 200_000
MAX_COLUMNS = 1_000
# A title or empty lines may stand above the header.
_MAX_LINES_ABOVE_HEADER = 20

_REQUIRED_COLUMNS = {"play id", "game id"}
_SEAT_COLUMN = re.compile(r"player ?([0-9]{1,2}) (name|username|score|win)")
_LOCAL_DATE = re.compile(r"([0-9]{1,2})([./-])([0-9]{1,2})\2([0-9]{4})(?![0-9])")

# A line's filled cells, by the name of their column.
Cells = dict[str, str]


def separator_of(start: str) -> str | None:
    """Return the separator of a file that starts with this text, or None if it is not plays."""
    lines = start.splitlines()[:_MAX_LINES_ABOVE_HEADER]
    return next((sign for sign in ",;\t|" if has_header(line.split(sign) for line in lines)), None)


def has_header(rows: Iterable[Sequence[str]]) -> bool:
    return any(map(_is_header, islice(rows, _MAX_LINES_ABOVE_HEADER)))


def check_text(text: str, separator: str, settings: Settings) -> CheckedFile:
    reader = csv.reader(
        StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        return check_rows(reader, settings)
    except csv.Error:
        cause = say("A quotation mark is misplaced or never closed, or a cell is far too long.")
        unreadable(on_line(reader.line_num, cause))


def check_rows(rows: Iterable[Sequence[str]], settings: Settings) -> CheckedFile:
    ours, dates = [], set()
    for cells in _lines(rows):
        dates.add(cells.get("date", ""))
        if box := plays.box_of(_game_id(cells), cells.get("game name", "")):
            ours.append((box, cells))
            refuse_too_many_games(len(ours), MAX_LOGGED_GAMES)
    day_first, unnamed = _is_day_first(dates), UnnamedPlayers()
    logged = (_play(box, cells, day_first, unnamed) for box, cells in ours)
    return plays.check_plays("bgg_plays", logged, settings)


def _column_name(text: str) -> str:
    return " ".join(text.replace("_", " ").replace('"', " ").casefold().split())


def _is_header(row: Sequence[str]) -> bool:
    names = set(map(_column_name, row[:MAX_COLUMNS]))
    return names >= _REQUIRED_COLUMNS and any(map(_SEAT_COLUMN.fullmatch, names))


def _lines(rows: Iterable[Sequence[str]]) -> Iterator[Cells]:
    """Yield each line below the header."""
    columns: list[str] = []
    for number, row in enumerate(rows, 1):
        if not any(row):
            continue
        if number > MAX_LINES:
            unreadable(say("This file has more than {most} lines. Split it up.", most=MAX_LINES))
        if not columns:
            if _is_header(row):
                columns = [_column_name(text) for text in row[:MAX_COLUMNS]]
            continue
        cells = {name: text.strip() for name, text in zip(columns, row, strict=False)}
        is_ours = plays.box_of(_game_id(cells), cells.get("game name", ""))
        if is_ours and any(map(str.strip, row[len(columns) :])):
            cause = say("This play has more cells than the header, so it is not clear who played.")
            unreadable(on_line(number, cause))
        yield {name: text for name, text in cells.items() if text}


def _game_id(cells: Cells) -> str:
    text = cells.get("game id", "")
    # A spreadsheet may have written 246912 as 246,912 or 246912.0.
    return re.sub(r"[.,]00?$|[.,'\s]", "", text)


def _play(box: str, cells: Cells, day_first: bool | None, unnamed: UnnamedPlayers) -> LoggedPlay:
    written_date = plays.label(cells.get("date", ""))
    day = _day(written_date, day_first)
    name = plays.label(cells.get("game name", ""))
    return LoggedPlay(
        id=cells.get("play id"),
        box=box,
        title=", ".join(filter(None, [name, day or written_date])),
        date=day,
        entries=list(_entries(cells, unnamed)),
        is_ignored=_is_ticked(cells.get("nowinstats", "")),
        is_incomplete=_is_ticked(cells.get("incomplete", "")),
    )


def _entries(cells: Cells, unnamed: UnnamedPlayers) -> Iterator[Entry]:
    seats = defaultdict[int, Cells](dict)
    for column, text in cells.items():
        if found := _SEAT_COLUMN.fullmatch(column):
            seats[int(found[1])][found[2]] = text
    for _, seat in sorted(seats.items()):
        has_won = _is_ticked(seat.pop("win", ""))
        if seat or has_won:
            name = plays.label(seat.get("name", "")) or unnamed.name(seat.get("username", ""))
            yield Entry(name, seat.get("score", ""), has_won)


def _is_ticked(text: str) -> bool:
    return plays.terms_of(text) == [1] or text.casefold() == "true"


def _is_day_first(dates: Iterable[str]) -> bool | None:
    """Return whether dates such as 07/03/2026 start with the day, or None if none of them tells."""
    orders = set()
    for found in filter(None, map(_LOCAL_DATE.match, dates)):
        if int(found[1]) > 12 or found[2] == ".":
            orders.add(True)
        if int(found[3]) > 12:
            orders.add(False)
    return orders.pop() if len(orders) == 1 else None


def _day(text: str, day_first: bool | None) -> str | None:
    """Return the day as 2026-03-07, or None if it cannot be told."""
    found = _LOCAL_DATE.match(text)
    if not found:
        return plays.iso_date(text.replace("/", "-"))
    if day_first is None:
        return None
    day, month = (found[1], found[3]) if day_first else (found[3], found[1])
    return plays.iso_date(f"{found[4]}-{month:0>2}-{day:0>2}")
