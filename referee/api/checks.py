"""Checking a physical game."""

from collections.abc import Mapping

from referee.importers.checked import CheckedFile
from referee.scoring.report import Report
from referee.text.languages import ENGLISH, translated
from referee.wire.language import speaking
from referee.wire.operations.check import AUDIT
from referee.wire.operations.files import CHECK_FILE
from referee.wire.operations.junior import AUDIT_JUNIOR
from referee.wire.operations.operation import File
from referee.wire.query import as_query


def audit_game(record: Mapping[str, object], *, language: str = ENGLISH) -> Report:
    """Check a game record against the rules. It may be of the number game or of Junior.

    The record is given as `json.load` returns it. A wrong game gives a report with findings;
    Refusal is raised only for a record that does not have the right form.

    >>> report = audit_game({
    ...     "format": 1,
    ...     "players": ["Ann", "Bob"],
    ...     "rounds": [{"piles": {"Ann": [55, 10], "Bob": [1, 2, 3]}}],
    ...     "claimed": {"scores": {"Ann": 10, "Bob": 4}},
    ... })
    >>> [(finding.code, finding.player, finding.expected) for finding in report.findings]
    [('wrong_score', 'Bob', 3)]
    """
    is_junior = isinstance(record, Mapping) and record.get("game") == "junior"
    with speaking(language) as language:
        report: Report = translated((AUDIT_JUNIOR if is_junior else AUDIT)(record), language)
    return report


def check_file(
    contents: bytes | str, *, language: str = ENGLISH, **settings: object
) -> CheckedFile:
    """Check every game in a file's contents, such as a score sheet, a workbook or a record.

    `settings` are the query parameters of `/v1/files/check`, such as `target=100`. Raises Refusal
    if the file cannot be read.

    >>> checked = check_file("Round,Ann,Bob\\n1,12,7\\n2,5,18")
    >>> checked.games[0].scores
    {'Ann': 17, 'Bob': 25}
    """
    data = contents.encode(errors="surrogatepass") if isinstance(contents, str) else contents
    with speaking(language) as language:
        checked: CheckedFile = translated(CHECK_FILE(File(data), as_query(settings)), language)
    return checked
