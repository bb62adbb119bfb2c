"""JSON in and out."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import fields
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from typing import Any, NoReturn

from referee.engine.faults import Fault, Refusal
from referee.lazy import Lazy
from referee.pace import give_way
from referee.wire import dense
from referee.words.languages import ENGLISH, translated

try:
    import orjson
except ImportError:  # A browser's Python lacks it.
    orjson = None  # type: ignore[assignment]

LARGEST_BODY = 1024 * 1024
DEEPEST_NESTING = 32
GZIP = b"\x1f\x8b"
# JSON never holds this byte, so it can mark a place.
_GAP = b"\0"


# Python also knows codecs that are no charset, some of them slow or unsafe on strange input.
_CHARSET = re.compile(r"utf-(8|16|32)|ascii|iso8859|cp[0-9]|mac-|koi8|shift_jis|euc_|gb|big5")
# Passes over escaped backslashes and whole pairs, and catches half of one.
_HALF_A_PAIR = re.compile(r"\\(?:\\|ud[89ab]..\\ud[c-f]|(ud[89a-f]))", re.IGNORECASE)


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
    give_way()
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        _malformed(f"the key {key[:40]!r} is given twice in one object")
    return found


_shared_decimal = lru_cache(4096)(Decimal)


def _decimal(text: str) -> Decimal:
    """Keeps 49.000…01 from 49. It takes 100 bytes, so the shortest are made only once."""
    give_way()
    return _shared_decimal(text) if len(text) < 6 else Decimal(text)


def _decoder() -> Any:
    """The standard one, because orjson cannot see a repeated key."""
    return json.JSONDecoder(
        object_pairs_hook=_object,
        parse_float=_decimal,
        parse_constant=lambda word: _malformed(f"{word} is not a number"),
    )


_DECODER = _decoder()


def decode(data: bytes) -> object:
    """Read UTF-8, or UTF-16 as Windows editors save it, with or without a byte-order mark."""
    too_deep = f"it nests more than {DEEPEST_NESTING} levels deep"
    if data.startswith(GZIP):
        _malformed("it is compressed with gzip, so unpack it first")
    try:
        text = data.decode(json.detect_encoding(data))
        containers = text.count("[") + text.count("{")
        is_dense = containers > dense.MANY and len(data) <= LARGEST_BODY
        value = dense.decode(_decoder(), text) if is_dense else _DECODER.decode(text)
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
    if not (containers <= DEEPEST_NESTING or _looks_shallow(text)) and _is_too_deep(value):
        _malformed(too_deep)
    if "\\u" in text and any(escape[1] for escape in _HALF_A_PAIR.finditer(text)):
        _malformed("a \\u escape is only half of a surrogate pair")
    return value


_CONTAINERS = frozenset([list, tuple, dict, *dense.OBJECTS])
_CONTENT = bytes(set(range(256)) - set(b'[]{}"\\'))


def _looks_shallow(text: str) -> bool:
    """Quicker than a walk. A string with a bracket or an escape in it never cancels out."""
    if len(text) > 2**16:
        return False
    brackets = text.encode().translate(None, _CONTENT).replace(b'""', b"")
    for _ in range(DEEPEST_NESTING // 2):
        brackets = brackets.replace(b"[]", b"").replace(b"{}", b"")
    return not brackets


def _is_too_deep(value: object) -> bool:
    level: list[Any] = [value] if isinstance(value, dict | list) else []
    for _ in range(DEEPEST_NESTING):
        give_way()
        level = [
            inner
            for outer in level
            for inner in (outer if type(outer) in (list, tuple) else outer.values())
            if type(inner) in _CONTAINERS
        ]
        if not level:
            return False
    return True


def encode(answer: object, language: str = ENGLISH) -> bytes:
    """Answers are dataclasses whose fields are the wire's."""
    return b"".join(encode_in_pieces(answer, language))


def encode_in_pieces(answer: object, language: str = ENGLISH) -> Iterator[bytes]:
    """What is lazy in the answer is made and encoded an item at a time."""
    if orjson is None:
        yield encode_plainly(answer if language == ENGLISH else translated(answer, language))
        return
    options = 0 if language == ENGLISH else orjson.OPT_PASSTHROUGH_SUBCLASS
    left_out: list[Lazy[object]] = []

    def stand_in(value: object) -> object:
        if type(value) is Lazy:
            left_out.append(value)
            return orjson.Fragment(b"[" + _GAP + b"]")
        give_way()
        return translated(value, language)  # Phrase by phrase spares a copy of the answer.

    def pieces(items: Iterable[object]) -> Iterator[bytes]:
        comma = b""
        for item in items:
            give_way()
            try:
                data = comma + orjson.dumps(item, stand_in, options)
            except TypeError as error:  # orjson wraps whatever `stand_in` raises.
                raise error.__cause__ or error from None
            if left_out:
                lists, left_out[:] = left_out[:], []
                *befores, data = data.split(_GAP)
                for before, inner in zip(befores, lists, strict=True):
                    yield before
                    yield from pieces(inner)
            yield data
            comma = b","

    yield from pieces([answer])


def encode_plainly(answer: object) -> bytes:
    """The bytes that orjson gives, without it."""
    return json.dumps(answer, default=_plain, ensure_ascii=False, separators=(",", ":")).encode()


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Lazy):
        return list(iter(value))
    names = getattr(value, "__dict__", None) or [field.name for field in fields(value)]
    return {name: getattr(value, name) for name in names if not name.startswith("_")}
