"""Deciding whether a table's rows are the rounds of one game, or each a game of its own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from referee.engine.faults import Refusal
from referee.importers.sheets.cells.figures import is_dash
from referee.importers.sheets.cells.lines import position
from referee.importers.sheets.cells.meanings import GAME_KEYS, Kind
from referee.importers.sheets.checks import rivals
from referee.importers.sheets.checks.report import add_findings
from referee.importers.sheets.layouts.rows import ParsedGame, Row
from referee.importers.sheets.readings import weights
from referee.importers.sheets.readings.ranks import check_ranks
from referee.importers.sheets.readings.reading import Reading
from referee.importers.sheets.readings.sums import wrong_sum
from referee.importers.sheets.readings.weighing import weigh
from referee.importers.sheets.settings import Settings
from referee.scoring.report import MAX_ROUNDS, Finding
from referee.scoring.sheet import SheetReport
from referee.text.phrases import say, sentences


def check_game(game: ParsedGame, settings: Settings) -> list[SheetReport]:
    """Return one report if the rows are rounds, and one for each row if they are games."""
    rows = [row for row in game.rows if row.figures or row.ranks]
    kind = rows[0].kind if rows else Kind.BLANK
    if rows and _must_be_games(game, rows, settings):
        table = _as_table_of_games(game, rows)
        return _reports(table, _weigh_each_row(table, settings), settings)
    if len(rows) > MAX_ROUNDS + 1:
        rivals.refuse_too_many_rounds(game)
    if len(rows) == 1 and kind in GAME_KEYS:
        game = replace(game, title=rows[0].title)
    as_rounds = weigh(game, settings)
    is_told = settings.notation in ("per_round", "running") and kind not in (Kind.DATE, Kind.TABLE)
    if len(rows) < 2 or game.opening or is_told:
        return [rivals.best_report(as_rounds, settings)]
    table = _as_table_of_games(game, rows)
    try:
        as_games = list(_weigh_each_row(table, settings))
    except Refusal:  # Such as for 54-5, which can be a round's sum but not a game's chain.
        return [rivals.best_report(as_rounds, settings)]
    return _choose(as_rounds, as_games, table, settings)


def _must_be_games(game: ParsedGame, rows: Sequence[Row], settings: Settings) -> bool:
    """Return whether the settings, or the rows' number and labels, rule out rounds."""
    ended = sum(_ends_game(row, settings) or _has_negative(row) for row in rows)
    is_long = len(rows) > MAX_ROUNDS + 1
    if settings.notation == "totals" or (is_long and 2 * ended >= len(rows)):
        return True
    is_one_result = ended == len(rows) == 1 and not (game.totals or game.opening)
    return rows[0].kind in GAME_KEYS and bool(settings.junior or is_long or is_one_result)


def _choose(
    as_rounds: list[Reading], as_games: list[list[Reading]], table: ParsedGame, settings: Settings
) -> list[SheetReport]:
    """Report on the lighter of the two, with a warning if the other comes close."""
    kind = table.rows[0].kind
    rounds_weight, games_weight = weights.ROWS.get(kind, weights.ROWS[Kind.BLANK])
    if all(_ends_game(row, settings) for row in table.rows):
        games_weight = min(games_weight, weights.ROWS[Kind.BLANK][1])
    line_ups = {frozenset(best.game.players) for best, *_ in as_games}
    has_absences = any(row.absent for row in table.rows)
    if len(line_ups) > 1 and games_weight < 1 and kind is not Kind.BLANK and not has_absences:
        rounds_weight += weights.PLAYERS_CHANGE
    if table.ranks and not table.totals:
        games_weight += weights.RANKS_OF_NO_GAME
    rounds_weight += as_rounds[0].weight
    # Among rounds, one wrong sum can hide behind the other errors, so one is excused here too.
    excused = 0 if table.rows[0].is_numbered else 1
    games_weight += max(0, len(list(_check_grand_totals(table))) - excused)
    for best, *_ in as_games:
        is_unfinished = max(best.scores.values(), default=0) < settings.rules.target
        games_weight += best.weight + weights.UNFINISHED_GAME * is_unfinished

    if games_weight < rounds_weight:
        reports = _reports(table, as_games, settings)
        confirmed = bool(table.totals) and all(each.verdict == "consistent" for each in reports)
        if not rivals.is_close(games_weight, rounds_weight, confirmed=confirmed):
            return reports
        could_be = say("These games could also be the rounds of one game.")
        return [
            rivals.warned(each, sentences(could_be, rivals.CHOOSE_NOTATION)) for each in reports
        ]
    report, confirmed = rivals.best_report(as_rounds, settings), as_rounds[0].is_confirmed
    if not report.notation or not rivals.is_close(rounds_weight, games_weight, confirmed=confirmed):
        return [report]
    could_be = say("These rounds could also be whole games, each with its final totals.")
    doubted = rivals.tied if games_weight == rounds_weight else rivals.warned
    return [doubted(report, sentences(could_be, rivals.CHOOSE_NOTATION))]


