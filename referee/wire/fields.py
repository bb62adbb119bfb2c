"""The marshmallow fields and schemas that requests are loaded with.

They are strict: "5" is never taken for 5, and a list's length is checked before its items.

For speed, each has a `read` method that loads a value in one pass and stops at the first fault.
Only then does marshmallow's own, slower validation run, to collect all the faults.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields

from referee.engine.faults import MAX_FAULTS, Fault, Refusal, pointer
from referee.engine.state import MAX_NAME_LENGTH, NAME_PATTERN
from referee.text.phrases import either

# Well above the largest table, so that one player too many is explained by the rules of the game
# instead of by the schema.
MAX_NAMES = 32


class Invalid(Refusal):
    """Raised for input of the wrong form, as opposed to input that breaks a rule of the game."""


class Strict(fields.Field[Any]):
    """The base of all request fields. A field that is not required may also be null.

    `doc` and `keywords` go into the field's published JSON Schema. `null` lets a required field be
    null too.
    """

    read: Callable[[Any], Any]

    def __init__(
        self,
        *args: Any,
        doc: str = "",
        required: bool = False,
        null: bool = False,
        keywords: Mapping[str, object] | None = None,
    ) -> None:
        super().__init__(
            *args,
            required=required,
            allow_none=null or not required,
            metadata={**({"description": doc} if doc else {}), **(keywords or {})},
            error_messages={"required": "This field is required.", "null": "Must not be null."},
        )

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return self.read(value)
        except ValidationError as first:
            raise ValidationError(self.messages(value) or first.messages) from None

    def read_each(self, values: Any) -> tuple[Any, ...]:
        """Load a list of values. Subclasses override this where they can do it faster."""
        return tuple(map(self.read, values))

    def messages(self, value: Any) -> dict[Any, Any]:
        """Collect the faults inside a list or object that `read` refused, by index or key."""
        return {}


def _kind(value: object) -> str:
    """Describe a wrong value for an error message, such as "the text 'five'" or "a list"."""
    if value is None or isinstance(value, bool):
        return str(value).lower().replace("none", "null")
    if isinstance(value, str):
        return f"the text {value[:MAX_NAME_LENGTH]!r}"
    if isinstance(value, int | float | Decimal):
        return f"{Decimal(value):.18g}"
    if _is_list(value):
        return "a list"
    return "an object" if isinstance(value, Mapping) else f"a {type(value).__name__}"


def _is_list(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


class Integer(Strict, fields.Integer):
    """A whole number from `low` to `high`. As in JSON Schema, 5.0 counts as one."""

    def __init__(self, low: int, high: int, **options: Any) -> None:
        super().__init__(keywords={"minimum": low, "maximum": high}, **options)
        self.low, self.high = low, high

    def read(self, value: Any) -> int:
        if type(value) is int and self.low <= value <= self.high:
            return value
        number = isinstance(value, int | float | Decimal) and not isinstance(value, bool)
        if number and value == value and self.low <= value <= self.high and value == int(value):
            return int(value)
        expected = f"a whole number from {self.low} to {self.high}"
        expected = str(self.low) if self.low == self.high else expected
        raise ValidationError(f"Must be {expected}, not {_kind(value)}.")

    def read_each(self, values: Any) -> tuple[int, ...]:
        """Load a list without a call for each item, since most of a request is lists of cards."""
        low, high = self.low, self.high
        for value in values:
            if type(value) is not int or not low <= value <= high:
                return tuple(map(self.read, values))
        return tuple(values)


class Boolean(Strict, fields.Boolean):
    def read(self, value: Any) -> bool:
        if isinstance(value, bool):
            return value
        raise ValidationError(f"Must be true or false, not {_kind(value)}.")


class OneOf(Strict, fields.String):
    """One of a fixed set of words."""

    def __init__(self, words: Iterable[str], **options: Any) -> None:
        self.words = tuple(words)
        super().__init__(**options)
        self.metadata = {**self.metadata, "enum": [*self.words, *[None] * self.allow_none]}

    def read(self, value: Any) -> str:
        if isinstance(value, str) and value in self.words:
            return value
        raise ValidationError(f"Must be {either(self.words)}, not {_kind(value)}.")


class Name(Strict, fields.String):
    """A player's name."""

    KEYWORDS: ClassVar = {"minLength": 1, "maxLength": MAX_NAME_LENGTH, "pattern": NAME_PATTERN}
    # Half a surrogate pair cannot come from JSON, but can from Python or a command line.
    _PATTERN = re.compile(f"(?!.*[\ud800-\udfff]){NAME_PATTERN}")

    def __init__(self, **options: Any) -> None:
        super().__init__(keywords=self.KEYWORDS, **options)

    def read(self, value: Any) -> str:
        fits = isinstance(value, str) and 0 < len(value) <= MAX_NAME_LENGTH
        if fits and (value.isprintable() or self._PATTERN.fullmatch(value)):
            return str(value)
        expected = f"a name of 1 to {MAX_NAME_LENGTH} characters without control characters"
        raise ValidationError(f"Must be {expected}, not {_kind(value)}.")


