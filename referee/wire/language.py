"""Which language a caller asks for."""

import re
from collections.abc import Iterable, Sequence

from referee.engine.faults import Fault
from referee.phrases import either
from referee.wire.fields import Invalid
from referee.words.languages import ALIASES, ENGLISH, LANGUAGES, language_for

AUTO = "auto"
PATTERN = f"^({AUTO}|({'|'.join([*LANGUAGES, *ALIASES])})([-_][A-Za-z0-9]{{2,8}}){{0,3}})$"


def asked_for(given: Sequence[object], spoken: Iterable[str] = (), name: str = "lang") -> str:
    """The language for the values `given` as `name`. Only `auto` looks at what is `spoken`."""
    if not given:
        return ENGLISH
    tag = given[0]
    if len(given) > 1 or not isinstance(tag, str) or not re.fullmatch(PATTERN, tag):
        message = f"`{name}`: Must be {either([*LANGUAGES, AUTO])}, and be given once."
        raise Invalid(Fault("invalid_field", None, message))
    return next(filter(None, map(language_for, spoken if tag == AUTO else [tag])), ENGLISH)
