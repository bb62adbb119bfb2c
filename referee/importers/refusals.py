"""Helpers for refusing a file, and for quoting it in the message."""

from typing import NoReturn

from referee.engine.faults import Fault, Refusal
from referee.text.phrases import Phrase, say


def unreadable(cause: Phrase) -> NoReturn:
    """Refuse the whole file."""
    raise Refusal(Fault("unreadable_file", None, cause)) from None


def refuse_too_many_games(count: int, most: int) -> None:
    if count > most:
        unreadable(
            say("A file of this kind may hold at most {most} games. Split it up.", most=most)
        )


def on_line(line: int, message: str) -> Phrase:
    return say("Line {line}: {message}", line=line, message=message)


def excerpt(text: str) -> str:
    """Shorten the text to what is needed to recognise it."""
    return text if len(text) <= 40 else text[:40] + "…"
