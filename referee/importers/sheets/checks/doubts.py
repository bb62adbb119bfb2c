"""The general rules that every reading is held to, whatever the layout of its table.

- Every figure is accounted for: unread text that could be points draws `text_not_read`.
- Names are doubted too: one that may be something else draws `name_uncertain`.
- Our failure is never the players' mistake: what we may have misread is refused, not accused.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from referee.importers.sheets.cells.figures import is_blank, is_dash
from referee.importers.sheets.cells.lines import Line, position, quoted, refuse
from referee.importers.sheets.cells.meanings import Kind, is_figure, is_name, kind_of, meaning
from referee.importers.sheets.cells.names import is_plain_name, is_sentence
from referee.importers.sheets.cells.statements import stands_for_score
from referee.importers.sheets.cells.tokenizer import possible_points
from referee.importers.sheets.checks.report import add_findings
from referee.importers.sheets.layouts.blocks import MAX_TITLE_NUMBER, Block
from referee.importers.sheets.layouts.rows import ParsedGame, Row
from referee.importers.sheets.layouts.winners import BETWEEN_NAMES
from referee.importers.sheets.readings.sums import finding_at
from referee.scoring.report import Finding, has_errors
from referee.scoring.sheet import Cell, SheetReport
from referee.text.phrases import Phrase, listing, say, sentences

_MAX_LISTED = 6
_MAX_DAY_OR_HOUR = 31
# A name is unlike the others if it has one of these traits, and at least half of them do not.
_TRAITS: Sequence[Callable[[str], object]] = (
    lambda name: name[0].islower(),
    lambda name: len(name) == 1 and name.isascii(),
    re.compile(r"\d").search,
    BETWEEN_NAMES.search,
)


class Unread(NamedTuple):
    """Text that was not read: one cell, a whole line, or a column under its heading."""

    cell: Cell
    may_be_points: bool


def apply_rules(
    block: Block, rows: Sequence[Row], games: Sequence[ParsedGame], reports: Sequence[SheetReport]
) -> None:
    """Add warnings to the reports on a block, or refuse it. `rows` has all that its layout gave."""
    for game in games:
        _refuse_repeated_name(game)
    for report in reports:
        _refuse_lone_player(report, block)
    # A header says which cells are names. Without one, we have only assumed it.
    headings = map(meaning, block.header.texts if block.header else ())
    is_labelled = block.header is not None and (
        not games[0].is_free_text
        or bool(rows and rows[0].line)
        or any(h.is_heading for h in headings)
    )
    unread = list(_unread(block, rows, games, is_labelled))
    warnings = [_not_read(each.cell) for each in unread if each.may_be_points]
    for game in games:
        warnings += _doubt_headings(game)
        if not is_labelled:
            names = _odd_names(game) + _names_among_words(block, game, unread)
            warnings += map(uncertain_name, dict.fromkeys(names))
    warnings = list({(one.code, one.line, one.column): one for one in warnings}.values())
    if warnings and not is_labelled and any(has_errors(report.findings) for report in reports):
        first = warnings[0]
        refuse(Cell("", first.line or 1, first.column or 1), sentences(first.message))
    for warning in warnings[:_MAX_LISTED]:
        add_findings(_report_near(warning, reports), warning)
    nearest = reports[0]
    nearest.reading = sentences(nearest.reading, passed_over([each.cell for each in unread]))


def passed_over(cells: Sequence[Cell]) -> Phrase | None:
    texts = list(dict.fromkeys(cell.text for cell in cells))
    listed = [*map(quoted, texts[:_MAX_LISTED]), *["…"] * (len(texts) > _MAX_LISTED)]
    return say("Passed over: {texts}.", texts=listing(listed)) if texts else None


def uncertain_name(cell: Cell) -> Finding:
    message = say(
        "It is not certain whether {text} is one player's name. To settle it, write each "
        "player on a line under the headings Player and Points.",
        text=quoted(cell.text.lstrip("'").rstrip(": ")),
    )
    return finding_at(cell, "name_uncertain", message, severity="warning")


def _not_read(cell: Cell) -> Finding:
    message = say(
        "{text} was not read, but could hold somebody's points. If it does, write them as the "
        "others are written. If not, remove it.",
        text=quoted(cell.text),
    )
    return finding_at(cell, "text_not_read", message, severity="warning")


def _report_near(warning: Finding, reports: Sequence[SheetReport]) -> SheetReport:
    """Return the report on the game that has a cell nearest to the warning's line."""

    def distance(report: SheetReport) -> int:
        return min((abs(cell.line - (warning.line or 0)) for cell in report.cells), default=0)

    return min(reports, key=distance)