def _ends_game(row: Row, settings: Settings) -> bool:
    return max(row.figures.values(), default=0) >= settings.rules.target


def _has_negative(row: Row) -> bool:
    return min(row.figures.values(), default=0) < 0


def _present(game: ParsedGame, row: Row) -> list[str]:
    """Return who played the game in this row. A blank or a dash is somebody who did not."""
    scored = [name for name in row.figures if not is_dash(row.cells[name].text)]
    return [name for name in scored or row.cells if name in game.names] or game.players


def _as_table_of_games(game: ParsedGame, rows: list[Row]) -> ParsedGame:
    """Keep these rows, and take a bare last row under labelled ones for their sums."""
    if not game.totals and rows[-1].kind is Kind.BLANK is not rows[0].kind:
        return replace(game, rows=rows[:-1], totals=rows[-1])
    return replace(game, rows=rows)


def _left_is_usual(rows: Sequence[Row], settings: Settings) -> bool | None:
    """Return whether the finished games mostly give the points left; None if they do not tell."""
    others = [row.figures.values() for row in rows if row.figures and not _ends_game(row, settings)]
    taken = sum(_ends_game(row, settings) for row in rows)
    left = sum(min(figures) <= 0 < max(figures) for figures in others)
    if left == taken and not (left and any(map(_has_negative, rows))):
        return None
    return left >= taken


def _weigh_each_row(table: ParsedGame, settings: Settings) -> Iterator[list[Reading]]:
    left_is_usual = _left_is_usual(table.rows, settings)
    for row in table.rows:
        players = _present(table, row)
        figures = {player: row.figures[player] for player in players if player in row.figures}
        totals = replace(row, kind=Kind.POINTS, figures=figures)
        title = row.title or row.group_title
        ranks = row.ranks if row.ranks or len(table.rows) > 1 else table.ranks
        game = ParsedGame(players, table.names, title=title, totals=totals, ranks=ranks)
        yield weigh(game, settings, left_is_usual)


def _reports(
    table: ParsedGame, games: Iterable[Sequence[Reading]], settings: Settings
) -> list[SheetReport]:
    """Return each game's report. What the table says about all its games goes with the last."""
    reports = [rivals.best_report(game, settings) for game in games]
    last, findings = reports[-1], list(_check_grand_totals(table))
    scores = [report.scores or {} for report in reports]
    if table.ranks and len(reports) > 1:
        if table.totals and all(len(each) == len(table.players) for each in scores):
            sums = {player: sum(each[player] for each in scores) for player in table.players}
            most_wins = bool(last.junior and last.junior.winner == "most")
            findings += check_ranks(table.ranks, [sums, sums | table.totals.figures], most_wins)
        else:
            unchecked = say("The ranking across all games is not checked.")
            last.reading = sentences(last.reading, unchecked)
    if findings:
        add_findings(last, *findings)
        last.cells = sorted({*last.cells, *replace(table, rows=[]).cells()}, key=position)
    return reports


def _check_grand_totals(table: ParsedGame) -> Iterator[Finding]:
    if table.totals is None:
        return
    for player, total in table.totals.figures.items():
        true = sum(row.figures.get(player, 0) for row in table.rows)
        if total != true:
            message = say(
                "{player}'s sum of all games is written as {written}, but it is {true}.",
                player=player,
                written=total,
                true=true,
            )
            yield wrong_sum(table.totals.cells[player], true, total, message, player=player)