class Meta(Strict, fields.Dict):
    """Any JSON object. Only its `title` is loaded, since nothing else in it is used."""

    def read(self, value: Any) -> Mapping[str, object]:
        if not isinstance(value, Mapping):
            raise ValidationError(f"Must be an object, not {_kind(value)}.")
        return {"title": title} if isinstance(title := value.get("title"), str) else {}


class ListOf(Strict, fields.List[Any]):
    """A list of `least` to `most` items, loaded as a tuple."""

    def __init__(
        self, item: Strict, most: int, least: int = 0, unique: bool = False, **options: Any
    ) -> None:
        keywords = {"minItems": least, "maxItems": most, "uniqueItems": unique}
        super().__init__(item, keywords={k: v for k, v in keywords.items() if v}, **options)
        self.item, self.least, self.most, self.unique = item, least, most, unique

    def read(self, value: Any) -> tuple[Any, ...]:
        if type(value) not in (list, tuple) and not _is_list(value):
            raise ValidationError(f"Must be a list, not {_kind(value)}.")
        if not self.least <= len(value) <= self.most:
            size = self.most if self.least == self.most else f"{self.least} to {self.most}"
            raise ValidationError(f"Must have {size} entries, not {len(value)}.")
        if not value:
            return ()
        items = self.item.read_each(value)
        if self.unique and len(set(items)) < len(items):
            raise ValidationError("Must not name anything twice.")
        return items

    def read_each(self, values: Any) -> tuple[Any, ...]:
        """Load a list of lists, such as the rows, with as few calls as possible."""
        least, most = self.least, self.most
        for value in values:
            if self.unique or type(value) not in (list, tuple) or not least <= len(value) <= most:
                return tuple(map(self.read, values))
        read_each = self.item.read_each
        return tuple([read_each(value) if value else () for value in values])

    def messages(self, value: Any) -> dict[Any, Any]:
        if not _is_list(value) or not self.least <= len(value) <= self.most:
            return {}
        return _collect((index, self.item, item) for index, item in enumerate(value))


class ByName(Strict, fields.Dict):
    """An object whose keys are players' names."""

    _KEY = Name(required=True)

    def __init__(self, item: Strict, **options: Any) -> None:
        super().__init__(None, item, keywords={"maxProperties": MAX_NAMES}, **options)
        self.item = item

    def read(self, value: Any) -> dict[str, Any]:
        if type(value) is not dict and not isinstance(value, Mapping):
            raise ValidationError(f"Must be an object with players' names, not {_kind(value)}.")
        if len(value) > MAX_NAMES:
            raise ValidationError(f"Must have at most {MAX_NAMES} names, not {len(value)}.")
        name, read, null = self._KEY.read, self.item.read, self.item.allow_none
        return {name(k): None if null and v is None else read(v) for k, v in value.items()}

    def messages(self, value: Any) -> dict[Any, Any]:
        if not isinstance(value, Mapping) or len(value) > MAX_NAMES:
            return {}
        names = _collect((key, self._KEY, key) for key in value)
        return {**_collect((key, self.item, item) for key, item in value.items()), **names}