def _refuse_repeated_name(game: ParsedGame) -> None:
    for name, count in Counter(game.players).items():
        if count > 1:
            text = quoted(name)
            cause = say("Two players are named {text}. Give each a name of their own.", text=text)
            if game.rows and game.rows[0].line:
                cause = say(
                    "Two columns are named {text}. Give each player a name of their own.", text=text
                )
            refuse(game.names[name], cause)


def _refuse_lone_player(report: SheetReport, block: Block) -> None:
    if len(report.players) < 2:
        cause = say(
            "Fewer than two players were found here. Write each name with its points on a line "
            "of its own, such as “Ann 19”."
        )
        refuse(report.cells[-1] if report.cells else block.body[0].first, cause)


def _unread(
    block: Block, rows: Sequence[Row], games: Sequence[ParsedGame], is_labelled: bool
) -> Iterator[Unread]:
    """Yield all text of the block that is in none of its games."""
    read = {position(cell) for game in games for cell in (*game.cells(), *game.names.values())}
    read |= {position(cell) for cell in filter(None, [block.target])}
    read |= {position(cell) for row in rows if row.is_numbered for cell in row.label.cells}
    remarks = [row for row in rows if row.label.kind is Kind.REMARK]
    explained = {position(cell) for row in remarks for cell in row.cells.values()}
    for title, below in pairwise([*block.titles, *block.body[:1]]):
        numbers = _points_in(title, explained) if position(title.first) not in read else []
        is_small = max(numbers, default=0) <= MAX_TITLE_NUMBER
        is_numbered_title = len(numbers) == 1 and (is_labelled or (is_small and below.after_gap))
        if numbers and not is_numbered_title:
            yield Unread(_as_one_cell(title), True)
        elif not is_labelled and (len(title.cells) > 1 or title.first.line == below.first.line):
            yield Unread(_as_one_cell(title), False)
    columns: dict[int, list[Cell]] = defaultdict(list)
    for line in [*block.body, *block.winner_lines]:
        cells = {at: cell for at, cell in line.cells.items() if position(cell) not in read}
        if len(cells) < len(line.cells):
            last_read = max(line.cells.keys() - cells.keys())
            ending = {at: cells.pop(at) for at in list(cells) if at > last_read and not is_labelled}
            cells |= {last_read + 1: _as_one_cell(Line(ending))} if ending else {}
            for at, cell in cells.items():
                columns[at] += [] if is_blank(cell.text) or is_dash(cell.text) else [cell]
        elif any(kind_of(text) in (Kind.NAME, Kind.FIGURE, Kind.REMARK) for text in line.texts):
            # In a bare list, "Best 10" may be a player's line although we know the word.
            may_be_name = not is_labelled and kind_of(line.first.text) in (Kind.REMARK, Kind.DATE)
            points = (
                possible_points(" ".join(line.texts))
                if may_be_name
                else _points_in(line, explained)
            )
            yield Unread(_as_one_cell(line), bool(points))
    players = tuple(f"{name} " for game in games[:1] for name in game.names)
    for at, cells_below in columns.items():
        heading = block.header.cells.get(at) if block.header else None
        yield from _unread_column(heading, cells_below, players)


def _unread_column(
    heading: Cell | None, cells: Sequence[Cell], players: tuple[str, ...]
) -> Iterator[Unread]:
    numbers = [meaning(cell.text).number for cell in cells]
    is_numbering = len(cells) > 1 and numbers == list(range(1, len(cells) + 1))
    if heading is None:
        for cell in cells:
            if not meaning(cell.text).is_heading:
                yield Unread(cell, not is_numbering and bool(_cell_points(cell)))
    elif cells and kind_of(heading.text) not in (Kind.WINNER, Kind.PLAYER):
        # A column such as "Ann phase" describes a player whose points are read elsewhere.
        is_unknown = is_name(heading.text) and not heading.text.replace("_", " ").startswith(
            players
        )
        has_points = any(any(_cell_points(cell)) for cell in cells if is_figure(cell.text))
        yield Unread(heading, is_unknown and has_points and not is_numbering)


