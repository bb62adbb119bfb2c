"""Fields for the schemas of answers. They only describe, so tests check real answers with them."""

from typing import Any

from marshmallow import INCLUDE, Schema, fields

Field = fields.Field[Any]


def _always(kind: type[Field], *args: Any, doc: str = "", null: bool = False) -> Field:
    metadata = {"description": doc} if doc else {}
    return kind(*args, required=True, allow_none=null, metadata=metadata)


def text(doc: str = "", null: bool = False) -> Field:
    return _always(fields.String, doc=doc, null=null)


def word(known: str, doc: str = "", null: bool = False) -> Field:
    """Describe a word to branch on, such as a code. `known` lists its values, with spaces.

    It is not an `enum`, because a later release may add values.
    """
    words = known.split()
    field = text(f"{doc} Known: {', '.join(words)}.".strip(), null)
    field.metadata = {**field.metadata, "x-extensible-enum": words}
    return field


def integer(doc: str = "", null: bool = False) -> Field:
    return _always(fields.Integer, doc=doc, null=null)


def number(doc: str, null: bool = False) -> Field:
    return _always(fields.Float, doc=doc, null=null)


def flag(doc: str = "", null: bool = False) -> Field:
    return _always(fields.Boolean, doc=doc, null=null)


def anything(doc: str) -> Field:
    return _always(fields.Raw, doc=doc, null=True)


def sometimes(field: Field) -> Field:
    """Mark a field as one that not every answer has."""
    field.required = False
    return field


def one(schema: type[Schema], doc: str = "", null: bool = False) -> Field:
    return _always(fields.Nested, schema, doc=doc, null=null)


def many(item: Field, doc: str = "", null: bool = False) -> Field:
    return _always(fields.List, item, doc=doc, null=null)


def by_name(item: Field, doc: str = "", null: bool = False) -> Field:
    return _always(fields.Dict, None, item, doc=doc, null=null)


class Answer(Schema):
    class Meta:
        unknown = INCLUDE  # Later releases may add fields.
