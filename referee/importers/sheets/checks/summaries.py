"""Making sure that a game counts once: summaries of other games and lists of fees are left out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from referee.importers.sheets.cells.lines import position, quoted
from referee.importers.sheets.cells.names import name_key
from referee.importers.sheets.checks.general_rules import unknown_heading
from referee.importers.sheets.checks.report import add_findings
from referee.importers.sheets.layouts.blocks import Block
from referee.importers.sheets.layouts.rows import ParsedGame, Row, mostly_add_up
from referee.importers.sheets.readings.sums import wrong_sum
from referee.importers.sheets.settings import Settings
from referee.narration.answers import Note
from referee.scoring.claims import wrong_total
from referee.scoring.sheet import SheetReport
from referee.text.phrases import Phrase, say, sentences

Result = frozenset[tuple[str, int]]


@dataclass
class CheckedTable:
    """The games of one table, before it is known whether they count."""

    line: int
    games: list[SheetReport]
    # The table's rows as they are written, without any totals under them.
    rows: Sequence[Row]
    # Why it is left out, in whole or in part.
    note: Note | None = None
    # The worksheet that it is on, in a workbook.
    worksheet: str | None = None


def count_once(tables: Sequence[CheckedTable]) -> tuple[list[SheetReport], list[Note]]:
    """Return the games that count, and a note on each table that is left out."""
    results: set[Result] = set()
    distinctive: set[Result] = set()  # Two bare results of two players may be equal by chance.
    # Of two tables with the same result, the one that says more about that game is kept.
    for table in sorted(tables, key=lambda table: len(table.games) + (len(table.rows) < 2) / 2):
        known = results if len(table.rows) > 1 else distinctive
        repeated = [row for row in table.rows if _result(row.figures) in known]
        if repeated and 2 * len(repeated) >= len(table.rows):
            _leave_out(table, [game for game in table.games if _is_new(game, results)])
        for game in table.games:
            results |= _results_of(game)
            if game.rounds or len(game.players) > 2:
                distinctive |= _results_of(game)
    _leave_out_standings(tables)
    notes = [
        Note(table.note.code, on_worksheet(table.worksheet, table.note.message))
        for table in tables
        if table.note
    ]
    return [game for table in tables for game in table.games], notes


def on_worksheet(name: str | None, message: str) -> str:
    return say("Sheet “{name}”: {message}", name=name, message=message) if name else message


def _by_key(scores: Mapping[str, int] | None) -> dict[str, int]:
    return {name_key(player): points for player, points in (scores or {}).items() if points}


def _result(scores: Mapping[str, int] | None) -> Result:
    return frozenset(_by_key(scores).items())


def _results_of(game: SheetReport) -> set[Result]:
    """Return the game's result as points taken and as points left, if it has one."""
    if not game.scores or not any(game.scores.values()):
        return set()
    left = {player: (game.target or 0) - points for player, points in game.scores.items()}
    return {_result(game.scores), _result(left)}


def _is_new(game: SheetReport, results: set[Result]) -> bool:
    """Return whether a game of a summary is nowhere else, not even with one total miscopied."""
    own = _result(game.scores)
    if not own or game.rounds:
        return False
    return not any(2 * len(own & other) > max(len(own), len(other)) for other in results)


def _leave_out_standings(tables: Sequence[CheckedTable]) -> None:
    """Leave out each table whose single row adds up all the games of the other tables."""
    sums: Counter[str] = Counter()
    games = [game for table in tables for game in table.games]
    for game in games:
        sums.update(_by_key(game.scores))
    for table in tables if len(games) > 2 else ():
        if len(table.games) == len(table.rows) == 1:
            others = sums.copy()
            others.subtract(_by_key(table.games[0].scores))
            if mostly_add_up([others], _by_key(table.rows[0].figures)):
                _leave_out(table, [])


def _leave_out(table: CheckedTable, kept: list[SheetReport]) -> None:
    message = say(
        "The table in line {line} repeats or adds up other games, so they are not counted again.",
        line=table.line,
    )
    table.games, table.note = kept, Note("summary", message)


def merge_ranking(game: SheetReport, table: CheckedTable) -> None:
    """If the table is just the ranking of the game before it, check it as part of that game."""
    ranking, true = table.games[0], game.scores or {}
    copied = ranking.scores or {}
    is_result = len(table.games) == 1 and game.rounds and not ranking.rounds
    if not is_result or true.keys() != copied.keys() or not mostly_add_up([true], copied):
        return
    row = table.rows[0]
    reported = [(finding.player, finding.actual) for finding in game.findings]
    for player in true:
        off, written = copied[player] - true[player], row.figures[player]
        if off and (player, written) not in reported:
            falls = ranking.notation == "countdown" or written < 0
            right = written + off if falls else true[player]
            message = wrong_total(player, written, right)
            add_findings(game, wrong_sum(row.cells[player], right, written, message, player=player))
    add_findings(game, *(one for one in ranking.findings if one.code != "notation_uncertain"))
    game.reading = sentences(game.reading, say("The second table is read as this game's result."))
    game.cells = sorted({*game.cells, *ranking.cells}, key=position)
    _leave_out(table, [])


def why_not_points(block: Block, game: ParsedGame, settings: Settings) -> Phrase | None:
    """Say why a list of fees or the like is no game, or return None if it is one.

    Under an unknown heading, numbers must end a game and not all be round. Under just a title,
    either will do.
    """
    if not game.only_row or not (numbers := game.only_row.figures.values()):
        return None
    has_ended = max(numbers) >= settings.rules.target or min(numbers) < 0
    may_be_result = has_ended or not settings.has_target or bool(settings.notation)
    # Two different multiples of 5 come up too often in true games to mean anything.
    is_enough = len(numbers) > 2 or len(set(numbers)) == 1
    are_round = is_enough and any(numbers) and all(number % 5 == 0 for number in numbers)
    if heading := unknown_heading(game):
        is_game = may_be_result and not are_round
    else:
        heading = block.titles[-1].first if block.titles and not block.header else None
        is_game = may_be_result or not are_round
    if is_game or heading is None:
        return None
    return sentences(
        say("The numbers under {text} are not read as points.", text=quoted(heading.text)),
        say("If they are points, change the heading to Points."),
    )