def _as_one_cell(line: Line) -> Cell:
    return replace(line.first, text=" ".join(line.texts))


def _points_in(line: Line, explained: set[tuple[int, int]]) -> list[int]:
    """Return the numbers in a line that could be points. A known label explains its figures."""
    cells = [cell for cell in line.cells.values() if position(cell) not in explained]
    if meaning(line.first.text).is_heading and not any(map(is_name, line.texts)):
        cells = [line.first]
    return [number for cell in cells for number in _cell_points(cell)]


def _cell_points(cell: Cell) -> list[int]:
    name, _, last_word = cell.text.rstrip(".!").rpartition(" ")
    if is_plain_name(name) and stands_for_score(last_word):
        return [0]
    is_label = kind_of(cell.text) not in (Kind.FIGURE, Kind.NAME, Kind.REMARK)
    return [] if is_label else possible_points(cell.text)


def _odd_names(game: ParsedGame) -> list[Cell]:
    """Return the names that look like a sentence or a title, or are unlike the others."""
    names = game.players
    odd = [name for name in names if is_sentence(name) or name.count(" ") > 2]
    for trait in _TRAITS:
        with_trait = list(filter(trait, names))
        odd += with_trait if 2 * len(with_trait) <= len(names) else []
    # Titles and remarks come first or last, where they also run into a name: "Today Ann 19".
    long = [name for name in names if " " in name]
    points = (game.totals or game.rows[0]).figures if game.totals or game.rows else {}
    for name in {names[0], names[-1]}.intersection(long) if len(long) < len(names) else ():
        if long == names[:1] or 0 < points.get(name, 0) <= _MAX_DAY_OR_HOUR:
            odd.append(name)
    # A first or last line that stands apart from a list is as likely to be one of those.
    steps = [game.names[b].line - game.names[a].line for a, b in pairwise(names)]
    if steps.count(1) == len(steps) - 1 > 0 and len(game.rows) < 2:
        odd += [names[end] for end in (0, -1) if steps[end] > 1]
    return [game.names[name] for name in names if name in odd]


def _names_among_words(block: Block, game: ParsedGame, unread: Sequence[Unread]) -> list[Cell]:
    """Return the names that unread words on the same line cast doubt on.

    In "Ann, Bob 19" Ann may be a player, and in "Bring 5 euros" Bring is none. A word that comes
    after several figures is their unit.
    """
    words = {each.cell for each in unread if is_name(each.cell.text) and not each.may_be_points}
    name_lines = {cell.line for cell in game.names.values()}
    found = [cell for cell in words if cell.line in name_lines and is_plain_name(cell.text)]
    counts = Counter(cell.text for cell in words)
    for line in block.body if game.is_free_text else ():
        cells = list(line.cells.values())
        for name, figure, word in zip(cells, cells[1:], cells[2:], strict=False):
            if word in words and word.text[0].isalpha() and is_figure(figure.text):
                found += [name] if counts[word.text] == 1 and is_name(name.text) else []
    return sorted((cell for cell in found if counts[cell.text] < 2), key=position)


def _doubt_headings(game: ParsedGame) -> Iterator[Finding]:
    """Doubt a last player who may be the others' sum, and totals under an unknown heading."""
    *others, last = game.players
    rows = [row.figures for row in game.rows if last in row.figures]
    sums = sum(0 != row[last] == sum(row.get(name, 0) for name in others) for row in rows)
    if len(others) > 1 and sums >= max(2, len(rows) - 1):
        message = say(
            "{text} is read as a player, but could also be the sum of the others. "
            "If it is the sum, call it Total.",
            text=quoted(last),
        )
        yield finding_at(game.names[last], "notation_uncertain", message, severity="warning")
    if heading := unknown_heading(game):
        message = say(
            "The numbers under {text} are read as points. If they are, call them Points.",
            text=quoted(heading.text),
        )
        yield finding_at(heading, "notation_uncertain", message, severity="warning")


def unknown_heading(game: ParsedGame) -> Cell | None:
    """Return the heading over a game's only column of numbers, if it is no word that we know."""
    totals = game.totals
    is_unknown = totals and totals.column and totals.label.is_inferred and not game.rows
    return totals.first if totals and is_unknown else None
