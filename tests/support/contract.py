"""Holding values against the committed OpenAPI document, with an independent validator."""

from functools import cache

import yaml
from jsonschema import Draft202012Validator

from tests.support.servers import ROOT

SPEC = yaml.safe_load((ROOT / "openapi.yaml").read_bytes())


@cache
def validator(component):
    schema = {"$ref": f"#/components/schemas/{component}", "components": SPEC["components"]}
    return Draft202012Validator(schema)
