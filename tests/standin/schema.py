"""Request bodies checked against Discord's OpenAPI schema, if DISCORD_OPENAPI names it."""

import json
import os
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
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


@cache
def _validator(method, template):
    operation = _document()["paths"][template][method.lower()]
    if "requestBody" not in operation:
        return None
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator(schema | {"components": _document()["components"]})


def check_body(route, body):
    validator = _validator(route.method, route.template)
    if validator and (error := best_match(validator.iter_errors(body))):
        require(False, f"the schema refuses {error.json_path}: {error.message[:300]}")
