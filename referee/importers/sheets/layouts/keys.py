"""Labelling rows by their keys: the cells that give the round, the game, the date or the table."""

from collections.abc import Mapping, Sequence

from referee.importers.sheets.cells.meanings import KEYS, Kind, meaning
from referee.importers.sheets.layouts.rows import Label
from referee.scoring.sheet import Cell

Keys = Mapping[Kind, Cell]


def keys_in(cells: Mapping[int, Cell], columns: Mapping[Kind, int]) -> dict[Kind, Cell]:
    return {kind: cells[at] for kind, at in columns.items() if at in cells}


def filled_down(rows: Sequence[Keys]) -> list[Keys]:
    """Fill each blank key with the one above it."""
    filled: list[Keys] = []
    for row in rows:
        filled.append({**filled[-1], **row} if filled else row)
    return filled


def main_key(rows: Sequence[Keys]) -> Kind | None:
    """Return the key that labels the rows: the round, or else the most specific that changes."""
    used = [kind for kind in KEYS if any(kind in row for row in rows)]
    for kind in used:
        if kind is Kind.ROUND or len({row[kind].text for row in rows if kind in row}) > 1:
            return kind
    return used[0] if used else None


def labels(headings: Keys, rows: Sequence[Keys], main: Kind | None) -> list[Label]:
    """Label each row by its `main` key, and group it by the others."""
    filled = filled_down(rows)
    grouping = [kind for kind in KEYS if kind not in (main, Kind.NUMBER)]
    if main and Kind.DATE in grouping and not _recurs_on_other_dates(filled, main):
        grouping.remove(Kind.DATE)  # One game may last two days.
    found = []
    for row, full in zip(rows, filled, strict=True):
        own = row.get(main) if main else None
        others = {kind: cell for kind, cell in full.items() if kind is not main}
        kind, number = _kind_and_number(own, main) if own and main else (Kind.BLANK, None)
        cells = (*filter(None, [own]), *others.values())
        group = tuple(full[key].text.casefold() if key in full else "" for key in grouping)
        titles = title(headings, others), title(headings, full)
        found.append(Label(kind, number, cells, group, *titles))
    return found


def _recurs_on_other_dates(rows: Sequence[Keys], main: Kind) -> bool:
    dated = [row for row in rows if main in row and Kind.DATE in row]
    pairs = {(row[main].text, row[Kind.DATE].text) for row in dated}
    return len(pairs) > len({key for key, _ in pairs})


def _kind_and_number(cell: Cell, heading: Kind) -> tuple[Kind, int | None]:
    own = meaning(cell.text)
    if Kind.DATE in (heading, own.kind):
        return Kind.DATE, None
    if own.kind in (Kind.ROUND, Kind.GAME) and not own.is_heading:
        return own.kind, own.number
    if Kind.TABLE in (heading, own.kind):
        return Kind.TABLE, None
    if own.kind in (Kind.FIGURE, Kind.NUMBER) and not own.is_heading:
        return heading, own.number
    return Kind.GAME if heading is Kind.GAME else Kind.NAME, None


def title(headings: Keys, row: Keys) -> str:
    """Return a title such as "Game 1, Table A", in the sheet's own words and order."""
    parts = []
    for kind, cell in sorted(row.items(), key=lambda item: item[1].column):
        heading = headings[kind].text.rstrip(":") if kind in headings and len(cell.text) < 4 else ""
        parts.append(f"{heading} {cell.text}".strip()[:60])
    return ", ".join(parts)
