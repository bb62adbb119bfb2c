"""The operation that checks any file."""

from collections.abc import Mapping
from typing import Any

from referee.importers import detect
from referee.importers.checked import CheckedFile
from referee.importers.dispatch import check_bytes
from referee.importers.refusals import unreadable
from referee.text.phrases import say
from referee.wire.operations.check import sheet_settings
from referee.wire.operations.documents import check_json
from referee.wire.operations.operation import ANYTHING, FORM, File, Operation
from referee.wire.schemas import files, physical

_EXAMPLES = {
    "typed_game": "Players: Ann, Bob\nRows: 12 / 37 / 43 / 58\n14 15\n3>2 9\n",
    "one_game": "Round,Ann,Bob\n1,12,7\n2,5,18\nTotal,17,25\n",
}


def _check_file(file: File, query: Mapping[str, Any]) -> CheckedFile:
    # A server checks this first, but a call from Python comes straight here.
    if len(file.data) > CHECK_FILE.max_body_bytes:
        unreadable(say("A file may be at most 16 MiB."))
    if detect.is_json(file.data):
        return check_json(file.data, query)
    return check_bytes(file.data, file.charset, sheet_settings(query))


CHECK_FILE = Operation(
    id="checkFile",
    path="/v1/files/check",
    tag="check",
    summary="Check any file",
    description=(
        "Takes a file's bytes and tells from them what it is: a score sheet as text or .xlsx, "
        "plays from BG Stats or BoardGameGeek, the page's saved games, a typed game or a record. "
        "Gives a report on each game in it, and a table across them. The query fills in what the "
        "file leaves open."
    ),
    query=physical.SheetQuery(),
    answer=files.CheckedFileSchema,
    run=_check_file,
    examples=_EXAMPLES,
    reads=(ANYTHING, FORM),
    max_body_bytes=16 * 1024 * 1024,
    slow=True,
)
