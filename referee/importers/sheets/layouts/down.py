"""Reading a table with the players down the side: a line for each player, or for each score."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.importers.sheets.cells.figures import value
from referee.importers.sheets.cells.lines import Line
from referee.importers.sheets.cells.meanings import (
    KEYS,
    RANKS,
    SCORES,
    Kind,
    is_figure,
    is_name,
    is_place,
    kind_of,
    meaning,
)
from referee.importers.sheets.cells.names import is_plain_name, name_key
from referee.importers.sheets.cells.statements import marks_winner
from referee.importers.sheets.layouts import keys
from referee.importers.sheets.layouts.across import read_across
from referee.importers.sheets.layouts.blocks import Block, has_figures, is_section
from referee.importers.sheets.layouts.lists import Group, group_lines, read_list
from referee.importers.sheets.layouts.rows import ParsedGame
from referee.scoring.sheet import Cell

Header = dict[int, Cell]


def names_column(block: Block) -> int | None:
    """Return the column in which the players' names run down, if there is one."""
    header = block.header.cells if block.header else {}
    lines = [line for line in block.body if has_figures(line)] or block.body
    named = Counter(at for line in lines for at, cell in line.cells.items() if is_name(cell.text))
    along_the_top = sum(is_name(cell.text) for cell in header.values()) > 1
    kinds = {at: kind_of(header[at].text) if at in header else Kind.BLANK for at in named}
    for at in sorted(named, key=lambda at: (kinds[at] is not Kind.PLAYER, at)):
        is_first = at == min(named) == min(min(line.cells) for line in lines)
        has_other_heading = kinds[at] in (*RANKS, *SCORES, Kind.DATE, Kind.TABLE)
        if 2 * named[at] < len(lines) or (has_other_heading and not is_first):
            continue
        has_unknown_corner = kinds[at] is Kind.NAME and is_first and at == min(header)
        if kinds[at] is Kind.PLAYER or not along_the_top or has_unknown_corner:
            return at
    return None


def read_down(block: Block, side: int) -> list[ParsedGame]:
    """Return the rows of a table whose names are in the column `side`."""
    header = _header(block, side)
    in_lower_case = block.body[0].first.text.islower()
    kept = [line for line in block.body if _is_in_table(line, side, in_lower_case)]
    body = [replace(line, cells=dict(line.cells)) for line in kept]
    players = [line for line in body if is_name(line.text(side))]
    # Several names that come again start another round or game. Just one would be a slip.
    counts = Counter(name_key(line.text(side)) for line in players)
    repeats = sum(count > 1 for count in counts.values()) > 1
    _head_columns_before(header, players, side, repeats=repeats)
    _head_last_column(header, players, side)
    if block.header is None:
        _cut_remarks(header, players, side)
    keyed = _key_columns(header, players, side)
    scores = _score_columns(header, players, {side, *keyed.values()})
    groups = [Group({}, [line for line in body if not is_section(line)])]
    if keyed or repeats or (scores and any(map(is_section, body))):
        groups = group_lines(body, side, keyed)
        if scores:
            return [read_list(header, groups, side, keyed, scores)]
    return [_transposed(header, group, side, keyed) for group in groups]


def _header(block: Block, side: int) -> Header:
    """Return the headings by column. A header that turns out to be prose joins the titles."""
    if block.header is None:
        return {}
    cells, texts = block.header.cells, block.header.texts
    is_short = max(cells) < max(max(line.cells) for line in block.body)
    is_prose = all(kind_of(text) in (Kind.NAME, Kind.REMARK) for text in texts)
    if is_prose and (is_short or all(" " in text for text in texts)):
        block.titles, block.header = [*block.titles, block.header], None
        return {}
    corner = meaning(block.header.text(side))
    if is_short and (corner.number is not None or corner.kind in SCORES):
        return {at + 1: cell for at, cell in cells.items()}  # The corner cell was left out.
    return dict(cells)


def _is_in_table(line: Line, side: int, in_lower_case: bool) -> bool:
    """Return whether a line is part of the table, and no prose or setting among its lines."""
    kind = kind_of(line.cells.get(side, line.first).text)
    if is_section(line) or kind is Kind.WINNER:
        return True
    if has_figures(line):
        return kind not in (*KEYS, Kind.PLAYER, Kind.REMARK, Kind.START)
    # A name without points is a player whose score is missing.
    text = line.first.text.capitalize() if in_lower_case else line.first.text
    is_lone_name = line.first.column == side and is_plain_name(text)
    is_listed = not line.after_gap and (len(line.cells) > 1 or is_lone_name)
    return kind is Kind.NAME and side in line.cells and (is_listed or side > min(line.cells))


