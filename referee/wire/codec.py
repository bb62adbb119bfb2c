"""Decodes requests from JSON, and encodes answers as JSON."""

import codecs
import json
import re
from collections import Counter
from dataclasses import fields
from decimal import Decimal
from enum import Enum
from functools import partial
from typing import Any, NoReturn

from referee.engine.faults import Fault, Refusal
from referee.text.languages import ENGLISH, translated

try:
    import orjson
except ImportError:  # The static site's Python does not have it.
    orjson = None  # type: ignore[assignment]

MAX_BODY_BYTES = 1024 * 1024
MAX_NESTING = 32
GZIP = b"\x1f\x8b"

# The charsets that a caller may name. Python knows other codecs too, but some of them are slow or
# unsafe on strange input.
_CHARSET = re.compile(r"utf-(8|16|32)|ascii|iso8859|cp[0-9]|mac-|koi8|shift_jis|euc_|gb|big5")
# Finds a \u escape that is only half of a surrogate pair. Escaped backslashes and whole pairs are
# matched too, so that they are skipped.
_HALF_A_PAIR = re.compile(r"\\(?:\\|ud[89ab]..\\ud[c-f]|(ud[89a-f]))", re.IGNORECASE)


class Malformed(Refusal):
    """Raised for bytes that cannot be read as JSON, or that break our limits on it."""


def is_charset(name: str) -> bool:
    try:
        return bool(_CHARSET.match(codecs.lookup(name).name))
    except (LookupError, ValueError):
        return False


def _malformed(cause: str) -> NoReturn:
    raise Malformed(Fault("malformed_json", None, f"This is not valid JSON: {cause}.")) from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        _malformed(f"the key {key[:40]!r} is given twice in one object")
    return found


# The standard decoder, because orjson cannot see a repeated key.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_float=Decimal,  # A float would turn 49.000000000000001 into the card 49.
    parse_constant=lambda word: _malformed(f"{word} is not a number"),
)


def decode(data: bytes) -> object:
    """Read UTF-8, or UTF-16 as Windows editors save it, with or without a byte-order mark."""
    too_deep = f"it nests more than {MAX_NESTING} levels deep"
    if data.startswith(GZIP):
        _malformed("it is compressed with gzip, so unpack it first")
    try:
        text = data.decode(json.detect_encoding(data))
        value = _DECODER.decode(text)
    except Malformed:
        raise
    except UnicodeDecodeError as error:
        _malformed(f"byte {error.start + 1} is not {error.encoding.upper()}; save it as UTF-8")
    except json.JSONDecodeError as error:
        _malformed(f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}")
    except RecursionError:
        _malformed(too_deep)
    except (ValueError, ArithmeticError):
        _malformed("a number has too many digits")
    containers = text.count("[") + text.count("{")
    if containers > MAX_NESTING and _is_too_deep(value):
        _malformed(too_deep)
    if "\\u" in text and any(escape[1] for escape in _HALF_A_PAIR.finditer(text)):
        _malformed("a \\u escape is only half of a surrogate pair")
    return value


def _is_too_deep(value: object) -> bool:
    level: list[Any] = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_NESTING):
        level = [
            inner
            for outer in level
            for inner in (outer if type(outer) is list else outer.values())
            if type(inner) in (list, dict)
        ]
        if not level:
            return False
    return True


def encode(answer: object, language: str = ENGLISH) -> bytes:
    """Encode an answer as JSON in that language. Each dataclass becomes an object of its fields."""
    if orjson is None:
        return encode_plainly(answer if language == ENGLISH else translated(answer, language))
    if language == ENGLISH:
        return orjson.dumps(answer)
    # A phrase is a subclass of str, so this option hands each one over to be translated.
    translate = partial(translated, language=language)
    return orjson.dumps(answer, translate, orjson.OPT_PASSTHROUGH_SUBCLASS)


def encode_plainly(answer: object) -> bytes:
    """Encode to the same bytes as orjson does, using only the standard library."""
    return json.dumps(answer, default=_plain, ensure_ascii=False, separators=(",", ":")).encode()


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    names = getattr(value, "__dict__", None) or [field.name for field in fields(value)]
    return {name: getattr(value, name) for name in names if not name.startswith("_")}
