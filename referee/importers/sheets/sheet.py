"""From a whole sheet to the report on each game in it."""

from collections.abc import Iterable, Iterator, Sequence

from referee.importers.limits import OF_SHEETS, FileBudget
from referee.importers.sheets.across import read_across
from referee.importers.sheets.beside import side_by_side
from referee.importers.sheets.cells import Line, NoSheet, lines_of, shown, unreadable
from referee.importers.sheets.checking import not_read
from referee.importers.sheets.down import names_column, read_down
from referee.importers.sheets.games import check_written
from referee.importers.sheets.listed import has_pairs, read_pairs
from referee.importers.sheets.prose import target_in
from referee.importers.sheets.ranks import winners_in
from referee.importers.sheets.rows import Layout
from referee.importers.sheets.settings import Settings
from referee.importers.sheets.splitting import split
from referee.importers.sheets.summaries import repeats, with_summary
from referee.importers.sheets.tables import Table, find_tables
from referee.importers.sheets.vocabulary import Kind, kind_of
from referee.importers.sheets.written import gather
from referee.scoring.sheet import Cell, SheetReport
from referee.text.phrases import Phrase, say, sentences

MAX_GAMES = 1_000
MAX_TABLES = 200


def check_text(text: str, settings: Settings) -> list[SheetReport]:
    """A report on each game in the text. Raises Refusal if it cannot be read."""
    lines, is_typed = split(text)
    return _check(lines, settings, FileBudget(OF_SHEETS), is_typed=is_typed)


def check_rows(
    rows: Iterable[Sequence[str]], settings: Settings, room: FileBudget
) -> list[SheetReport]:
    """The same for cells that are already apart, such as a workbook's."""
    return _check(lines_of(enumerate(rows, 1)), settings, room, is_typed=False)


def _check(
    lines: Sequence[Line], settings: Settings, room: FileBudget, *, is_typed: bool
) -> list[SheetReport]:
    reports: list[SheetReport] = []
    for table, layouts in _laid_out(lines):
        games = [written for layout in layouts for written in gather(layout)]
        for cell in table.winners:
            games[-1].ranks.winners |= winners_in(cell, games[-1].players)
        for written in games:
            written.is_typed = is_typed
        own, on_target = _with_target(settings, table.target)
        found = [room.admit(one) for written in games for one in check_written(written, own)]
        for report in found:
            report.reading = sentences(report.reading, on_target)
            report.title = ", ".join(filter(None, [table.title, report.title])) or None
        if reports and len(found) == 1 and not _is_another(table) and repeats(reports[-1], *found):
            reports[-1] = with_summary(reports[-1], found[0], games[0])
        else:
            reports += sorted(found, key=_last_cell)
    if len(reports) == 1:
        reports[0].cells = [cell for line in lines for cell in line.cells.values()]
    return reports


def _is_another(table: Table) -> bool:
    """Whether its title is that of a game of its own."""
    kinds = {kind_of(text) for line in table.titles for text in line.texts}
    return bool(kinds & {Kind.GAME, Kind.DATE, Kind.TABLE})


def _with_target(settings: Settings, said: Cell | None) -> tuple[Settings, Phrase | None]:
    """The settings for one table, and what to say about the target that it names."""
    if not said or (target := target_in(said.text)) is None:
        return settings, None
    own = settings.aiming_at(target)
    if own.rules.target != target or not own.has_target:
        return own, not_read([said])
    return own, say("The sheet says that the game goes to {target}.", target=target)


def _laid_out(lines: Sequence[Line]) -> list[tuple[Table, list[Layout]]]:
    tables, left = [], MAX_GAMES
    for table in (table for part in side_by_side(lines) for table in find_tables(part)):
        tables.append((table, list(_layouts(table))))
        if len(tables) > MAX_TABLES:
            cause = say("A sheet has at most {most} tables.", most=MAX_TABLES)
            unreadable(table.body[0].first, cause)
        left -= sum(max(1, len(layout.rows)) for layout in tables[-1][1])
        if left < 0:
            cause = say("A sheet has at most {most} games or rounds in all.", most=MAX_GAMES)
            unreadable(lines[-1].first, cause)
    return tables


def _last_cell(report: SheetReport) -> tuple[int, int]:
    cell = report.cells[-1] if report.cells else Cell("", 0, 0)
    return cell.line, cell.column


def _layouts(table: Table) -> Iterator[Layout]:
    if has_pairs(table):
        yield read_pairs(table)
    elif (side := names_column(table)) is not None:
        yield from read_down(table, side)
    elif table.header:
        yield read_across(table.header, table.body)
    else:
        first = table.body[0].first
        cause = say(
            "Expected names along the top or down the side, not {text}.", text=shown(first.text)
        )
        unreadable(first, cause, NoSheet)
