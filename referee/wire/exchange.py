"""Turns a request's bytes into its answer's bytes. Flask and the static site both call this."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from referee.engine.faults import Fault, Refusal
from referee.text.languages import ENGLISH
from referee.wire import codec
from referee.wire.language import AUTO, asked_for
from referee.wire.operations.operation import ANYTHING, CSV, JSON, File, Operation
from referee.wire.problems import ERRORS, problem, status_of
from referee.wire.query import Query

PROBLEM_JSON = "application/problem+json"
COMPRESSED = "This body is compressed; send it uncompressed, without Content-Encoding."
CRASHED = "The referee failed; this is our fault, not yours."


class Request(NamedTuple):
    body: bytes = b""
    media_type: str = JSON
    charset: str | None = None
    query: Query = MappingProxyType({})
    wants_csv: bool = False
    # The caller's languages, best first.
    spoken: Sequence[str] = ()


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


def reply(operation: Operation, request: Request) -> Reply:
    """Return the answer or a problem document, for a caller with no error handlers of its own."""
    if len(request.body) > operation.max_body_bytes:
        return error_reply(413, size_limit(operation))
    if is_compressed(operation, request.body):
        return error_reply(415, COMPRESSED)
    try:
        return answer(operation, request)
    except Refusal as refusal:
        return refusal_reply(refusal, request)


def answer(operation: Operation, request: Request) -> Reply:
    """Run the operation and encode its answer. Raises Refusal."""
    query = dict(request.query)
    language = asked_for(query.pop("lang", ()), request.spoken)
    # Loaded first, so that the decoded body is freed before the work begins.
    result = operation.run(*operation.load(_body(operation, request), query))

    headers = [("Content-Language", language), *_vary_by_language(request)]
    if operation.as_csv:
        headers.append(("Vary", "Accept"))
    if operation.as_csv and request.wants_csv:
        headers.append(("Content-Type", f"{CSV}; charset=utf-8"))
        headers.append(("Referee-Verdict", result.verdict))
        return Reply(200, headers, operation.as_csv(result, language))
    return Reply(200, [("Content-Type", JSON), *headers], codec.encode(result, language))


def refusal_reply(refusal: Refusal, request: Request) -> Reply:
    """Return the problem document for a refused request."""
    status = status_of(refusal)
    # The language is checked before the rules are, so it is a valid one here.
    language = (
        asked_for(request.query.get("lang", ()), request.spoken) if status == 409 else ENGLISH
    )
    refused = problem_reply(status, refusal.faults, language)
    refused.headers.extend(_vary_by_language(request))
    return refused


def problem_reply(status: int, faults: Sequence[Fault], language: str = ENGLISH) -> Reply:
    """Return a problem document. Only a 409 is translated, since the others are for developers."""
    language = language if status == 409 else ENGLISH
    headers = [("Content-Type", PROBLEM_JSON), ("Content-Language", language)]
    return Reply(status, headers, codec.encode(problem(status, faults), language))


def error_reply(status: int, message: str) -> Reply:
    """Return the problem document for an HTTP error, such as a 404, that concerns no field."""
    return problem_reply(status, [Fault(ERRORS[status].codes[0], None, message)])


def size_limit(operation: Operation) -> str:
    limit = operation.max_body_bytes
    return f"A body has at most {limit:,} bytes ({limit >> 20} MiB)."


def is_compressed(operation: Operation, body: bytes) -> bool:
    """Return whether the body must be refused for being gzip.

    The operation that reads any file is left out, because it has a message of its own for that.
    """
    return body.startswith(codec.GZIP) and ANYTHING not in operation.reads


def _vary_by_language(request: Request) -> list[tuple[str, str]]:
    return [("Vary", "Accept-Language")] if AUTO in request.query.get("lang", ()) else []


def _body(operation: Operation, request: Request) -> object:
    if operation.method == "GET":
        return None
    if request.media_type == JSON and JSON in operation.reads:
        return codec.decode(request.body)
    return File(request.body, request.charset)
