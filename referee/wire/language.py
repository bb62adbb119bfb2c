"""Works out which language a caller asks for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from referee.engine.faults import Fault, Refusal
from referee.text.languages import ALIASES, ENGLISH, LANGUAGES, language_for, translated
from referee.text.phrases import either
from referee.wire.fields import Invalid

AUTO = "auto"
PATTERN = f"^({AUTO}|({'|'.join([*LANGUAGES, *ALIASES])})([-_][A-Za-z0-9]{{2,8}}){{0,3}})$"


def asked_for(given: Sequence[object], spoken: Iterable[str] = (), name: str = "lang") -> str:
    """Return the language that a request asks for, English by default.

    `given` are the values of the parameter called `name`. With the value `auto`, it is the first of
    the caller's `spoken` languages that the referee has. Raises Invalid for an unknown value.
    """
    if not given:
        return ENGLISH
    tag = given[0]
    if len(given) > 1 or not isinstance(tag, str) or not re.fullmatch(PATTERN, tag):
        message = f"`{name}`: Must be {either([*LANGUAGES, AUTO])}, and be given once."
        raise Invalid(Fault("invalid_field", None, message))
    return next(filter(None, map(language_for, spoken if tag == AUTO else [tag])), ENGLISH)


@contextmanager
def speaking(tag: str) -> Iterator[str]:
    """Yield our language for a tag such as "de-AT", and translate any Refusal from the block."""
    language = tag if tag in LANGUAGES else asked_for([tag], name="language")
    try:
        yield language
    except Refusal as refusal:
        raise type(refusal)(*translated(refusal.faults, language)) from None
