"""Labelling rows by their keys: the cells that give the round, the game, the date or the table."""

from collections.abc import Mapping, Sequence

from referee.importers.sheets.cells.meanings import KEYS, SCORES, Kind, kind_of, meaning
from referee.importers.sheets.layouts.rows import Row
from referee.importers.sheets.words import ROMAN_NUMERALS
from referee.scoring.sheet import Cell

Keys = dict[Kind, Cell]


def keys_in(cells: Mapping[int, Cell], columns: Mapping[Kind, int]) -> Keys:
    return {kind: cells[at] for kind, at in columns.items() if at in cells}


def filled_down(rows: Sequence[Keys]) -> list[Keys]:
    """Fill each blank key with the one above it."""
    filled: list[Keys] = []
    for row in rows:
        filled.append({**filled[-1], **row} if filled else row)
    return filled


def main_key(rows: Sequence[Row]) -> Kind | None:
    """Return the key that labels the rows: the round, or else the most specific that changes."""
    keyed = [row.keys for row in rows]
    used = [kind for kind in KEYS if _count_distinct(keyed, kind)]
    changing = [kind for kind in used if kind is Kind.ROUND or _count_distinct(keyed, kind) > 1]
    return next(iter(changing or used), None)


def _count_distinct(rows: Sequence[Keys], *kinds: Kind) -> int:
    complete = (row for row in rows if all(kind in row for kind in kinds))
    return len({tuple(row[kind].text for kind in kinds) for row in complete})


def label(rows: Sequence[Row], headings: Keys, main: Kind | None) -> None:
    """Label each row by its `main` key, and group it by the others."""
    filled = filled_down([row.keys for row in rows])
    grouping = [kind for kind in KEYS if kind not in (main, Kind.NUMBER)]
    # One game may last two days, so dates only part games if a label comes again on another.
    if main and _count_distinct(filled, main, Kind.DATE) <= _count_distinct(filled, main):
        grouping = [kind for kind in grouping if kind is not Kind.DATE]
    for row, full in zip(rows, filled, strict=True):
        others = {kind: cell for kind, cell in full.items() if kind is not main}
        row.kind, row.number = _kind_and_number(row.keys, main)
        row.labels = (*(cell for kind, cell in row.keys.items() if kind is main), *others.values())
        row.group = tuple(full[key].text.casefold() if key in full else "" for key in grouping)
        row.group_title, row.title = title(headings, others), title(headings, full)


def _kind_and_number(row: Keys, main: Kind | None) -> tuple[Kind, int | None]:
    for cell in row.values():
        if kind_of(cell.text) in (*SCORES, Kind.START):  # It stands where a round's number would.
            return kind_of(cell.text), None
    if main is None or main not in row:
        return Kind.BLANK, None
    own = meaning(row[main].text)
    if Kind.DATE in (main, own.kind):
        return Kind.DATE, None
    if own.kind in (Kind.ROUND, Kind.GAME) and not own.is_heading:
        return own.kind, own.number
    if Kind.TABLE in (main, own.kind):
        return Kind.TABLE, None
    number = ROMAN_NUMERALS.get(row[main].text.casefold().rstrip(".:"), own.number)
    return main if number is not None or main is Kind.GAME else Kind.NAME, number


def title(headings: Keys, row: Keys) -> str:
    """Return a title such as "Game 1, Table A", in the sheet's own words and order."""
    parts = []
    for kind, cell in sorted(row.items(), key=lambda item: item[1].column):
        heading = headings[kind].text.rstrip(":") if kind in headings and len(cell.text) < 4 else ""
        parts.append(f"{heading} {cell.text}".strip()[:60])
    return ", ".join(parts)