def _collect(entries: Iterable[tuple[object, Strict, object]]) -> dict[Any, Any]:
    """Validate each (key, field, value), and return the messages by key, up to MAX_FAULTS."""
    messages, found = {}, 0
    for key, field, value in entries:
        try:
            field.deserialize(value)
        except ValidationError as error:
            messages[key] = error.messages
            found += sum(1 for _ in _faults(error.messages))
            if found >= MAX_FAULTS:
                break
    return messages


def _faults(messages: Any, *path: str | int) -> Iterator[Fault]:
    """Flatten marshmallow's nested messages into faults with pointers."""
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _faults(inner, *path, key)
    else:
        for message in messages:
            yield Fault("invalid_field", pointer(*path), message)


class Shape(Schema):
    """The schema of a JSON object, which is loaded as an instance of `model`.

    It also accepts an instance of `model`, so that a Python caller's arguments get the same checks.
    """

    model: ClassVar[type[Any]] = dict
    # Set this where the same few values come again and again, as plays do. The instances are then
    # cached, because frozen dataclasses are slow to make.
    recurs: ClassVar = False

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._readers = {n: f.read for n, f in self.fields.items() if isinstance(f, Strict)}
        if len(self._readers) < len(self.fields) or any(self._hooks.values()):
            raise TypeError(
                f"{type(self).__name__} has a stock field or a hook, which `read` skips."
            )
        self._required = {name for name, field in self.fields.items() if field.required}
        self._make: Callable[..., Any] = lru_cache(1024)(self.model) if self.recurs else self.model

    def parse(self, data: object) -> Any:
        """Load data as the model. Raises Invalid with every fault that it has."""
        try:
            return self.read(data)
        except ValidationError as first:
            raise Invalid(*_faults(self.messages(data) or first.messages)) from None

    def read(self, data: Any) -> Any:
        """Load data as the model. Raises ValidationError at the first fault."""
        if type(data) is not dict:
            data = self._mapping(data)
        readers, values = self._readers, {}
        for key, value in data.items():
            if key not in readers:
                raise ValidationError("Has an unknown field.")
            if value is not None:
                values[key] = readers[key](value)
        if not values.keys() >= self._required:
            raise ValidationError("Lacks a required field.")
        return self._make(**values)

    def messages(self, data: Any) -> dict[Any, Any]:
        """Collect every fault in data that `read` refused, by field name."""
        if not isinstance(data, Mapping | self.model):
            return {}
        data = self._mapping(data)
        unknown = islice((key for key in data if key not in self.fields), MAX_FAULTS)
        known = {name: data[name] for name in self.fields if name in data}
        return {**{key: [self._unknown(key)] for key in unknown}, **self.validate(known)}

    def _mapping(self, data: Any) -> Mapping[str, Any]:
        if isinstance(data, self.model) and self.model is not dict:
            given: dict[str, Any] = vars(data)
            return given
        if isinstance(data, Mapping):
            return data
        raise ValidationError(f"Must be an object, not {_kind(data)}.")

    def _unknown(self, key: object) -> str:
        if similar := get_close_matches(str(key)[:MAX_NAME_LENGTH].lower(), self.fields, n=1):
            return f"Unknown field; the nearest known one is `{similar[0]}`."
        known = ", ".join(f"`{name}`" for name in self.fields)
        return f"Unknown field; the known ones are {known}."


class Object(Strict, fields.Nested):
    """A field that holds a nested object of that shape."""

    def __init__(self, shape: type[Shape], **options: Any) -> None:
        super().__init__(shape, **options)
        self.shape = shape()
        self.read = self.shape.read

    def messages(self, value: Any) -> dict[Any, Any]:
        return self.shape.messages(value)
