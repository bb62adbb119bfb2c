"""Generates openapi.yaml from the table of operations: `make openapi`."""

import json
import sys
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin, OpenAPIConverter  # type: ignore[attr-defined]
from marshmallow import Schema, fields

from referee.text.languages import LANGUAGES
from referee.wire import codec, language
from referee.wire.examples import CSV_SHEET
from referee.wire.exchange import PROBLEM_JSON
from referee.wire.fields import ByName, Name
from referee.wire.operations import OPERATIONS
from referee.wire.operations.operation import ANYTHING, CSV, FORM, JSON, File, Operation
from referee.wire.problems import ERRORS
from referee.wire.schemas.answers import ProblemSchema
from referee.wire.schemas.describing import Answer

Json = dict[str, Any]

_DESCRIPTION = (
    "A stateless rules referee for the card game 6 nimmt! It never mends its input, says when it "
    "is unsure, and always says why."
    " Rows, turns, rounds and places count from 1. Null for an optional field "
    "is the same as leaving it out. Answers may gain fields and codes; none is renamed or removed."
)
_TAGS = {
    "play": "Dealing and playing the number game, with any variants.",
    "check": "Checking a physical game. A fault in the game is a finding in a 200, not an error.",
    "junior": "6 nimmt! Junior, the game with animals.",
    "reference": "What the referee knows.",
}
_LANGUAGE = {
    "name": "lang",
    "description": (
        f"The language of what players read: {', '.join(LANGUAGES)}, with or without a region. "
        "auto follows Accept-Language. Default en."
    ),
    "schema": {"type": "string", "pattern": language.PATTERN},
}
_HEADERS = {
    "Content-Language": "The language of the sentences. Errors other than a 409 are in English.",
    "Referee-Verdict": "With a CSV answer: the verdict.",
    "Retry-After": "The seconds to wait.",
}


class _Converter(OpenAPIConverter):
    """Adjusts what apispec writes for our fields and schemas."""

    def field2property(self, field: fields.Field[Any]) -> Json:
        described = super().field2property(field)
        if isinstance(field, ByName):
            described["propertyNames"] = dict(Name.KEYWORDS)
        return described

    def schema2jsonschema(self, schema: Schema) -> Json:
        described = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        if isinstance(schema, Answer):
            # An object accepts new fields even without this keyword. If it stayed, generated types
            # would accept any misspelt field.
            del described["additionalProperties"]
        return {"description": schema.__doc__, **described}


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


def document() -> Json:
    plugin = _Plugin()
    spec = APISpec(
        title="referee",
        version="1",
        openapi_version="3.1.0",
        plugins=[plugin],
        info={"description": _DESCRIPTION},
        tags=[{"name": name, "description": text} for name, text in _TAGS.items()],
    )
    for status, error in ERRORS.items():
        if status != 404:  # No operation's path is ever missing.
            description = f"{error.when} Known codes: {', '.join(error.codes)}."
            content = {PROBLEM_JSON: {"schema": ProblemSchema}}
            headers = _headers("Content-Language", *["Retry-After"] * (status == 503))
            spec.components.response(
                _name(status), {"description": description, "headers": headers, "content": content}
            )
    for name, description in _HEADERS.items():
        spec.components.header(name, {"description": description, "schema": {"type": "string"}})
    spec.components.parameter("Language", "query", _LANGUAGE)
    for operation in OPERATIONS:
        described = _operation(operation)
        query = _parameters(plugin, operation.query) if operation.query else []
        described["parameters"] = [*query, "Language"]
        spec.path(operation.path, operations={operation.method.lower(): described})
    return _plain(spec.to_dict())


def _plain(value: object) -> Json:
    """Copy a value as plain dicts and lists, which YAML writes without anchors or tags."""
    plain: Json = json.loads(codec.encode(value))
    return plain


def _name(status: int) -> str:
    return ERRORS[status].title.replace(" ", "")


def _operation(operation: Operation) -> Json:
    statuses = [405, 422, 500, *[409] * operation.refuses]
    answer: Json = {JSON: {"schema": operation.answer}}
    described: Json = {
        "operationId": operation.id,
        "tags": [operation.tag],
        "summary": operation.summary,
        "description": operation.description,
    }
    if operation.method == "POST":
        statuses += [400, 408, 413, 415, 503]
        described["requestBody"] = _request_body(operation)
        answer[JSON]["examples"] = {
            name: {"value": _plain(operation(File(body.encode()) if type(body) is str else body))}
            for name, body in operation.examples.items()
        }
    headers = _headers("Content-Language")
    if operation.as_csv:
        answer[CSV] = {"schema": {"type": "string"}}
        headers |= _headers("Referee-Verdict")
    success = {"description": operation.answer.__doc__, "headers": headers, "content": answer}
    errors = {str(status): _name(status) for status in sorted(set(statuses))}
    return {**described, "responses": {"200": success, **errors}}


def _request_body(operation: Operation) -> Json:
    examples = {name: {"value": body} for name, body in operation.examples.items()}
    description = f"At most {operation.max_body_bytes >> 20} MiB."
    binary = {"type": "string", "format": "binary"}
    content: Json = {}
    if JSON in operation.reads:
        content[JSON] = {"schema": operation.body, "examples": examples}
    if CSV in operation.reads:
        content[CSV] = {"schema": {"type": "string"}, "example": CSV_SHEET}
    if ANYTHING in operation.reads:
        # Generated clients need one type to send, and do nothing with a wildcard.
        description += " Any content type will do: what the file is, is told from its contents."
        content["application/octet-stream"] = {"schema": binary, "examples": examples}
    if FORM in operation.reads:
        description += " A form holds exactly one file, under any name."
        form = {"type": "object", "properties": {"file": dict(binary)}, "required": ["file"]}
        content[FORM] = {"schema": form}
    return {"description": description, "required": True, "content": content}


def _headers(*names: str) -> Json:
    return {name: {"$ref": f"#/components/headers/{name}"} for name in names}


def _parameters(plugin: MarshmallowPlugin, query: Schema) -> list[Json]:
    """Describe a query's parameters. Unlike a body's fields, they cannot be null."""
    assert plugin.converter
    parameters: list[Json] = plugin.converter.schema2parameters(query, location="query")
    for parameter in parameters:
        schema = parameter["schema"]
        schema["type"] = schema["type"][0]
        if schema["type"] == "array":
            parameter["description"] += " Repeat the parameter, or put commas between the values."
            parameter["allowEmptyValue"] = True
        if "enum" in schema:
            schema["enum"] = [word for word in schema["enum"] if word is not None]
    return parameters


def as_yaml() -> bytes:
    text = yaml.safe_dump(document(), sort_keys=False, width=100, default_flow_style=None)
    return f"# Generated by `make openapi`; edit referee/wire instead.\n{text}".encode()


if __name__ == "__main__":
    sys.stdout.buffer.write(as_yaml())
