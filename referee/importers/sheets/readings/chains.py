"""Reading chains, which hold a player's whole game in one cell: 66-12-30-26, or 12+30+26."""

from dataclasses import replace
from typing import NamedTuple

from referee.importers.sheets.cells.figures import figure
from referee.importers.sheets.cells.lines import quoted, refuse
from referee.importers.sheets.cells.meanings import Kind
from referee.importers.sheets.layouts.rows import Row
from referee.scoring.report import MAX_ROUNDS
from referee.text.phrases import say


class Chains(NamedTuple):
    counts_down: bool
    # Empty if the chains differ in length, since nobody knows which round a player left out.
    rounds: list[Row]
    # The results that are written after "=".
    stated: Row | None


def read_chains(row: Row, target: int) -> Chains | None:
    """Return the chains in a row, or None if it has none."""
    figures = {name: found for name in row.figures if (found := figure(row.cells[name].text))}
    terms = {name: found.terms for name, found in figures.items()}
    falling = [name for name, own in terms.items() if own[1:] and own[0] > 0 >= max(own[1:])]
    counts_down = any(
        terms[name][0] == target and "+" not in row.cells[name].text for name in falling
    )
    if counts_down:
        if any(own[0] != target for own in terms.values()):
            return Chains(True, [], None)
        terms = {name: tuple(-n for n in own[1:]) for name, own in terms.items()}
    elif falling and (len(falling) == len(row.figures) or len(terms[falling[0]]) > 2):
        cause = say(
            "{text} does not count down from the target, which is {target}. "
            "Set the target to match, or put + between the rounds.",
            text=quoted(row.cells[falling[0]].text),
            target=target,
        )
        refuse(row.cells[falling[0]], cause)
    elif all(len(own) == 1 for own in terms.values()):
        return None
    lengths = set(map(len, terms.values()))
    has_correction = any(n < 0 for own in terms.values() for n in own)
    if len(lengths) > 1 or has_correction or max(lengths) > MAX_ROUNDS:
        return Chains(True, [], None) if counts_down else None
    bare = Row(Kind.ROUND, cells=row.cells, line=row.line, column=row.column, absent=row.absent)
    rounds = [
        replace(bare, figures={name: own[index] for name, own in terms.items()})
        for index in range(max(lengths))
    ]
    stated = {name: found.stated for name, found in figures.items() if found.stated is not None}
    counts = Kind.LEFT if counts_down else Kind.TAKEN
    return Chains(counts_down, rounds, replace(bare, figures=stated, counts=counts))
