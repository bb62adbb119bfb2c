"""A request's bytes in and its answer's bytes out, with no server."""

from collections.abc import Iterable, Sequence
from types import MappingProxyType
from typing import NamedTuple

from referee.engine.faults import Fault, Refusal
from referee.wire import codec
from referee.wire.language import AUTO, asked_for
from referee.wire.operations.operation import ANYTHING, CSV, JSON, File, Operation
from referee.wire.problems import ERRORS, problem, status_of
from referee.wire.query import Query
from referee.words.languages import ENGLISH

PROBLEM_JSON = "application/problem+json"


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
    # Reading them is part of the work, and can be done only once.
    pieces: Iterable[bytes]


def reply(operation: Operation, request: Request) -> Reply:
    """The answer, or the problem document."""
    if len(request.body) > operation.largest_body:
        return too_large(operation)
    if request.body.startswith(codec.GZIP) and ANYTHING not in operation.reads:
        return compressed()
    query, language = dict(request.query), ENGLISH
    lang = query.pop("lang", ())
    try:
        language = asked_for(lang, request.spoken)
        # Loaded first, so that the decoded body is freed before the work begins.
        answer = operation.run(*operation.load(_body(operation, request), query))
    except Refusal as refusal:
        answered = problem_reply(status_of(refusal), refusal.faults, language)
    else:
        answered = _answer_reply(operation, request, answer, language)
    if AUTO in lang:
        answered.headers.append(("Vary", "Accept-Language"))
    return answered


def problem_reply(status: int, faults: Sequence[Fault], language: str = ENGLISH) -> Reply:
    """Only what the rules refuse is for players; the other errors are for developers."""
    language = language if status == 409 else ENGLISH
    headers = [("Content-Type", PROBLEM_JSON), ("Content-Language", language)]
    return Reply(status, headers, [codec.encode(problem(status, faults), language)])


def error_reply(status: int, message: str, *headers: tuple[str, str]) -> Reply:
    """For an error that is about the exchange, and not about what the request says."""
    answered = problem_reply(status, [Fault(ERRORS[status].codes[0], None, message)])
    answered.headers.extend(headers)
    return answered


def too_large(operation: Operation) -> Reply:
    largest = operation.largest_body
    return error_reply(413, f"A body has at most {largest:,} bytes ({largest >> 20} MiB).")


def compressed() -> Reply:
    message = "This body is compressed; send it uncompressed, without Content-Encoding."
    return error_reply(415, message, ("Accept-Encoding", "identity"))


def crashed() -> Reply:
    return error_reply(500, "The referee failed; this is our fault, not yours.")


def _body(operation: Operation, request: Request) -> object:
    if operation.method == "GET":
        return None
    if request.media_type == JSON and JSON in operation.reads:
        return codec.decode(request.body)
    return File(request.body, request.charset)


def _answer_reply(operation: Operation, request: Request, answer: object, language: str) -> Reply:
    headers = [("Content-Language", language)]
    if operation.as_csv:
        headers.append(("Vary", "Accept"))
    if operation.as_csv and request.wants_csv:
        headers += [
            ("Content-Type", f"{CSV}; charset=utf-8"),
            ("Referee-Verdict", vars(answer)["verdict"]),
        ]
        return Reply(200, headers, operation.as_csv(answer, language))
    return Reply(200, [("Content-Type", JSON), *headers], codec.encode_in_pieces(answer, language))
