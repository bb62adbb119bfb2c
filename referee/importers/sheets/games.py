"""Deciding whether a table's rows are the rounds of one game, or each a game of its own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from referee.engine.faults import Refusal
from referee.importers.sheets import rivals
from referee.importers.sheets.checking import cells_of, not_read
from referee.importers.sheets.choosing import (
    Weighed,
    is_close,
    settle,
    too_many_rounds,
    undecided,
    warned,
    weigh,
)
from referee.importers.sheets.figures import is_dash
from referee.importers.sheets.ranks import rank_findings
from referee.importers.sheets.rows import Row
from referee.importers.sheets.settings import Settings
from referee.importers.sheets.sums import wrong_sum
from referee.importers.sheets.vocabulary import Kind
from referee.importers.sheets.written import Written
from referee.scoring.report import MAX_ROUNDS, Finding, verdict
from referee.scoring.sheet import SheetReport
from referee.text.phrases import say, sentences

# By the rows' label, the doubt about their being rounds, and about their being games.
_DOUBTS = {
    Kind.ROUND: (0, 1.5),
    Kind.GAME: (0.5, 0),
    Kind.DATE: (1.5, 0),
    Kind.TABLE: (10, 0),
}
_UNLABELLED = (0, 0.5)
_MAY_BE_A_ROUND = 0.25


def check_written(written: Written, settings: Settings) -> Iterable[SheetReport]:
    rows = [row for row in written.rows if row.figures or row.ranks]
    kind = rows[0].label.kind if rows else Kind.BLANK
    is_titled = kind in (Kind.GAME, Kind.DATE, Kind.TABLE)
    if rows and (settings.notation == "totals" or (is_titled and settings.junior)):
        return _as_games(written, rows, settings)
    if len(rows) > MAX_ROUNDS + 1:
        ended = sum(
            _ends_a_game(row, settings) or min(row.figures.values(), default=0) < 0 for row in rows
        )
        if not is_titled and 2 * ended < len(rows):
            too_many_rounds(written)
        return _as_games(written, rows, settings)
    if len(rows) == 1 and is_titled:
        written = replace(written, title=rows[0].label.title)
        if _ends_a_game(rows[0], settings) and not written.totals:
            written.players = _present(written, rows[0])
    one = weigh(written, settings)
    said_so = settings.notation in ("per_round", "running") and kind not in (Kind.DATE, Kind.TABLE)
    if len(rows) < 2 or written.opening or said_so:
        return [settle(one, settings)]
    apart = _apart(written, rows)
    try:
        games = list(_weigh_games(apart, settings))
    except Refusal:  # Such as 54-5, which is a round's sum but no game's chain.
        return [settle(one, settings)]
    return _as_the_better(one, games, apart, settings)


def _as_games(written: Written, rows: Sequence[Row], settings: Settings) -> Iterator[SheetReport]:
    apart = _apart(written, rows)
    return _reports(apart, _weigh_games(apart, settings), settings)


def _as_the_better(
    one: Sequence[Weighed], games: Sequence[Sequence[Weighed]], apart: Written, settings: Settings
) -> list[SheetReport]:
    kind = apart.rows[0].label.kind
    as_rounds, as_games = _DOUBTS.get(kind, _UNLABELLED)
    if all(_ends_a_game(row, settings) for row in apart.rows):
        as_games = min(as_games, _UNLABELLED[1])
    if as_games < 1 and kind is not Kind.BLANK:
        as_rounds += len({frozenset(game[0].reading.written.players) for game in games}) > 1
    if apart.ranks and not apart.totals:  # They are then those of no game.
        as_games += 1
    as_rounds += one[0].weight
    # Read as rounds, one wrong sum can hide among the other slips, so here it is excused too.
    as_games += max(0, len(list(_wrong_sums(apart))) - (not apart.rows[0].is_numbered))
    as_games += sum(_weight_as_game(game[0], settings) for game in games)
    if as_games < as_rounds:
        reports = list(_reports(apart, games, settings))
        confirmed = apart.totals is not None and all(r.verdict == "consistent" for r in reports)
        if is_close(as_games, as_rounds, confirmed=confirmed):
            return [warned(report, rivals.could_be_rounds()) for report in reports]
        return reports
    report = settle(one, settings)
    if report.notation and as_games == as_rounds:
        return [undecided(report, sentences(report.reading, rivals.could_be_games()))]
    if report.notation and is_close(as_rounds, as_games, confirmed=one[0].is_confirmed):
        return [warned(report, rivals.could_be_games())]
    return [report]


def _ends_a_game(row: Row, settings: Settings) -> bool:
    return max(row.figures.values(), default=0) >= settings.rules.target


def _present(written: Written, row: Row) -> list[str]:
    """A blank or a dash in a game's row is somebody who did not play."""
    there = [p for p in row.cells if p in row.figures and not is_dash(row.cells[p].text)]
    there = there or list(row.cells)
    return [player for player in there if player in written.names] or written.players


