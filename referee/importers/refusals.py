"""Saying why a file cannot be checked."""

from typing import NoReturn

from referee.engine.faults import Fault, Refusal
from referee.text.phrases import Phrase, say


def unreadable(cause: Phrase) -> NoReturn:
    raise Refusal(Fault("unreadable_file", None, cause)) from None


def at_most_games(count: int, most: int) -> None:
    if count > most:
        unreadable(
            say("A file of this kind may hold at most {most} games. Split it up.", most=most)
        )


def on_line(line: int, message: str) -> Phrase:
    return say("Line {line}: {message}", line=line, message=message)


def excerpt(text: str) -> str:
    """Enough of what was written to know it again."""
    return text if len(text) <= 40 else text[:40] + "…"
