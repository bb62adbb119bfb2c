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
    """The report on a game record, of Junior too, as it is decoded from JSON."""
    is_junior = isinstance(record, Mapping) and record.get("game") == "junior"
    with speaking(language) as language:
        report: Report = translated((AUDIT_JUNIOR if is_junior else AUDIT)(record), language)
    return report


def check_file(
    contents: bytes | str, *, language: str = ENGLISH, **settings: object
) -> CheckedFile:
    """A report on each game in a file. `settings` are those of the query, such as `target=100`."""
    data = contents.encode(errors="surrogatepass") if isinstance(contents, str) else contents
    with speaking(language) as language:
        checked: CheckedFile = translated(CHECK_FILE(File(data), as_query(settings)), language)
    return checked
