"""Request bodies checked against Discord's OpenAPI schema, if DISCORD_OPENAPI names it."""

import json
import os
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match

from .errors import require

SCHEMA_PATH = os.environ.get("DISCORD_OPENAPI")

needs_schema = pytest.mark.skipif(
    not SCHEMA_PATH, reason="set DISCORD_OPENAPI to Discord's openapi.json to check request bodies"
)


@cache
def _document():
    document = json.loads(Path(SCHEMA_PATH).read_bytes())
    # Discord takes ids as numbers too, and discord.py sends some that way.
    document["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return document


def _may_have_type(branch, kind):
    name = branch.get("$ref", "").rpartition("/")[2]
    schema = _document()["components"]["schemas"].get(name, branch)
    return kind in schema.get("properties", {}).get("type", {}).get("enum", [kind])


def _by_type(keyword):
    """Try only a union's branches for the object's `type`: the same verdict, much sooner."""

    def check(validator, branches, instance, schema):
        if isinstance(instance, dict) and "type" in instance:
            fitting = [branch for branch in branches if _may_have_type(branch, instance["type"])]
            branches = fitting or branches
        return Draft202012Validator.VALIDATORS[keyword](validator, branches, instance, schema)

    return check


Validator = validators.extend(
    Draft202012Validator, {key: _by_type(key) for key in ("anyOf", "oneOf")}
)


@cache
def _validator(method, template):
    operation = _document()["paths"][template][method.lower()]
    if "requestBody" not in operation:
        return None
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    return Validator(schema | {"components": _document()["components"]})


def check_body(route, body):
    validator = _validator(route.method, route.template)
    if validator and (error := best_match(validator.iter_errors(body))):
        require(False, f"the schema refuses {error.json_path}: {error.message[:300]}")
