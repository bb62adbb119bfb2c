"""Shows the checks of physical games as lines of text."""

from collections.abc import Iterator, Mapping, Sequence

from referee.cli import display
from referee.cli.columns import Columns
from referee.cli.terminal import Shown
from referee.importers.checked import CheckedFile
from referee.scoring.report import Finding, Report
from referee.scoring.season import Tally
from referee.scoring.sheet import SheetReport
from referee.text.phrases import Phrase, listing, plural, say, say_in, sentences

_VERDICTS = {
    "consistent": say("Consistent: everything given can be true."),
    "inconsistent": say("Inconsistent: something given cannot be true."),
    "undetermined": say("No mistakes found, but there is too little to work out the scores."),
}


def report(report: Report) -> Iterator[Shown]:
    """Show the verdict, the findings, the score sheet and the result."""
    yield _verdict(report)
    if isinstance(report, SheetReport) and report.reading:
        yield display.indented(report.reading)
    yield from (display.indented(_finding(finding)) for finding in report.findings)
    if sheet := list(_sheet(report)):
        yield ""
        yield Columns(sheet, right=range(1, len(report.players) + 1))
    if report.standings:
        yield ""
        yield display.standings(report.standings)
    if report.left:
        yield say(
            "Not ranked, because they missed the last round: {players}.",
            players=listing(report.left),
        )
    if report.winners and report.game_over:
        yield display.ending(report.winners)
    elif report.game_over is not None:
        yield say("The game is over.") if report.game_over else say("The game is not over yet.")


def _verdict(report: Report) -> Phrase:
    """Return the first line, which must not look clean if there is a warning below it."""
    warnings = sum(finding.severity == "warning" for finding in report.findings)
    if not warnings:
        return _VERDICTS[report.verdict]
    if report.verdict == "consistent":
        return plural(
            "Consistent as it was read, but see the warning below.",
            "Consistent as it was read, but see the {count} warnings below.",
            warnings,
        )
    also = plural("See also the warning below.", "See also the {count} warnings below.", warnings)
    return sentences(_VERDICTS[report.verdict], also)


def _finding(finding: Finding) -> Phrase:
    facts = {"round": finding.round, "turn": finding.turn, "message": finding.message}
    label = say("Error") if finding.severity == "error" else say("Warning")
    if finding.round and finding.turn:
        return say("{label} (round {round}, turn {turn}): {message}", label=label, **facts)
    if finding.round:
        return say("{label} (round {round}): {message}", label=label, **facts)
    return say("{label}: {message}", label=label, **facts)


def _sheet(report: Report) -> Iterator[Sequence[object]]:
    def row(label: object, points: Mapping[str, object], remark: str = "") -> Sequence[object]:
        cells = [points.get(player) for player in report.players]
        return [label, *("?" if cell is None else cell for cell in cells), remark]

    written = report.as_written.scores if report.as_written else None
    if report.rounds or written:
        yield [say("Round") if report.rounds else "", *report.players, ""]
    if report.rounds and any(report.scores_before.values()):
        starts = {**dict.fromkeys(report.players, 0), **report.scores_before}
        yield row(say_in("CSV heading", "Start"), starts)
    for line in report.rounds:
        cells = {**line.penalties, **dict.fromkeys(line.absent, say_in("CSV cell", "away"))}
        yield row(line.round, cells, "" if line.counted else say("does not count"))
    if report.rounds:
        yield row(say("Total"), report.scores or report.rounds[-1].running)
    if written and written != report.scores:
        yield row(say_in("totals", "As written"), written)


def checked(file: CheckedFile) -> Iterator[Shown]:
    """Show each game's report, the table across several, and the notes. Doubts come first."""
    if any(note.code == "unreadable_sheet" for note in file.notes):
        yield say("Warning: not everything could be read. See the notes at the end.")
    if len(file.games) == 1:
        yield from report(file.games[0])
    else:
        if doubtful := sum(map(_has_warning, file.games)):
            yield plural(
                "{count} game has a warning; see below.",
                "{count} games have warnings; see below.",
                doubtful,
            )
            yield ""
        for game in file.games:
            yield from [f"== {game.title}", *report(game), ""]
        yield from _across(file)
    if file.notes:
        yield from ["", *(note.message for note in file.notes)]


def _has_warning(report: Report) -> bool:
    return any(finding.severity == "warning" for finding in report.findings)


def _across(file: CheckedFile) -> Iterator[Shown]:
    def row(tally: Tally) -> Sequence[object]:
        means = tally.mean_place, tally.mean_points
        figures = ("?" if mean is None else display.decimal(mean) for mean in means)
        return [tally.player, tally.games, tally.wins, *figures]

    yield plural("Across {count} game:", "Across {count} games:", len(file.games))
    heading = say("Player"), say("Games"), say("Wins"), say("Average place"), say("Average points")
    yield Columns([heading, *map(row, file.players)], right=range(1, 5))
    if wrong := sum(game.verdict == "inconsistent" for game in file.games):
        yield plural("{count} game has an error.", "{count} games have errors.", wrong)
