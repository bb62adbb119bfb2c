"""Checks logged plays, whichever app or site they were exported from.

A log holds much that is personal. Nothing is returned but the names, dates and scores of 6 nimmt!
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from unicodedata import normalize

from referee.audit.record import Record, RecordedRound, RoundClaim
from referee.engine.result import leaders
from referee.engine.state import MAX_NAME_LENGTH, Rules
from referee.engine.variants import VARIANTS
from referee.importers.checked import CheckedFile, GameReport, Kind, checked
from referee.importers.limits import MAX_LOGGED_GAMES, OF_LOGS, FileBudget
from referee.importers.records import audited
from referee.importers.refusals import refuse_too_many_games, unreadable
from referee.importers.sheets import Entry, Settings, check_result
from referee.junior.state import Rules as JuniorRules
from referee.narration.answers import Note
from referee.scoring.claims import FinalClaim
from referee.text.phrases import Phrase, plural, say, sentences

# In the scores of all plays together.
MAX_SCORE_CHARACTERS = 500_000
MAX_SEATS = 32
UNNAMED = "?"

# BoardGameGeek's ids for the boxes.
CLASSIC, ANNIVERSARY, TWIN_PACK, JUNIOR = "432", "406321", "246912", "40958"
_TITLES = re.compile(r"(?:6|sechs) ?nimmt|(?:6|six) qui prend|take ?[56]|category 5")
_SUM = re.compile(r"[+-]?[0-9]{1,6}(?:[+-][0-9]{1,6})*")


@dataclass(frozen=True, kw_only=True)
class LoggedPlay:
    # The site's own id. Pages that were joined may hold a play twice, which then counts once.
    id: str | None = None
    box: str
    # What the log calls the box, and when it was played.
    title: str
    date: str | None
    entries: Sequence[Entry]
    # The rows of the play's score sheet, if it has one, each in the order of `entries`.
    rounds: Sequence[Sequence[int]] = ()
    # None if the log does not say. The marked winner then tells.
    highest_wins: bool | None = None
    variant: str | None = None
    is_ignored: bool = False
    is_incomplete: bool = False
    # Something that the report's `reading` should add.
    remark: Phrase | None = None


class UnnamedPlayers:
    """Tells players without a name apart by their accounts, which are never shown."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def name(self, account: str) -> str:
        if not account.strip():
            return UNNAMED
        return f"{UNNAMED}{self._numbers.setdefault(account, len(self._numbers) + 1)}"


def box_of(game_id: str | None, name: str) -> str | None:
    """Return the id of a box of 6 nimmt!, or None for any other game.

    Names vary, so the name counts only for a game that was entered by hand, without an id.
    """
    if game_id in (None, "", "0"):
        return CLASSIC if _TITLES.fullmatch(label(name).casefold().rstrip("! ")) else None
    return game_id if game_id in (CLASSIC, ANNIVERSARY, TWIN_PACK, JUNIOR) else None


def label(text: str) -> str:
    """Return the text as a name or a title: short, and on one line."""
    printable = re.sub("[\0-\x1f\x7f-\x9f]", " ", text[: 10 * MAX_NAME_LENGTH])
    return " ".join(printable.split())[:MAX_NAME_LENGTH].rstrip()


