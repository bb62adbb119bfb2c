"""JSON in and out."""

import codecs
import json
import re
from collections import Counter
from decimal import Decimal
from typing import NoReturn

import orjson

from referee.engine.faults import Fault, Refusal

LARGEST_BODY = 1024 * 1024
DEEPEST_NESTING = 32

# Python also knows codecs that are no charset, some of them slow or unsafe on strange input.
_CHARSET = re.compile(r"utf-(8|16|32)|ascii|iso8859|cp[0-9]|mac-|koi8|shift_jis|euc_|gb|big5")


class Malformed(Refusal):
    """The bytes are not JSON that we read."""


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


# The standard decoder, because orjson cannot see a repeated key. Decimals keep 49.000…01 from 49.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_float=Decimal,
    parse_constant=lambda word: _malformed(f"{word} is not a number"),
)


def decode(data: bytes) -> object:
    """Read UTF-8, or UTF-16 as Windows editors save it, with or without a byte-order mark."""
    too_deep = f"it nests more than {DEEPEST_NESTING} levels deep"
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
    if text.count("[") + text.count("{") > DEEPEST_NESTING and _is_too_deep(value):
        _malformed(too_deep)
    if "\\ud" in text or "\\uD" in text:
        try:
            json.dumps(value, ensure_ascii=False, default=str).encode()
        except UnicodeEncodeError:
            _malformed("a \\u escape is only half of a surrogate pair")
    return value


def _is_too_deep(value: object) -> bool:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(DEEPEST_NESTING):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if type(inner) in (dict, list)
        ]
        if not level:
            return False
    return True


def encode(answer: object) -> bytes:
    """Answers are dataclasses whose fields are the wire's."""
    return orjson.dumps(answer)
