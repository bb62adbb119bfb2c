"""The command line's input and output: files, questions, printed text and exit codes."""

import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import TextIO

from referee.cli.columns import Columns
from referee.cli.paragraph import Paragraph
from referee.text.languages import ENGLISH, translated
from referee.text.phrases import say
from referee.wire import codec
from referee.wire.codec import MAX_BODY_BYTES

# Control characters, and those that reorder or break a line.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")

# What `show` can print.
Shown = str | Columns | Paragraph


class Exit(IntEnum):
    FINE = 0
    FINDINGS = 1
    BAD_INPUT = 2
    # A choice is still needed, or the result cannot be worked out.
    OPEN = 3
    # These are the numbers of sysexits.h, and the shell's for a broken pipe.
    INPUT_CLOSED = 66
    OUR_FAULT = 70
    CANNOT_WRITE = 74
    OUTPUT_CLOSED = 141


class UsageError(Exception):
    """The command line itself is wrong, or names a file that cannot be read.

    Make the message with `say` if a player can cause it, as by mistyping a card. It is then printed
    in the language of `--lang`.
    """

    exit = Exit.BAD_INPUT

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class InputClosed(UsageError):
    exit = Exit.INPUT_CLOSED


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def read(name: str | None, largest: int = MAX_BODY_BYTES) -> bytes:
    """Read a file of at most `largest` bytes. With no name or `-`, read standard input."""
    if name is None and is_interactive():
        raise UsageError("Name a file, or pipe one in; --help shows the other ways.")
    if name is None or name == "-":
        data, name = _standard_input(largest + 1), "The input"
    else:
        try:
            with Path(name).open("rb") as file:
                data = file.read(largest + 1)
        except OSError as error:
            raise UsageError(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > largest:
        raise UsageError(f"{name} is over the limit of {largest:,} bytes ({largest >> 20} MiB).")
    return data


def _standard_input(size: int) -> bytes:
    if sys.stdin is None:
        raise InputClosed("Standard input is closed; name a file.")
    try:
        return sys.stdin.buffer.read(size)
    except OSError as error:
        raise InputClosed(f"Cannot read standard input: {error.strerror}.") from None


def show(shown: Iterable[Shown], language: str = ENGLISH) -> None:
    """Translate each item, and print it."""
    for item in shown:
        item = translated(item, language)
        for line in [item] if isinstance(item, str) else item.lines():
            _print(line, sys.stdout)


def _print(line: str, stream: TextIO, end: str = "\n") -> None:
    """Print a line with control characters escaped, so that a name cannot steer the terminal."""
    encoding = stream.encoding or "utf-8"
    safe = _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], line)
    print(safe.encode(encoding, "backslashreplace").decode(encoding), file=stream, end=end)


def complain(message: str) -> None:
    """Print an error on standard error. If that fails too, only the exit code tells of it."""
    if sys.stderr is not None:
        try:
            _print(f"referee: {message}", sys.stderr)
        except OSError:
            discard_output(sys.stderr)


def discard_output(stream: TextIO) -> None:
    """Point a broken stream at the null device.

    Otherwise Python tries to flush it again on exit, complains, and changes the exit code.
    """
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def print_bytes(data: bytes) -> None:
    sys.stdout.flush()
    # Unbuffered output can write only a part, as when the disk fills up. The next write then fails.
    while data:
        written = sys.stdout.buffer.write(data)
        data = data[written:]


def print_json(answer: object) -> None:
    print_bytes(codec.encode(answer) + b"\n")


def prompt(question: str, language: str = ENGLISH) -> str | None:
    """Ask a question, and return the line typed, or None if the input has ended."""
    if sys.stdin is None:
        raise InputClosed("Standard input is closed.")
    _print(translated(question, language), sys.stdout, end=" ")
    sys.stdout.flush()
    try:
        typed = sys.stdin.buffer.readline()
    except OSError as error:
        raise InputClosed(f"Cannot read standard input: {error.strerror}.") from None
    return typed.decode(errors="replace").strip() if typed else None


def ask(question: str, answers: Iterable[str], language: str = ENGLISH) -> str | None:
    """Ask until one of the answers is typed, and return it, or None if the input has ended."""
    legal = list(answers)
    while (answer := prompt(question, language)) is not None and answer not in legal:
        show([say("Type one of: {answers}.", answers=", ".join(legal))], language)
    return answer
