"""Taking a whole sheet through the four stages."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from referee.engine.faults import Refusal
from referee.engine.state import Rules
from referee.importers.limits import OF_SHEETS, FileBudget
from referee.importers.sheets.cells.lines import Line, NoSheet, make_lines, position, refuse
from referee.importers.sheets.cells.meanings import GAME_KEYS, Kind, kind_of
from referee.importers.sheets.cells.separators import split_text
from referee.importers.sheets.cells.statements import BETWEEN_NAMES, target_in, winners_in
from referee.importers.sheets.checks import general_rules, label_or_name
from referee.importers.sheets.checks.report import add_findings
from referee.importers.sheets.checks.rounds_or_games import check_game
from referee.importers.sheets.checks.summaries import (
    CheckedTable,
    count_once,
    merge_ranking,
    why_not_points,
)
from referee.importers.sheets.layouts.blocks import Block, find_blocks, named_winner
from referee.importers.sheets.layouts.games import read_block, split_into_games
from referee.importers.sheets.layouts.rows import ParsedGame
from referee.importers.sheets.layouts.side_by_side import split_side_by_side
from referee.importers.sheets.settings import Settings
from referee.narration.answers import Note
from referee.scoring.report import has_errors
from referee.scoring.sheet import SheetReport
from referee.text.phrases import Phrase, say, sentences

MAX_GAMES = 1_000
MAX_TABLES = 200
# Trying a label as a name reads its table again, so it is only done for a few words in small ones.
_MAX_WORDS_TRIED, _MAX_CELLS_TRIED = 3, 1_000


def check_text(text: str, settings: Settings) -> tuple[list[SheetReport], list[Note]]:
    """Return a report on each game in a text, and a note on each table that is no game.

    Raises Refusal if the text cannot be read.
    """
    lines, is_free_text = split_text(text)
    return count_once(_check_lines(lines, settings, FileBudget(OF_SHEETS), is_free_text))


def check_rows(
    rows: Iterable[Sequence[str]], settings: Settings, budget: FileBudget
) -> list[CheckedTable]:
    """Check the tables of a worksheet. Pass those of all worksheets to `count_once`."""
    return _check_lines(make_lines(enumerate(rows, 1)), settings, budget, is_free_text=False)


def _check_lines(
    lines: Sequence[Line], settings: Settings, budget: FileBudget, is_free_text: bool
) -> list[CheckedTable]:
    blocks = [block for part in split_side_by_side(lines) for block in find_blocks(part)]
    if len(blocks) > MAX_TABLES:
        refuse(lines[-1].first, say("A sheet has at most {most} tables.", most=MAX_TABLES))
    tables: list[CheckedTable] = []
    for block in blocks:
        room = MAX_GAMES - sum(len(table.rows) for table in tables)
        table = _check_both_ways(block, settings, is_free_text, room)
        for game in table.games:
            budget.admit(game)
        titles = {kind_of(text) for line in block.titles for text in line.texts}
        if table.games and tables and tables[-1].games and titles.isdisjoint(GAME_KEYS):
            merge_ranking(tables[-1].games[-1], table)
        tables.append(table)
    games = [game for table in tables for game in table.games]
    if not games and tables[0].note:
        refuse(tables[0].rows[0].first, sentences(tables[0].note.message), NoSheet)
    if len(games) == 1:
        games[0].cells = [cell for line in lines for cell in line.cells.values()]
    return tables


def _check_both_ways(
    block: Block, settings: Settings, is_free_text: bool, room: int
) -> CheckedTable:
    """Check a block, and again with a label such as "Som" as a name, in case that fits better."""
    outcome: CheckedTable | Refusal
    try:
        outcome = _check_block(replace(block), settings, is_free_text, room)
    except Refusal as refusal:
        outcome = refusal
    as_label = outcome.games if isinstance(outcome, CheckedTable) else None
    has_failed = as_label is None or any(has_errors(game.findings) for game in as_label)
    is_small = sum(len(line.cells) for line in block.body) <= _MAX_CELLS_TRIED
    words = label_or_name.possible_names(block, has_failed=has_failed)
    for word in islice(words, _MAX_WORDS_TRIED if is_small else 0):
        with suppress(Refusal):
            table = _check_block(label_or_name.with_name(block, word), settings, is_free_text, room)
            name = word.text.rstrip(":")
            if label_or_name.is_better_as_name(name, as_label, table.games):
                if not label_or_name.is_among_players(name, table.games):
                    add_findings(table.games[0], general_rules.uncertain_name(word))
                return table
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def _check_block(block: Block, settings: Settings, is_free_text: bool, room: int) -> CheckedTable:
    """Check one block, which may have at most `room` rows."""
    first = (block.header or block.body[0]).first
    tables = read_block(block)
    if sum(len(table.rows) or 1 for table in tables) > room:
        cause = say("A sheet has at most {most} games or rounds in all.", most=MAX_GAMES)
        refuse(first, cause)
    games = [game for table in tables for game in split_into_games(table)]
    rows = [row for game in games for row in game.rows or filter(None, [game.totals])]
    settings, about_target = _with_sheets_target(block, settings)
    if not_points := why_not_points(block, games[0], settings):
        return CheckedTable(first.line, [], rows, Note("passed_over", not_points))
    _add_named_winners(block, games)
    for game in games:
        game.is_free_text = is_free_text
    reports = [report for game in games for report in check_game(game, settings)]
    for report in reports:
        report.reading = sentences(report.reading, about_target)
        report.title = ", ".join(filter(None, [block.title, report.title])) or None
    if not any(row.column for row in rows):  # Games in columns are in order already.
        reports.sort(key=lambda report: list(map(position, report.cells[-1:])))
    all_rows = [row for table in tables for row in table.rows]
    general_rules.apply_rules(block, all_rows, games, reports)
    return CheckedTable(first.line, reports, rows)


def _add_named_winners(block: Block, games: Sequence[ParsedGame]) -> None:
    """Give each winner that a line names to the row on that line, or else to the last game."""
    ranks = {
        row.first.line: row.ranks if len(game.rows) > 1 else game.ranks
        for game in games
        for row in game.rows
        if not row.column
    }
    players = games[-1].players
    for line in block.winner_lines:
        cell = named_winner(line) or line.first
        winners = winners_in(cell, players)
        # A sentence such as "Next time Bob wins" is only a claim if it has nothing but players.
        names = {name.strip().casefold() for name in BETWEEN_NAMES.split(cell.text)}
        is_labelled = kind_of(line.first.text.partition(":")[0]) is Kind.WINNER
        if is_labelled or names <= {player.casefold() for player in players}:
            ranks.get(cell.line, games[-1].ranks).winners |= winners


def _with_sheets_target(block: Block, settings: Settings) -> tuple[Settings, Phrase | None]:
    """Return the settings for a block, and what to say about the target that it names."""
    if not block.target or not (target := target_in(block.target.text)):
        return settings, None
    is_asked_for = settings.keeps_target or settings.rules.target != Rules.target
    if (is_asked_for and settings.rules.target != target) or not settings.has_target:
        return settings, general_rules.passed_over([block.target])
    settings = replace(settings, rules=replace(settings.rules, target=target))
    return settings, say("The sheet says that the game goes to {target}.", target=target)