def _apart(written: Written, rows: Sequence[Row]) -> Written:
    """With a bare last row under labelled games as their sums."""
    if not written.totals and rows[-1].label.kind is Kind.BLANK is not rows[0].label.kind:
        return replace(written, rows=list(rows[:-1]), totals=rows[-1])
    return replace(written, rows=list(rows))


def _left_is_usual(rows: Sequence[Row], settings: Settings) -> bool | None:
    """The games that ended show whether a sheet gives the points taken or those left."""
    taken = sum(_ends_a_game(row, settings) for row in rows)
    left = sum(
        min(row.figures.values()) <= 0 < max(row.figures.values())
        for row in rows
        if row.figures and not _ends_a_game(row, settings)
    )
    has_minus = any(n < 0 for row in rows for n in row.figures.values())
    if left == taken and not (left and has_minus):
        return None
    return left >= taken


def _weigh_games(written: Written, settings: Settings) -> Iterator[list[Weighed]]:
    left_is_usual = _left_is_usual(written.rows, settings)
    for row in written.rows:
        players = _present(written, row)
        label = replace(row.label, kind=Kind.POINTS)
        totals = replace(
            row, label=label, figures={p: row.figures[p] for p in players if p in row.figures}
        )
        title = row.label.title or row.label.group_title
        game = Written(players, written.names, title, totals=totals, ranks=row.ranks)
        if len(written.rows) == 1:
            game.ranks.update(written.ranks)
        yield weigh(game, settings, left_is_usual)


def _weight_as_game(best: Weighed, settings: Settings) -> float:
    has_ended = max(best.reading.scores.values(), default=0) >= settings.rules.target
    return best.weight + _MAY_BE_A_ROUND * (not has_ended)


def _reports(
    written: Written, games: Iterable[Sequence[Weighed]], settings: Settings
) -> Iterator[SheetReport]:
    """What the sheet says of all its games is checked with the last of them."""
    reports: list[SheetReport] = []
    for game in games:
        yield from reports[-1:]
        reports.append(settle(game, settings))
    skipped = [*written.skipped, *(c for row in written.rows[:1] for c in row.running.values())]
    found = list(_wrong_sums(written))
    scores = [report.scores or {} for report in reports]
    unchecked = None
    if written.ranks and len(reports) > 1:
        if written.totals and all(len(each) == len(written.players) for each in scores):
            sums = {player: sum(each[player] for each in scores) for player in written.players}
            most_wins = bool(reports[0].junior and reports[0].junior.winner == "most")
            found += rank_findings(written.ranks, sums, [sums | written.totals.figures], most_wins)
        else:
            unchecked = say("The ranking across all games is not checked.")
    last = reports[-1]
    last.findings = [*last.findings, *found, *written.warnings]
    last.verdict = verdict(last.findings, last.scores)
    last.reading = sentences(last.reading, not_read(skipped), unchecked)
    if found:
        ending = cells_of(replace(written, rows=[]))
        last.cells = sorted({*last.cells, *ending}, key=lambda cell: (cell.line, cell.column))
    yield last


def _wrong_sums(written: Written) -> Iterator[Finding]:
    for player, total in written.totals.figures.items() if written.totals else ():
        true = sum(row.figures.get(player, 0) for row in written.rows)
        if written.totals and total != true:
            message = say(
                "{player}'s sum of all games is written as {written}, but it is {true}.",
                player=player,
                written=total,
                true=true,
            )
            finding = wrong_sum(written.totals.cells[player], true, total, message)
            yield replace(finding, player=player)
