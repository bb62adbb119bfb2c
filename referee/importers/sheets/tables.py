"""Finding the tables among a sheet's lines: each one's titles, heading and body."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from referee.importers.sheets.cells import Line, NoSheet, unreadable
from referee.importers.sheets.prose import target_in, winner_in
from referee.importers.sheets.ranks import is_mark
from referee.importers.sheets.vocabulary import (
    KEYS,
    SCORES,
    Kind,
    Meaning,
    is_name,
    kind_of,
    meaning,
)
from referee.scoring.sheet import Cell
from referee.text.phrases import say


@dataclass
class Table:
    titles: list[Line]
    header: Line | None
    body: list[Line]
    # Named in a line of their own, such as "Winner: Bob".
    winners: list[Cell] = field(default_factory=list)
    # Such as "We play to 100".
    target: Cell | None = None

    @property
    def title(self) -> str:
        texts = [", ".join(line.texts).replace(":, ", ": ") for line in self.titles[-3:]]
        return ", ".join(texts)[:120]


def find_tables(lines: Sequence[Line]) -> list[Table]:
    tables: list[Table] = []
    above: list[Line] = []
    winners: list[Cell] = []
    lines = [part for line in lines for part in _with_target_apart(line)]
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if named := _winner_in(line):
            (tables[-1].winners if tables else winners).append(named)
        elif _has_points(line, following):
            _add(tables, above, line)
            above = []
        else:
            above.append(line)
    if not tables:
        return _with_targets([_without_points(above, winners)])
    tables[-1].body += above
    _find_numbered_title(tables)
    tables[0].winners += winners
    return _with_targets(tables)


def _with_target_apart(line: Line) -> list[Line]:
    """A target becomes one cell in a line of its own, also where it stood beside the table."""
    start = max(at for at in line.cells if at - 1 not in line.cells)
    cells = [cell for at, cell in line.cells.items() if at >= start]
    if len(cells) > 4 or not target_in(text := " ".join(cell.text for cell in cells)):
        return [line]
    said = replace(line, cells={start: replace(cells[0], text=text)})
    rest = {at: cell for at, cell in line.cells.items() if at < start}
    return [said, replace(line, cells=rest)] if rest else [said]


def _with_targets(tables: list[Table]) -> list[Table]:
    """A target holds for the tables after it as well."""
    target = None
    for table in tables:
        said = [line for line in (*table.titles, *table.body) if target_in(line.first.text)]
        said = [line for line in said if len(line.cells) == 1]
        table.target = target = said[0].first if said else target
        table.body = [line for line in table.body if not said or line is not said[0]]
    return tables


def _find_numbered_title(tables: list[Table]) -> None:
    """A first line that stands apart is a title, though it holds a number."""
    first = tables[0]
    if first.header is None and len(first.body) == 1 < len(tables):
        tables[1].titles[:0] = [*first.titles, *first.body]
        del tables[0]
    elif first.header is None and len(first.body) > 2 and " " in first.body[0].first.text:
        gaps = [line.after_gap for line in first.body[1:]]
        if gaps[0] and not any(gaps[1:]) and not is_section(first.body[0]):
            first.titles.append(first.body.pop(0))


def has_figures(line: Line) -> bool:
    return any(kind_of(text) is Kind.FIGURE for text in line.texts)


def is_section(line: Line) -> bool:
    """A line such as "Round 2" or "Totals" that labels what follows."""
    label = meaning(line.first.text)
    is_round = label.kind is Kind.ROUND and not label.is_heading
    return len(line.cells) == 1 and (is_round or label.kind in SCORES)


def _winner_in(line: Line) -> Cell | None:
    first, *rest = line.cells.values()
    if len(rest) == 1 and kind_of(first.text) is Kind.WINNER:
        return rest[0] if is_name(rest[0].text) and not is_mark(rest[0].text) else None
    if not rest and (names := winner_in(first.text)):
        return replace(first, text=names)
    return None


def _has_points(line: Line, following: Line | None) -> bool:
    if not has_figures(line):
        return False
    meanings = list(map(meaning, line.texts))
    first, kinds = meanings[0], {label.kind for label in meanings}
    if len(meanings) == 2 and first.kind in (*KEYS, Kind.PLAYER, Kind.REMARK, Kind.START):
        return first.number is not None or (first.kind is Kind.DATE and not first.is_heading)
    numbers = [label.number for label in meanings if label.number is not None]
    counts = bool(numbers) and any(numbers == [*range(n, n + len(numbers))] for n in (0, 1))
    headed = any(m.is_heading and m.kind in (*KEYS, Kind.PLAYER) for m in meanings)
    over_players = bool(following and any(map(is_name, following.texts[:3])))
    if Kind.NAME in kinds and not headed:
        return not (counts and over_players and kinds & {*SCORES})
    return counts + headed + over_players < 2


def _add(tables: list[Table], above: list[Line], line: Line) -> None:
    if not tables:
        tables.append(_headed(above, line))
        return
    last = tables[-1]
    start = next(
        (at for at in range(len(above)) if _starts_table(above, at, last, line)), len(above)
    )
    if start == len(above) and (above or line.after_gap) and _ranks_players(line, last):
        tables.append(Table(above, None, [line]))
        return
    if start == len(above):
        last.body += [*above, line]
        return
    start = next((at for at in range(start, -1, -1) if above[at].after_gap), start)
    last.body += above[:start]
    table = _headed(above[start:], line)
    table.header = table.header or last.header
    tables.append(table)


def _ranks_players(line: Line, last: Table) -> bool:
    """Such as "1. Bob 41", below a table that has Bob along its top."""
    *before, _ = line.texts
    is_listed = last.header and 0 < len(before) < 3 and before[-1] in last.header.texts
    return bool(is_listed) and is_name(before[-1])


def _starts_table(above: Sequence[Line], at: int, last: Table, below: Line) -> bool:
    """Another heading, or a title such as "Game 2" or a date."""
    line = above[at]
    labels = list(map(meaning, line.texts))
    if all(m.kind in (Kind.GAME, Kind.DATE, Kind.TABLE) and not m.is_heading for m in labels):
        keyed = last.body[-1].cells.get(min(line.cells))  # Or a line whose points are missing.
        return keyed is None or kind_of(keyed.text) is not labels[0].kind
    if not _is_header(line) or labels[0].kind in (Kind.WINNER, Kind.REMARK):
        return False
    if is_name(line.first.text) and is_name(below.first.text) and not line.after_gap:
        return False
    repeats = last.header is not None and line.first.text == last.header.first.text
    return repeats or line.after_gap or not last.header or (at > 0 and above[at - 1].after_gap)


def _is_header(line: Line) -> bool:
    first, *rest = map(meaning, line.texts)
    if not rest:
        return first.kind in SCORES and min(line.cells) > 1
    if line.first.text.endswith(":") and len(rest) == 1:
        return False
    is_dated = len(rest) == 1 and rest[0].kind is Kind.DATE
    is_labelled = first.kind is Kind.ROUND and not first.is_heading and rest[0].kind is Kind.NAME
    is_setting = len(rest) == 1 and rest[0].kind is Kind.FIGURE and rest[0].number != 1
    return not (is_dated or is_labelled or is_setting)


def _headed(above: list[Line], first: Line) -> Table:
    headers = [at for at, line in enumerate(above) if _is_header(line)]
    if not headers:
        sections = 1 if above and is_section(above[-1]) else 0
        titles = above[: len(above) - sections]
        return Table(titles, None, [*above[len(titles) :], first])
    # Below "Player, Score", a line such as "Ann, ten" is a player's.
    at = next((at for at in reversed(headers) if _heads_players(above[at])), headers[-1])
    if not any(map(is_name, first.texts)):
        at = headers[-1]
    header, titles = above[at], above[:at]
    if at - 1 in headers and (merged := _merged(above[at - 1], header)):
        header, titles = merged, above[: at - 1]
    elif at - 1 in headers and not header.after_gap:
        _check_title(above[at - 1], header)
    return Table(titles, header, [*above[at + 1 :], first])


def _heads_players(line: Line) -> bool:
    kinds = set(map(kind_of, line.texts))
    return Kind.PLAYER in kinds and bool(kinds & {*SCORES, *KEYS, Kind.FIGURE})


def _merged(names: Line, below: Line) -> Line | None:
    """Each name may stand over several columns, such as its Points and its Total."""
    cells, name = {}, None
    for column in sorted({*names.cells, *below.cells}):
        over, under = names.cells.get(column), below.cells.get(column)
        name = over if over and is_name(over.text) else None if over else name
        if name and under and kind_of(under.text) in (*SCORES, Kind.PLACE):
            cells[column] = replace(name, text=f"{name.text} {under.text}")
        elif name and under and kind_of(under.text) is not Kind.ROUND:
            return None
        elif cell := over or under:
            cells[column] = cell
    return Line(cells) if sum(map(is_name, names.texts)) > 1 else None


def _check_title(title: Line, header: Line) -> None:
    """A title as wide as a line of names might be the real one, which we must not skip."""
    is_plain = all(is_name(text) and " " not in text and ":" not in text for text in title.texts)
    if is_plain and len(title.cells) >= len(header.cells) and all(map(is_name, header.texts)):
        cause = say(
            "The table could start here or in line {line}. Keep one line of names, with only "
            "points below it.",
            line=header.first.line,
        )
        unreadable(title.first, cause)


def _without_points(lines: list[Line], winners: list[Cell]) -> Table:
    """A sheet that is ready for a game. Without a heading, any prose would pass for names."""
    corners = (Meaning(Kind.ROUND, is_heading=True), Meaning(Kind.PLAYER, is_heading=True))
    heads = [
        at for at, it in enumerate(lines) if meaning(it.first.text) in corners and _is_header(it)
    ]
    if not heads:
        cause = say("There are no points here, so this is no score sheet.")
        unreadable(lines[0].first if lines else Cell("", 1, 1), cause, NoSheet)
    return Table(lines[: heads[0]], lines[heads[0]], lines[heads[0] + 1 :], winners)
