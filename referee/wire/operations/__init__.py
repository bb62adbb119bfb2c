"""Every operation, declared once. The routes, the OpenAPI document and the CLI come from here."""

from referee.wire.operations import check, files, junior, match, play, reference, season
from referee.wire.operations.operation import Operation

OPERATIONS = tuple(
    value
    for module in (match, play, check, files, season, junior, reference)
    for value in vars(module).values()
    if isinstance(value, Operation)
)
