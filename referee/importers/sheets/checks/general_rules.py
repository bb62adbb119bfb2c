"""The general rules that every reading is held to, whatever the layout of its table.

- Every figure is accounted for: unread text that could be points draws `text_not_read`.
- Names are doubted too: one that may be something else draws `name_uncertain`.
- Our failure is never the players' mistake: what we may have misread is refused, not accused.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import inf

from referee.importers.sheets.cells.lines import quoted, refuse
from referee.importers.sheets.cells.meanings import is_figure, meaning
from referee.importers.sheets.checks.odd_names import names_among_words, odd_names
from referee.importers.sheets.checks.report import add_findings
from referee.importers.sheets.checks.unread import unread_text
from referee.importers.sheets.layouts.blocks import Block
from referee.importers.sheets.layouts.rows import ParsedGame, Row
from referee.importers.sheets.readings.sums import finding_at
from referee.scoring.report import Finding, has_errors
from referee.scoring.sheet import Cell, SheetReport
from referee.text.phrases import Phrase, listing, say, sentences

_MAX_LISTED = 6


def apply_rules(
    block: Block, rows: Sequence[Row], games: Sequence[ParsedGame], reports: Sequence[SheetReport]
) -> None:
    """Add warnings to the reports on a block, or refuse it. `rows` has all that its layout gave."""
    for game in games:
        _refuse_repeated_name(game)
    for report in reports:
        _refuse_lone_player(report, block)
    is_labelled = _has_labelled_names(block, rows, games[0].is_free_text)
    unread = list(unread_text(block, rows, games, is_labelled))
    warnings = [_not_read(each.cell) for each in unread if each.may_be_points]
    if len(reports) == 1:
        warnings += _doubt_one_game(games[0], reports[0])
    for game in games:
        warnings += _doubt_headings(game)
        if not is_labelled:
            warnings += map(uncertain_name, odd_names(game, reports[0].target or 0))
            warnings += map(uncertain_name, names_among_words(block, game, unread))
    # One warning of a kind is enough to make somebody look at a line.
    first_on_line = {(one.code, one.line): one for one in reversed(warnings)}
    warnings = [one for one in warnings if one is first_on_line[one.code, one.line]]
    if warnings and not is_labelled and any(has_errors(report.findings) for report in reports):
        first = warnings[0]
        refuse(Cell("", first.line or 1, first.column or 1), sentences(first.message))
    if warnings:
        _add_to_nearest(warnings, reports)
    reports[0].reading = sentences(reports[0].reading, passed_over([each.cell for each in unread]))


def _has_labelled_names(block: Block, rows: Sequence[Row], is_free_text: bool) -> bool:
    """Return whether a header says which cells are names. Without one, we have only assumed it."""
    if block.header is None:
        return False
    has_names_on_top = any(row.line for row in rows)
    has_known_heading = any(meaning(text).is_heading for text in block.header.texts)
    return has_names_on_top or has_known_heading or not is_free_text


def passed_over(cells: Sequence[Cell]) -> Phrase | None:
    texts = list(dict.fromkeys(cell.text for cell in cells))
    listed = [*map(quoted, texts[:_MAX_LISTED]), *["…"] * (len(texts) > _MAX_LISTED)]
    return say("Not read: {texts}.", texts=listing(listed)) if texts else None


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


def _add_to_nearest(warnings: Sequence[Finding], reports: Sequence[SheetReport]) -> None:
    """Add each warning to the game on its line, or else to the one above it."""
    by_line = {0: reports[0]}
    for report in reports:
        by_line |= {cell.line: report for cell in report.cells if is_figure(cell.text)}
    lines = sorted(by_line)
    for warning in warnings:
        report = by_line[lines[bisect_right(lines, warning.line or 0) - 1]]
        if sum(finding.code == warning.code for finding in report.findings) < _MAX_LISTED:
            add_findings(report, warning)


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


def _doubt_one_game(game: ParsedGame, report: SheetReport) -> Iterator[Finding]:
    """Doubt a list of players that gaps divide into parts which are each a finished game."""
    parts: dict[int, list[str]] = defaultdict(list)
    for index, name in enumerate(report.players):
        parts[game.names[name].line - index].append(name)  # The same for lines that touch.
    ended = {name for name, n in (report.scores or {}).items() if n >= (report.target or inf)}
    if len(parts) > 1 and all(len(part) > 1 and ended & {*part} for part in parts.values()):
        first = game.names[list(parts.values())[1][0]]
        message = say(
            "Another game could start in line {line}. If it does, write “Game 2” above it. If not, "
            "close the gap.",
            line=first.line,
        )
        yield finding_at(first, "notation_uncertain", message, severity="warning")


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
            "The numbers under {text} are read as points. If that is right, change the heading to "
            "Points.",
            text=quoted(heading.text),
        )
        yield finding_at(heading, "notation_uncertain", message, severity="warning")


def unknown_heading(game: ParsedGame) -> Cell | None:
    """Return the heading over a game's only column of numbers, if it is no word that we know."""
    totals = game.totals
    is_unknown = totals and totals.column and totals.is_inferred and not game.rows
    return totals.first if totals and is_unknown else None
