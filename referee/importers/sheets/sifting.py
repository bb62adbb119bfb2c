"""Telling the rows of points from those of remarks, and reading their figures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.importers.sheets.cells import shown, unreadable
from referee.importers.sheets.figures import figure, is_blank, is_dash
from referee.importers.sheets.ranks import is_trophy
from referee.importers.sheets.rows import Layout, Row
from referee.importers.sheets.unknown import label_by_the_numbers
from referee.importers.sheets.vocabulary import MEDALS, RANKS, SCORES, Kind
from referee.scoring.sheet import Cell
from referee.text.phrases import say


def sifted(layout: Layout) -> Iterator[Row]:
    """The rows that count. The others are added to what the layout has skipped."""
    rows = list(_labelled_from_above(layout.rows))
    label_by_the_numbers(rows)
    has_rounds = any(
        row.label.kind not in (*SCORES, *RANKS, Kind.REMARK, Kind.NAME) for row in rows
    )
    # Once the totals are known, a row under unknown words can be no round.
    past_totals = not has_rounds and any(row.label.kind in SCORES for row in rows)
    for row in rows:
        if row.label.kind is Kind.NAME and len(rows) == 1:
            row.label = replace(row.label, kind=Kind.POINTS)
        past_totals = past_totals or row.label.kind in SCORES
        if row.label.kind in RANKS:
            yield row
        elif _is_remark(row, past_totals=past_totals):
            layout.skipped += [row.first] if _filled(row) else []
        elif _filled(row) or row.ranks or row.is_numbered:
            _read_figures(row)
            layout.skipped += _read_marks(row)
            yield row


def _filled(row: Row) -> list[str]:
    """A row of dashes alone was struck out, and not played."""
    texts = [cell.text for cell in row.cells.values() if not is_blank(cell.text)]
    return [] if all(map(is_dash, texts)) else texts


def _labelled_from_above(rows: Sequence[Row]) -> Iterator[Row]:
    """A label may stand alone in the line above its points."""
    for above, row, below in zip([None, *rows], rows, [*rows[1:], None], strict=False):
        if above and _only_labels(above, row):
            row = replace(row, label=above.label)
        elif below and _only_labels(row, below):
            continue
        yield row


def _only_labels(row: Row, below: Row) -> bool:
    is_alone = row.label.kind in (*SCORES, Kind.ROUND) and not row.cells
    return is_alone and below.label.kind is Kind.BLANK and bool(below.cells)


def _is_remark(row: Row, *, past_totals: bool) -> bool:
    kind, text = row.label.kind, "".join(_filled(row))
    is_words = not any(sign.isdigit() for sign in text)
    if kind is Kind.NAME:
        return is_words or past_totals
    is_bare_column = kind is Kind.BLANK and row.column is not None
    return kind is Kind.REMARK or (is_bare_column and is_words and bool(text))


def _read_figures(row: Row) -> None:
    for player, cell in row.cells.items() if _filled(row) else ():
        if not is_blank(cell.text) and cell.text not in ("x", "X"):  # Crossed off: not there.
            row.figures[player] = number_in(cell)
            if (found := figure(cell.text)) and found.running is not None:
                row.running[player] = replace(cell, text=str(found.running))
    row.running = {player: cell for player, cell in row.running.items() if not is_blank(cell.text)}
    if row.label.kind in (Kind.LEFT, Kind.TAKEN):
        row.counts = row.label.kind
    # Typed as "12 5 = 17".
    row.ruled = row.ruled or all(cell.text.startswith("=") for cell in row.cells.values())


def _read_marks(row: Row) -> list[Cell]:
    """A medal or a trophy after a figure is a claim. Other marks are returned."""
    others = []
    for player, cell in row.cells.items():
        if (found := figure(cell.text)) and (mark := found.mark):
            if mark in MEDALS:
                row.ranks.places[player] = replace(cell, text=mark)
            elif is_trophy(mark):
                row.ranks.winners[player] = cell
            else:
                others.append(replace(cell, text=mark))
    return others


def number_in(cell: Cell) -> int:
    if (found := figure(cell.text)) is None:
        cause = say(
            "{text} is not a whole number, a sum such as 5+7, or a dash for 0.",
            text=shown(cell.text),
        )
        unreadable(cell, cause)
    return found.value
