"""The declaration of one operation: its route, its schemas and the function that runs it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from marshmallow import Schema

from referee.engine.faults import Refusal
from referee.text.languages import ENGLISH, translated
from referee.wire.codec import MAX_BODY_BYTES
from referee.wire.fields import Shape
from referee.wire.query import Query, parse_query

JSON, CSV, ANYTHING = "application/json", "text/csv", "*/*"
# A form with one file in it. The web layer takes the file out.
FORM = "multipart/form-data"


class File(NamedTuple):
    """A body that is read as it is, and not as JSON."""

    data: bytes
    charset: str | None = None


@dataclass(frozen=True, kw_only=True)
class Operation:
    id: str
    path: str
    tag: str
    summary: str
    description: str
    body: Shape | None = None
    query: Shape | None = None
    answer: type[Schema]
    # Called with the loaded body, if the operation has one, and then the loaded query, if it has
    # one.
    run: Callable[..., Any]
    examples: Mapping[str, object] = field(default_factory=dict)
    # Whether a request that fits the schema can be refused.
    refuses: bool = True
    # The media types of its body. All but JSON arrive as a File.
    reads: Sequence[str] = (JSON,)
    max_body_bytes: int = MAX_BODY_BYTES
    # Writes the answer as CSV, in the language given.
    as_csv: Callable[[Any, str], bytes] | None = None
    # Whether a small request can take long, so that a server must let others pass it.
    slow: bool = False

    @property
    def method(self) -> str:
        return "POST" if self.body or ANYTHING in self.reads else "GET"

    def __call__(
        self, body: object = None, query: Query | None = None, language: str = ENGLISH
    ) -> Any:
        """Run the operation on decoded JSON or a File, and return its answer. Raises Refusal."""
        if language == ENGLISH:
            return self.run(*self.load(body, query))
        try:
            return translated(self.run(*self.load(body, query)), language)
        except Refusal as refusal:
            raise type(refusal)(*translated(refusal.faults, language)) from None

    def load(self, body: object, query: Query | None) -> list[object]:
        """Load the body and the query as the arguments for `run`. Raises Refusal."""
        loaded: list[object] = []
        if isinstance(body, File):
            loaded.append(body)
        elif self.body:
            loaded.append(self.body.parse(body))
        if self.query:
            loaded.append(parse_query(self.query, query or {}))
        return loaded
