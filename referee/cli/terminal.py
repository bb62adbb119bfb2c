"""Files in, text out."""

import re
import sys
from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path
from typing import TextIO

from referee.wire import codec
from referee.wire.codec import LARGEST_BODY

# Control characters, and those that reorder or break a line.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class Exit(IntEnum):
    FINE = 0
    FINDINGS = 1
    BAD_INPUT = 2
    OPEN = 3
    INTERRUPTED = 130


class UsageError(Exception):
    """The command line itself is wrong, or names a file that cannot be read."""


def read(name: str | None) -> bytes:
    """A file, or standard input for no name or `-`."""
    if name is None and sys.stdin.isatty():
        raise UsageError("Name a file, or pipe one in; --help shows the other ways.")
    try:
        if name is None or name == "-":
            data = sys.stdin.buffer.read(LARGEST_BODY + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(LARGEST_BODY + 1)
    except OSError as error:
        raise UsageError(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > LARGEST_BODY:
        raise UsageError(f"The input is over the limit of {LARGEST_BODY:,} bytes (1 MiB).")
    return data


def show(lines: Iterable[str], stream: TextIO | None = None) -> None:
    """Print text that holds users' words, so that a terminal cannot take them for commands."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    for line in lines:
        safe = _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], line)
        print(safe.encode(encoding, "backslashreplace").decode(encoding), file=stream)


def complain(message: str) -> None:
    show([f"referee: {message}"], sys.stderr)


def print_bytes(data: bytes) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(data)


def print_json(answer: object) -> None:
    print_bytes(codec.encode(answer) + b"\n")


def ask(prompt: str, answers: Iterable[str]) -> str | None:
    """One of the answers, or None if the person stops answering."""
    legal = list(answers)
    while True:
        try:
            answer = input(f"{prompt} ").strip()
        except EOFError:
            return None
        if answer in legal:
            return answer
        show([f"Type one of: {', '.join(legal)}."])
