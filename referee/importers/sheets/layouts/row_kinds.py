"""Telling rows of points from rows of remarks, and reading their figures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from referee.importers.sheets.cells.figures import figure, is_blank, is_dash, number_in, value
from referee.importers.sheets.cells.meanings import (
    GAME_KEYS,
    KEYS,
    MEDALS,
    RANKS,
    SCORES,
    Kind,
    is_name,
    means,
)
from referee.importers.sheets.cells.statements import is_trophy
from referee.importers.sheets.layouts.rows import Row, count_sums


def rows_that_count(rows: Sequence[Row]) -> Iterator[Row]:
    """Yield the rows of points and of ranks, with their figures read."""
    rows = _with_labels_from_above(rows)
    _infer_labels([row for row in rows if _values(row)])
    has_rounds = any(row.kind in (*KEYS, Kind.BLANK, Kind.START) for row in rows)
    # Once the totals are known, a row under unknown words cannot be a round.
    past_totals = not has_rounds and any(row.kind in SCORES for row in rows)
    for row in rows:
        if row.kind is Kind.NAME and len(rows) == 1:
            _relabel([row], Kind.POINTS)
        past_totals = past_totals or row.kind in SCORES
        if row.kind in RANKS:
            yield row
        elif not _is_remark(row, past_totals) and (_filled(row) or row.ranks or row.is_numbered):
            _read_figures(row)
            yield row


def _with_labels_from_above(rows: Sequence[Row]) -> list[Row]:
    """Join a label that stands alone on its line with the points on the next line."""
    joined = list(rows[:1])
    for above, row in pairwise(rows):
        is_alone = above.kind in (*SCORES, Kind.ROUND) and not above.cells
        if is_alone and row.kind is Kind.BLANK and row.cells:
            row.kind, row.number, row.labels = above.kind, above.number, joined.pop().labels
        joined.append(row)
    return joined


def _infer_labels(rows: Sequence[Row]) -> None:
    """Work out from the numbers what the rows under unknown words are."""
    unknown = [row for row in rows if row.kind is Kind.NAME]
    totals = [row for row in rows if row.kind in SCORES]
    played = [row for row in rows if row.kind in (*KEYS, Kind.BLANK)]
    if totals and not played:
        if len(unknown) > 1 and any(_add_up(unknown, row) for row in totals):
            _relabel(unknown, Kind.BLANK)
    elif totals:
        _relabel(_named_last_round(rows), Kind.BLANK)
        _relabel(_statistics(rows), Kind.REMARK)
    elif unknown and len(played) > 1 and _add_up(played, unknown[0]):
        _relabel(unknown[:1], Kind.TOTAL)


def _relabel(rows: Sequence[Row], kind: Kind) -> None:
    for row in rows:
        row.kind, row.is_inferred = kind, True


def _values(row: Row) -> dict[str, int]:
    return {name: n for name, cell in row.cells.items() if (n := value(cell.text)) is not None}


def _add_up(rows: Sequence[Row], totals: Row) -> bool:
    """Return whether at least half of the totals are the sums of the rows, and not just zeros."""
    written = _values(totals)
    nonzero = {player: total for player, total in written.items() if total}
    return 2 * count_sums(map(_values, rows), nonzero) >= len(written)


def _named_last_round(rows: Sequence[Row]) -> Sequence[Row]:
    """Return a row such as "Last round" or "Final", if the totals below only add up with it."""
    for at, (row, below) in enumerate(pairwise(rows)):
        if row.kind in (Kind.NAME, *SCORES):
            is_needed = at and not _add_up(rows[:at], below) and _add_up(rows[: at + 1], below)
            return [row] if is_needed and below.kind is Kind.TOTAL else []
    return []


def _statistics(rows: Sequence[Row]) -> Sequence[Row]:
    """Return rows such as "Evenings" that stand below the sums of dated or numbered games."""
    last = max(at for at, row in enumerate(rows) if row.kind in SCORES)
    if any(is_name(row.first.text) for row in rows[:last] if row.kind in KEYS):
        return []
    return [row for row in rows[last:] if row.kind in GAME_KEYS and is_name(row.first.text)]


def _filled(row: Row) -> list[str]:
    """Return the row's texts. A row of nothing but dashes was struck out, and has none."""
    texts = [cell.text for cell in row.cells.values() if not is_blank(cell.text)]
    return [] if all(map(is_dash, texts)) else texts


def _is_remark(row: Row, past_totals: bool) -> bool:
    kind, text = row.kind, "".join(_filled(row))
    is_words = not any(char.isdigit() for char in text)
    if kind is Kind.NAME:
        return is_words or past_totals
    is_bare_column = kind is Kind.BLANK and row.column is not None
    return kind is Kind.REMARK or (is_bare_column and is_words and bool(text))


def _read_figures(row: Row) -> None:
    for player, cell in row.cells.items() if _filled(row) else ():
        if found := figure(cell.text):
            row.figures[player] = found.value
            if found.running is not None:
                row.running[player] = replace(cell, text=str(found.running))
            if found.mark in MEDALS:
                row.ranks.places[player] = replace(cell, text=found.mark)
            elif is_trophy(found.mark):
                row.ranks.winners[player] = cell
        elif means("absent", cell.text):
            row.absent.append(player)
        elif not is_blank(cell.text) and cell.text not in ("x", "X"):  # A cross is a blank.
            number_in(cell)  # Refuses the cell.
    row.running = {player: cell for player, cell in row.running.items() if not is_blank(cell.text)}
    if row.kind in (Kind.LEFT, Kind.TAKEN):
        row.counts = row.kind
    # An equals sign before every figure, as in "12 5 = 17", is as good as a ruled line.
    row.ruled = row.ruled or all(cell.text.startswith("=") for cell in row.cells.values())
