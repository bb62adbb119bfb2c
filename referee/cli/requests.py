"""What the commands have in common: a request from a file or flags, and its answer printed."""

from argparse import Namespace
from collections.abc import Callable, Iterable
from typing import Any

from referee.cli import terminal
from referee.cli.flags import flag
from referee.cli.terminal import Shown, UsageError
from referee.wire import codec

Json = dict[str, Any]

FROM_FILE = "the file says that"


def as_request(data: bytes) -> Json:
    request = codec.decode(data)
    if not isinstance(request, dict):
        raise UsageError("The file must hold one JSON object, in curly braces.")
    return request


def given(arguments: Namespace, *names: str) -> Json:
    return {name: value for name in names if (value := getattr(arguments, name)) is not None}


def refuse_flags(arguments: Namespace, names: Iterable[str], reason: str) -> None:
    """A flag that would be ignored is an error."""
    for name in given(arguments, *names):
        raise UsageError(f"{flag(name)} cannot be used here: {reason}.")


def print_answer(
    arguments: Namespace, answer: Any, describe: Callable[[Any], Iterable[Shown]]
) -> None:
    if arguments.json:
        terminal.print_json(answer)
    else:
        terminal.show(describe(answer), arguments.lang)
