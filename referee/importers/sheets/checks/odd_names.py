"""Finding the names in a list without headings that may be something else."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from referee.importers.sheets.cells.lines import position
from referee.importers.sheets.cells.meanings import is_figure, is_name
from referee.importers.sheets.cells.names import is_plain_name, is_sentence
from referee.importers.sheets.cells.statements import BETWEEN_NAMES
from referee.importers.sheets.checks.unread import Unread
from referee.importers.sheets.layouts.blocks import Block
from referee.importers.sheets.layouts.rows import ParsedGame
from referee.scoring.sheet import Cell

_MAX_DAY_OR_HOUR = 31
# A name is unlike the others if it has one of these traits, and at least half of them do not.
_TRAITS: Sequence[Callable[[str], object]] = (
    lambda name: name[0].islower(),
    lambda name: len(name) == 1 and name.isascii(),
    lambda name: not any(map(str.isalpha, name)),
    re.compile(r"\d").search,
    BETWEEN_NAMES.search,
)


def odd_names(game: ParsedGame, target: int) -> list[Cell]:
    """Return the names that look like a sentence or a title, or are unlike the others."""
    names = game.players
    odd = [name for name in names if is_sentence(name) or name.count(" ") > 2]
    for trait in _TRAITS:
        with_trait = list(filter(trait, names))
        odd += with_trait if 2 * len(with_trait) <= len(names) else []
    odd += _titles_among_names(game, target)
    return [game.names[name] for name in names if name in odd]


def _titles_among_names(game: ParsedGame, target: int) -> Iterator[str]:
    """Yield the first or the last name, if it may be a title or a remark with a number."""
    names, lines = game.players, [game.names[name].line for name in game.players]
    points = game.only_row.figures if game.only_row else {}
    long_names = [name for name in names if " " in name]
    if long_names == names[:1]:  # A word may have run into it, as in "Today Ann 19".
        yield names[0]
    steps = [below - above for above, below in pairwise(lines)]
    for end in (0, -1):
        could_be_time = 0 < points.get(names[end], 0) <= _MAX_DAY_OR_HOUR
        is_longer = names[end] in long_names and len(long_names) < len(names)
        stands_apart = steps[end] > 1 and steps.count(1) == len(steps) - 1 > 0
        if (is_longer and could_be_time) or (stands_apart and points):
            yield names[end]
    # Few players end a whole game with a single digit, and many titles do: "Season 2".
    is_finished_list = len(set(lines)) > 2 and max(points.values(), default=-1) >= target
    comes_lowest = points.get(names[0]) == min(points.values(), default=0)
    if game.is_free_text and is_finished_list and comes_lowest and 0 < points[names[0]] < 10:
        yield names[0]


def names_among_words(block: Block, game: ParsedGame, unread: Sequence[Unread]) -> list[Cell]:
    """Return the names that unread words on the same line cast doubt on.

    In "Ann, Bob 19" Ann may be a player, and in "Bring 5 euros" Bring is none. A word that comes
    after several figures is their unit.
    """
    words = {each.cell for each in unread if is_name(each.cell.text) and not each.may_be_points}
    name_lines = {cell.line for cell in game.names.values()}
    beside_names = [cell for cell in words if cell.line in name_lines]
    found = [cell for cell in beside_names if is_plain_name(cell.text.rstrip(" +/?"))]
    counts = Counter(cell.text for cell in words)
    for line in block.body if game.is_free_text else ():
        cells = list(line.cells.values())
        for name, figure, word in zip(cells, cells[1:], cells[2:], strict=False):
            if word in words and word.text[0].isalpha() and is_figure(figure.text):
                found += [name] if counts[word.text] == 1 and is_name(name.text) else []
    return sorted((cell for cell in found if counts[cell.text] < 2), key=position)
