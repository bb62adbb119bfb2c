"""A table with the players down its side: one line for each player, or for each score."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.importers.sheets import keys
from referee.importers.sheets.across import read_across
from referee.importers.sheets.cells import Line
from referee.importers.sheets.figures import value
from referee.importers.sheets.first_line import doubtful_title
from referee.importers.sheets.listed import read_list
from referee.importers.sheets.names import spelling
from referee.importers.sheets.ranks import means_winner
from referee.importers.sheets.rows import Layout
from referee.importers.sheets.tables import Table, has_figures, is_section
from referee.importers.sheets.vocabulary import (
    KEYS,
    RANKS,
    SCORES,
    Kind,
    is_name,
    is_place,
    kind_of,
    meaning,
)
from referee.scoring.sheet import Cell

_NOT_NAMES = (*RANKS, *SCORES, Kind.DATE, Kind.TABLE)


def names_column(table: Table) -> int | None:
    """Where the players' names run down the table, if they do."""
    header = table.header.cells if table.header else {}
    lines = [line for line in table.body if has_figures(line)] or table.body
    named = Counter(at for line in lines for at, cell in line.cells.items() if is_name(cell.text))
    along_the_top = sum(is_name(cell.text) for cell in header.values()) > 1
    kinds = {at: kind_of(header[at].text) if at in header else Kind.BLANK for at in named}
    for at in sorted(named, key=lambda at: (kinds[at] is not Kind.PLAYER, at)):
        is_first = at == min(named) == min(min(line.cells) for line in lines)
        if 2 * named[at] < len(lines) or (kinds[at] in _NOT_NAMES and not is_first):
            continue
        if kinds[at] is Kind.PLAYER or not along_the_top:
            return at
        if kinds[at] is Kind.NAME and is_first and at == min(header):
            return at
    return None


def read_down(table: Table, side: int) -> list[Layout]:
    doubtful = doubtful_title(table, side)
    header = _header(table, side)
    body, skipped = _lines(table.body, side)
    skipped += doubtful
    if side in header and is_name(header[side].text):
        skipped.append(header[side])
    players = [line for line in body if side in line.cells and is_name(line.cells[side].text)]
    for at, cells in _before_the_names(header, players, side).items():
        if heading := _heading_for(cells, repeats=_repeats(players, side)):
            header[at] = replace(cells[0], text=heading)
        else:
            skipped.append(replace(cells[0], text=f"{cells[0].text} …"))
            for line in players:
                line.cells = {column: cell for column, cell in line.cells.items() if column != at}
    header |= _after_the_points(header, players, side)
    keyed = _key_columns(header, players, side)
    scores = _score_columns(header, players, {side, *keyed.values()})
    sections = [line.first for line in body if is_section(line)]
    if scores and (keyed or sections or _repeats(players, side)):
        layouts = [read_list(header, body, side, keyed, scores)]
    else:
        layouts = [_turned(header, part, side, keyed) for part in _parts(body, side, keyed)]
        skipped += sections
    layouts[-1].skipped += skipped
    return layouts


def _score_columns(header: Mapping[int, Cell], lines: Sequence[Line], taken: set[int]) -> list[int]:
    """Those of a table with one score in each line; none if its columns are rounds or games."""
    columns = sorted({at for line in lines for at in line.cells} - taken)
    labels = {at: meaning(header[at].text if at in header else "") for at in columns}
    if any(
        label.kind in (*KEYS, Kind.FIGURE) and not label.is_heading for label in labels.values()
    ):
        return []
    unknown = [at for at in columns if labels[at].kind in (Kind.BLANK, Kind.NAME)]
    if known := [at for at in columns if labels[at].kind in SCORES]:
        return known if all(at in header for at in unknown) else []
    return unknown if len(unknown) == 1 else []


def _header(table: Table, side: int) -> dict[int, Cell]:
    """Without a line that is only a title, and moved along if its corner was left out."""
    if table.header is None:
        return {}
    cells, end = table.header.cells, max(max(line.cells) for line in table.body)
    is_prose = all(kind_of(text) in (Kind.NAME, Kind.REMARK) for text in table.header.texts)
    if is_prose and (max(cells) < end or all(" " in text for text in table.header.texts)):
        table.titles.append(table.header)
        return {}
    corner = meaning(cells[side].text) if side in cells else None
    if corner and (corner.number is not None or corner.kind in SCORES) and max(cells) < end:
        return {at + 1: cell for at, cell in cells.items()}
    return dict(cells)


def _lines(body: Sequence[Line], side: int) -> tuple[list[Line], list[Cell]]:
    """Without the prose between and below the players."""
    kept, skipped = [], []
    for line in body:
        kind = kind_of(line.cells.get(side, line.first).text)
        text = line.first.text
        is_short = not line.after_gap and text.count(" ") < 2 and text[-1] not in ".!:"
        is_player = (
            kind is Kind.NAME and side in line.cells and (is_short or side > min(line.cells))
        )
        is_setting = kind in (*KEYS, Kind.PLAYER, Kind.REMARK, Kind.START)
        if (
            is_section(line)
            or is_player
            or kind is Kind.WINNER
            or (has_figures(line) and not is_setting)
        ):
            kept.append(line)
        else:
            skipped.append(line.first)
    return kept, skipped