def _head_columns_before(
    header: Header, lines: Sequence[Line], side: int, *, repeats: bool
) -> None:
    """Give each bare column before the names the heading that its cells suggest, or drop it."""
    if all(max(line.cells) == side for line in lines):
        return  # They hold the points, as in "19 Ann".
    for at in {at for line in lines for at in line.cells if at < side and at not in header}:
        cells = [line.cells[at] for line in lines if at in line.cells]
        kind, numbers = kind_of(cells[0].text), [meaning(cell.text).number for cell in cells]
        in_range = all(number and number <= len(cells) for number in numbers)
        # A column that counts 1, 2, 3 may only number the players, so it makes no claim.
        is_ranking = in_range and numbers != list(range(1, len(cells) + 1)) and not repeats
        if kind in (Kind.DATE, Kind.GAME, Kind.TABLE, Kind.ROUND):
            header[at] = replace(cells[0], text=kind.name.title())
        elif is_ranking or any(is_place(cell.text) for cell in cells):
            header[at] = replace(cells[0], text="Place")
        elif repeats:
            header[at] = replace(cells[0], text="#")
        else:
            for line in lines:
                line.cells.pop(at, None)


def _head_last_column(header: Header, lines: Sequence[Line], side: int) -> None:
    """Give a bare last column a heading, if it holds places, a winner's mark or the word "left"."""
    last = max((max(line.cells) for line in lines), default=side)
    cells = [line.cells[last] for line in lines if last in line.cells]
    if last <= side + 1 or last in header:
        return
    marked = [line for line in lines if marks_winner(line.text(last))]
    if all(is_place(cell.text) for cell in cells):
        header[last] = replace(cells[0], text="Place")
    elif all(kind_of(cell.text) is Kind.LEFT for cell in cells) and last - 1 not in header:
        header[last - 1] = cells[0]
        for line in lines:
            line.cells.pop(last, None)
    elif 0 < len(marked) < len(lines) and all(value(cell.text) is None for cell in cells):
        for line in marked:  # The marks move to a column of their own, away from any remarks.
            line.cells[last + 1] = line.cells.pop(last)
        header[last + 1] = replace(marked[0].cells[last + 1], text="Winner")


def _cut_remarks(header: Header, lines: Sequence[Line], side: int) -> None:
    """End each line at a word between figures, as in "Ann 26 plus 14". The rest is not read."""
    for line in lines:
        figures = [at for at, cell in line.cells.items() if at > side and is_figure(cell.text)]
        for at in range(min(figures, default=0), max(figures, default=0)):
            if line.text(at)[:2].isalpha() and is_name(line.text(at)):
                line.cells = {n: cell for n, cell in line.cells.items() if n < at or n in header}


def _key_columns(header: Header, lines: Sequence[Line], side: int) -> dict[Kind, int]:
    """Return the keys that group players. One that differs in every line groups nobody."""
    found: dict[Kind, int] = {}
    for at, heading in header.items():
        label = meaning(heading.text)
        if label.is_heading and label.kind in KEYS and at != side:
            texts = {line.cells[at].text for line in lines if at in line.cells}
            if texts and 2 * len(texts) <= len(lines):
                found.setdefault(label.kind, at)
    return found


def _score_columns(header: Header, lines: Sequence[Line], taken: set[int]) -> list[int]:
    """Return the columns of scores, if each line has one score and not a round in each column."""
    columns = sorted({at for line in lines for at in line.cells} - taken)
    labels = {at: meaning(header[at].text if at in header else "") for at in columns}
    if any(each.kind in (*KEYS, Kind.FIGURE) and not each.is_heading for each in labels.values()):
        return []
    unknown = [at for at in columns if labels[at].kind in (Kind.BLANK, Kind.NAME)]
    if known := [at for at in columns if labels[at].kind in SCORES]:
        return known if all(at in header for at in unknown) else []
    return unknown if len(unknown) == 1 else []


def _transposed(header: Header, group: Group, side: int, keyed: Mapping[Kind, int]) -> ParsedGame:
    """Swap lines and columns, so that the players run along the top, and read that table."""
    names: Header = {}
    columns = defaultdict[int, Header](dict, {at: {0: cell} for at, cell in header.items()})
    for place, line in enumerate(group.lines, 1):
        own = side if side in line.cells or value(line.first.text) is not None else min(line.cells)
        for at, cell in line.cells.items():
            (names if at == own else columns[at])[place] = cell
    body = [Line(columns[at]) for at in sorted(columns) if at not in (side, *keyed.values())]
    corner = header.get(side) or Cell("", 1, 1)
    if kind_of(corner.text) is Kind.GAME or not names:
        names = {0: corner, **names}
    table = read_across(Line(names), body, transposed=True)
    title = keys.title(keys.keys_in(header, keyed), group.keys)
    key_cells = [cell for at in keyed.values() for place, cell in columns[at].items() if place]
    for row in table.rows:
        row.group_title, row.title = title, ", ".join(filter(None, [title, row.title]))
        row.other_cells += key_cells
    return table
