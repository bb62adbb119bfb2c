"""The columns that tell rows apart: the round, the game, the date and the table."""

from collections.abc import Mapping, Sequence

from referee.importers.sheets.rows import Label
from referee.importers.sheets.vocabulary import KEYS, Kind, meaning
from referee.scoring.sheet import Cell

Keyed = Mapping[Kind, Cell]


def filled_down(rows: Sequence[Keyed]) -> list[Keyed]:
    """A blank repeats what stands above it."""
    filled: list[Keyed] = []
    for row in rows:
        filled.append({**filled[-1], **row} if filled else row)
    return filled


def finest_key(rows: Sequence[Keyed]) -> Kind | None:
    """The key that labels the rows. One that never changes tells none from another."""
    used = [kind for kind in KEYS if any(kind in row for row in rows)]
    changing = (k for k in used if k is Kind.ROUND or len(_texts(rows, k)) > 1)
    return next(changing, used[0] if used else None)


def _texts(rows: Sequence[Keyed], kind: Kind) -> set[str]:
    return {row[kind].text for row in rows if kind in row}


def labels(headings: Keyed, rows: Sequence[Keyed], finest: Kind | None) -> list[Label]:
    """Each row's label by its `finest` key, and its group by the others."""
    filled = filled_down(rows)
    coarser = [kind for kind in KEYS if kind is not finest and kind is not Kind.NUMBER]
    if finest and not _restarts_by_date(filled, finest):
        coarser = [kind for kind in coarser if kind is not Kind.DATE]
    found = []
    for row, full in zip(rows, filled, strict=True):
        own = row.get(finest) if finest else None
        others = {kind: cell for kind, cell in full.items() if kind is not finest}
        kind, number = _read(own, finest) if own and finest else (Kind.BLANK, None)
        found.append(
            Label(
                kind,
                number,
                (*([own] if own else []), *others.values()),
                tuple(full[key].text.casefold() if key in full else "" for key in coarser),
                title(headings, others),
                title(headings, full),
            )
        )
    return found


def _restarts_by_date(rows: Sequence[Keyed], finest: Kind) -> bool:
    """A game may last two days, but one round is not played on both."""
    pairs = {(r[finest].text, r[Kind.DATE].text) for r in rows if finest in r and Kind.DATE in r}
    return len(pairs) > len({own for own, _ in pairs})


def _read(cell: Cell, heading: Kind) -> tuple[Kind, int | None]:
    own = meaning(cell.text)
    if heading is Kind.DATE or own.kind is Kind.DATE:
        return Kind.DATE, None
    if own.kind in (Kind.ROUND, Kind.GAME) and not own.is_heading:
        return own.kind, own.number
    if heading is Kind.TABLE or own.kind is Kind.TABLE:
        return Kind.TABLE, None
    if own.kind in (Kind.FIGURE, Kind.NUMBER) and not own.is_heading:
        return heading, own.number
    return Kind.GAME if heading is Kind.GAME else Kind.NAME, None


def title(headings: Keyed, row: Keyed) -> str:
    """Such as "Game 1, Table A", in the sheet's own words and order."""
    parts = []
    for kind, cell in sorted(row.items(), key=lambda item: item[1].column):
        heading = headings[kind].text.rstrip(":") if kind in headings and len(cell.text) < 4 else ""
        parts.append(f"{heading} {cell.text}".strip()[:60])
    return ", ".join(parts)