def _before_the_names(
    header: Mapping[int, Cell], lines: Sequence[Line], side: int
) -> dict[int, list[Cell]]:
    """The columns there that have no heading, unless they are all the points there are."""
    columns: dict[int, list[Cell]] = defaultdict(list)
    for line in lines if any(max(line.cells) > side for line in lines) else ():
        for at, cell in line.cells.items():
            if at < side and at not in header:
                columns[at].append(cell)
    return columns


def _heading_for(cells: Sequence[Cell], *, repeats: bool) -> str | None:
    """By what a column holds. One that counts 1, 2, 3 may only number the players."""
    kind, numbers = kind_of(cells[0].text), [meaning(cell.text).number for cell in cells]
    if kind in (Kind.DATE, Kind.GAME, Kind.TABLE, Kind.ROUND):
        return kind.name.title()
    if any(is_place(cell.text) for cell in cells):
        return "Place"
    if repeats:
        return "#"
    places = [number for number in numbers if number and number <= len(cells)]
    return "Place" if len(places) == len(cells) and places != [*range(1, len(cells) + 1)] else None


def _after_the_points(
    header: Mapping[int, Cell], lines: Sequence[Line], side: int
) -> dict[int, Cell]:
    """The heading that a last column amounts to: a winner's star, places, or a word like "left"."""
    last = max((max(line.cells) for line in lines), default=side)
    cells = [line.cells[last] for line in lines if last in line.cells]
    if last <= side + 1 or last in header:
        return {}
    if all(is_place(cell.text) for cell in cells):
        return {last: replace(cells[0], text="Place")}
    if all(kind_of(cell.text) is Kind.LEFT for cell in cells) and last - 1 not in header:
        for line in lines:
            line.cells.pop(last, None)
        return {last - 1: cells[0]}
    marked = [line for line in lines if last in line.cells and means_winner(line.cells[last].text)]
    if not 0 < len(marked) < len(lines) or any(value(cell.text) is not None for cell in cells):
        return {}
    for line in marked:  # Apart from any other remarks there.
        line.cells[last + 1] = line.cells.pop(last)
    return {last + 1: replace(marked[0].cells[last + 1], text="Winner")}


def _key_columns(header: Mapping[int, Cell], lines: Sequence[Line], side: int) -> dict[Kind, int]:
    """Those that gather players. One that differs in every line only describes each."""
    found: dict[Kind, int] = {}
    for at, heading in header.items():
        label = meaning(heading.text)
        if label.is_heading and label.kind in KEYS and at != side:
            texts = [line.cells[at].text for line in lines if at in line.cells]
            if texts and 2 * len(set(texts)) <= len(lines):
                found.setdefault(label.kind, at)
    return found


def _repeats(lines: Sequence[Line], side: int) -> bool:
    """One name twice is a slip; more are rounds or games."""
    counts = Counter(spelling(line.cells[side].text) for line in lines)
    return sum(count > 1 for count in counts.values()) > 1


def _parts(body: Sequence[Line], side: int, keyed: Mapping[Kind, int]) -> list[list[Line]]:
    """The lines of each game, which its keys tell apart, or else the names' coming round again."""
    body = [line for line in body if not is_section(line)]
    repeats = _repeats([line for line in body if side in line.cells], side)
    rows = [{k: line.cells[at] for k, at in keyed.items() if at in line.cells} for line in body]
    groups: dict[tuple[str, ...], list[list[Line]]] = defaultdict(lambda: [[]])
    seen: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for line, row in zip(body, keys.filled_down(rows), strict=True):
        key = tuple(row[kind].text if kind in row else "" for kind in keyed)
        name = spelling(line.cells.get(side, line.first).text)
        if repeats and seen[key] and (name in seen[key] or line.after_gap):
            groups[key].append([])
            seen[key].clear()
        groups[key][-1].append(replace(line, cells=line.cells | {keyed[k]: row[k] for k in row}))
        seen[key].add(name)
    return [part for parts in groups.values() for part in parts] or [[]]


def _turned(
    header: Mapping[int, Cell], lines: Sequence[Line], side: int, keyed: Mapping[Kind, int]
) -> Layout:
    top: dict[int, Cell] = {}
    columns: dict[int, dict[int, Cell]] = defaultdict(dict)
    for at, cell in header.items():
        columns[at][0] = cell
    for place, line in enumerate(lines, 1):
        own = side if side in line.cells or value(line.first.text) is not None else min(line.cells)
        for at, cell in line.cells.items():
            (top if at == own else columns[at])[place] = cell
    turned = [Line(columns[at]) for at in sorted(columns) if at not in (side, *keyed.values())]
    corner = header.get(side) or Cell("", 1, 1)
    if kind_of(corner.text) is Kind.GAME or not top:
        top = {0: corner, **top}
    layout = read_across(Line(top), turned, turned=True)
    row = {kind: columns[at][1] for kind, at in keyed.items() if 1 in columns[at]}
    title = keys.title({kind: header[at] for kind, at in keyed.items()}, row)
    for each in layout.rows:
        own_title = ", ".join(filter(None, [title, each.label.title]))
        each.label = replace(each.label, group_title=title, title=own_title)
    return layout
