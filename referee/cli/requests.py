"""Helpers that the commands share, for building a request and for printing its answer."""

from argparse import Namespace
from collections.abc import Callable, Iterable
from typing import Any

from referee.cli import terminal
from referee.cli.flags import flag
from referee.cli.terminal import Shown, UsageError
from referee.wire import codec

Json = dict[str, Any]

# The reason for refusing a flag when the request comes from a file.
FROM_FILE = "the file says that"


def as_request(data: bytes) -> Json:
    """Decode a file as a request."""
    request = codec.decode(data)
    if not isinstance(request, dict):
        raise UsageError("The file must hold one JSON object, in curly braces.")
    return request


def given(arguments: Namespace, *names: str) -> Json:
    """Return the values of those of these flags that were given."""
    return {name: value for name in names if (value := getattr(arguments, name)) is not None}


def refuse_flags(arguments: Namespace, names: Iterable[str], reason: str) -> None:
    """Raise UsageError if any of these flags was given, since it would be silently ignored."""
    for name in given(arguments, *names):
        raise UsageError(f"{flag(name)} cannot be used here: {reason}.")


def print_answer(
    arguments: Namespace, answer: Any, describe: Callable[[Any], Iterable[Shown]]
) -> None:
    """Print an answer as JSON if `--json` was given, and otherwise as the lines from `describe`."""
    if arguments.json:
        terminal.print_json(answer)
    else:
        terminal.show(describe(answer), arguments.lang)