def iso_date(text: object) -> str | None:
    """Return the day if the text starts with a real one, written as 2026-01-09."""
    if not isinstance(text, str) or not re.match("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        return None
    try:
        return str(date.fromisoformat(text[:10]))
    except ValueError:
        return None


def numbered_namesakes(names: Sequence[str]) -> Iterator[str]:
    """Make the names differ: a second Ann becomes "Ann (2)"."""
    taken, seen = set(names), Counter[str]()
    for name in names:
        seen[name] += 1
        unique = name
        while seen[name] > 1 and unique in taken:
            unique = f"{name[: MAX_NAME_LENGTH - 8]} ({seen[name]})"
            if unique in taken:
                seen[name] += 1
        taken.add(unique)
        yield unique


def terms_of(score: str) -> list[int] | None:
    """Return the numbers in a score such as "41" or "66-12-30", with their signs."""
    text = "".join(normalize("NFKC", score).split()).replace("\u2212", "-").replace("\u2013", "-")
    text = re.sub(r"[.,]00?(?![0-9])", "", text)  # A spreadsheet may write 41 as 41.0.
    if not _SUM.fullmatch(text):
        return None
    return [int(term) for term in re.findall("[+-]?[0-9]+", text)]


def check_plays(
    kind: Kind, logged: Iterable[LoggedPlay], settings: Settings, notes: Sequence[Note] = ()
) -> CheckedFile:
    """Check each play that counts, and say in notes how many were left out."""
    plays, left_out, seen = [], Counter[str](), set()
    for count, play in enumerate(logged, 1):
        refuse_too_many_games(count, MAX_LOGGED_GAMES)
        identity = play.id, play.title, tuple(play.entries)
        if play.id and identity in seen:
            left_out["repeated"] += 1
        elif play.is_ignored:
            left_out["ignored"] += 1
        elif play.is_incomplete:
            left_out["incomplete"] += 1
        elif not 2 <= len(play.entries) <= MAX_SEATS:
            left_out["unseated"] += 1
        else:
            plays.append(play)
            seen.add(identity)
    notes = [*notes, *(Note("passed_over", message) for message in _left_out_messages(left_out))]
    if not plays:
        nothing = say("This file holds no play of 6 nimmt! that can be checked.")
        unreadable(sentences(nothing, *(note.message for note in notes[:3])))
    if sum(len(entry.score) for play in plays for entry in play.entries) > MAX_SCORE_CHARACTERS:
        unreadable(say("This export's scores are too long to check. Export fewer plays."))
    budget = FileBudget(OF_LOGS)
    return checked(kind, [budget.admit(_report(play, settings)) for play in plays], notes)


def _report(play: LoggedPlay, asked: Settings) -> GameReport:
    names = numbered_namesakes([entry.player for entry in play.entries])
    entries = [replace(entry, player=name) for entry, name in zip(play.entries, names, strict=True)]
    settings = _settings(play, asked)
    if play.rounds and not settings.junior:
        report = _check_rounds(entries, play.rounds, settings.rules)
    else:
        report = GameReport(**vars(check_result(entries, settings, play.title)))
    report.title, report.date = play.title, play.date
    report.reading = sentences(report.reading, play.remark, _on_the_box(play, settings))
    return report


def _check_rounds(
    entries: Sequence[Entry], rounds: Sequence[Sequence[int]], rules: Rules
) -> GameReport:
    """Check a play whose rounds are known. Its scores and winner are claims about those."""
    # A row of 66s may open a sheet whose rounds are minus points, so that the highest wins.
    start = rules.target if len(rounds) > 1 and set(rounds[0]) == {rules.target} else 0
    rounds = rounds[1:] if start else rounds
    sign = -1 if all(points <= 0 for row in rounds for points in row) else 1
    players = tuple(entry.player for entry in entries)
    taken = [dict(zip(players, (sign * points for points in row), strict=True)) for row in rounds]
    totals = {
        entry.player: sign * (sum(terms) - start)
        for entry in entries
        if (terms := terms_of(entry.score))
    }
    recorded = tuple(RecordedRound(claimed=RoundClaim(points)) for points in taken)
    record = Record(1, players, recorded, rules=rules, claimed=FinalClaim(totals))
    reading = say("Read as the points taken in each round, from the play's score sheet.")
    report = audited(record, reading, among=1)
    # Whoever leads a game that was stopped early may rightly be marked as its winner.
    winners = tuple(entry.player for entry in entries if entry.winner)
    if winners and set(winners) != set(leaders(report.standings or ())):
        report = audited(replace(record, claimed=FinalClaim(totals, winners)), reading, among=1)
    return report


def _settings(play: LoggedPlay, asked: Settings) -> Settings:
    """Decide the play's rules and which way its scores count.

    What the caller asks for goes first, since an app's settings are often left at their defaults.
    """
    highest_wins = _winner_has_highest(play) if play.highest_wins is None else play.highest_wins
    if play.box == JUNIOR and not asked.junior:
        junior = JuniorRules(winner="fewest") if highest_wins is False else JuniorRules()
        return Settings(Rules(), junior=junior)
    rules = asked.rules
    if play.variant and not rules.variants and len(play.entries) in VARIANTS[play.variant].players:
        rules = replace(rules, variants=(play.variant,))
    settings = replace(asked, rules=rules)
    if asked.notation or asked.junior or highest_wins is None:
        return settings
    counts_down = highest_wins and settings.has_target and _can_be_points_left(play, rules.target)
    return replace(settings, notation="countdown" if counts_down else "totals")


def _winner_has_highest(play: LoggedPlay) -> bool | None:
    """Return True if the marked winner has the highest score, False if the lowest, else None."""
    scored = [(entry, sum(terms)) for entry in play.entries if (terms := terms_of(entry.score))]
    scores = {score for _, score in scored}
    winning = {score for entry, score in scored if entry.winner}
    if len(scores) < 2 or winning not in ({min(scores)}, {max(scores)}):
        return None
    return winning == {max(scores)}


def _can_be_points_left(play: LoggedPlay, target: int) -> bool:
    """Return whether scores under "highest wins" can be what is left of the target."""
    scores = [terms_of(entry.score) for entry in play.entries]
    known = [terms for terms in scores if terms]
    if any(len(terms) > 1 and terms[0] == target and max(terms[1:]) <= 0 for terms in known):
        return True
    if any(len(terms) > 1 and min(terms) >= 0 for terms in known):
        return False  # Nobody adds up a countdown: 15+30+12 is the points taken in three rounds.
    # Nobody has more left than they began with. If none is above 0, they are minus points.
    return len(known) < len(scores) or 0 < max(map(sum, known)) <= target


def _on_the_box(play: LoggedPlay, settings: Settings) -> Phrase | None:
    if play.box != TWIN_PACK or settings.junior:
        return None
    if "x_nimmt" in settings.rules.variants:
        return say("This box holds both 6 nimmt! and X nimmt!, and the play was read as X nimmt!")
    return say("This box also holds X nimmt!, but the play was assumed to be 6 nimmt!")


def _left_out_messages(left_out: Counter[str]) -> Iterator[Phrase]:
    if left_out["repeated"]:
        yield plural(
            "{count} play repeats an earlier one, and was left out.",
            "{count} plays repeat earlier ones, and were left out.",
            left_out["repeated"],
        )
    if left_out["ignored"]:
        yield plural(
            "{count} play is marked as ignored, and was left out.",
            "{count} plays are marked as ignored, and were left out.",
            left_out["ignored"],
        )
    if left_out["incomplete"]:
        yield plural(
            "{count} play is marked as incomplete, and was left out.",
            "{count} plays are marked as incomplete, and were left out.",
            left_out["incomplete"],
        )
    if left_out["unseated"]:
        yield plural(
            "{count} play has no usable list of players, and was left out.",
            "{count} plays have no usable list of players, and were left out.",
            left_out["unseated"],
        )
