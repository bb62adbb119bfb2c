"""A whole game in one cell for each player: 66-12-30-26, or 12+30+26."""

from dataclasses import replace
from typing import NamedTuple

from referee.importers.sheets.cells import shown, unreadable
from referee.importers.sheets.figures import figure
from referee.importers.sheets.rows import Label, Ranks, Row
from referee.importers.sheets.vocabulary import Kind
from referee.scoring.report import MAX_ROUNDS
from referee.text.phrases import say


class Chains(NamedTuple):
    counts_down: bool
    # None are known if a player has a term fewer: a zero was left out, or they joined late.
    rounds: list[Row]
    stated: Row | None


def unchained(row: Row, target: int) -> Chains | None:
    """The chains in a row, if it has any."""
    figures = {p: found for p in row.figures if (found := figure(row.cells[p].text))}
    terms = {player: found.terms for player, found in figures.items()}
    chains = {player: own for player, own in terms.items() if len(own) > 1}
    counts_down = any(
        own[0] == target and max(own[1:]) <= 0 and "+" not in row.cells[player].text
        for player, own in chains.items()
    )
    if not counts_down:
        _check_start(row, chains, target)
    elif all(own[0] == target for own in terms.values()):
        terms = {player: tuple(-n for n in own[1:]) for player, own in terms.items()}
    else:
        return Chains(counts_down, [], None)
    if not chains:
        return None
    lengths = set(map(len, terms.values()))
    corrected = any(n < 0 for own in terms.values() for n in own)
    if len(lengths) > 1 or corrected or max(lengths) > MAX_ROUNDS:
        return Chains(counts_down, [], None) if counts_down else None
    bare = replace(row, label=Label(Kind.ROUND), across=None, running={}, ranks=Ranks())
    rounds = [
        replace(bare, figures={player: own[index] for player, own in terms.items()})
        for index in range(max(lengths))
    ]
    stated = {p: found.stated for p, found in figures.items() if found.stated is not None}
    counts = Kind.LEFT if counts_down else Kind.TAKEN
    return Chains(counts_down, rounds, replace(bare, figures=stated, counts=counts))


def _check_start(row: Row, chains: dict[str, tuple[int, ...]], target: int) -> None:
    """Such as 12-30-26, whose dashes are no minus signs, or a countdown from another target."""
    falling = [p for p, own in chains.items() if own[0] > 0 and max(own[1:]) <= 0]
    if falling and (len(falling) == len(row.figures) or len(chains[falling[0]]) > 2):
        cell = row.cells[falling[0]]
        cause = say(
            "{text} does not count down from the target, which is {target}. "
            "Set the target to match, or put + between the rounds.",
            text=shown(cell.text),
            target=target,
        )
        unreadable(cell, cause)
