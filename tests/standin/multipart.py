"""multipart/form-data, as RFC 2046 and RFC 7578 have it. Nothing is copied but the headers."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from .errors import require

PARAMETER = re.compile(r';\s*([^\s=;]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s;]*))')
DISPOSITION = re.compile(rb"\r\ncontent-disposition:([^\r]*(?:\r\n[ \t][^\r]*)*)", re.IGNORECASE)
ESCAPE = re.compile(r"\\(.)")


class Field(NamedTuple):
    name: str
    filename: str | None
    content: memoryview


def fields(raw: bytes, content_type: str) -> Iterator[Field]:
    boundary = _parameters(content_type).get("boundary")
    require(boundary, "the Content-Type names no boundary")
    delimiter, view = f"\r\n--{boundary}".encode(), memoryview(raw)
    # The first may open the body, with no line before it.
    at = -2 if raw.startswith(delimiter[2:]) else raw.find(delimiter)
    require(at != -1, "the boundary is not in the body")
    while not raw.startswith(b"--", start := at + len(delimiter)):
        at = raw.find(delimiter, start)
        require(at != -1, "the closing boundary is missing")
        # An empty field's blank line may be the delimiter's own.
        blank = raw.find(b"\r\n\r\n", start, at + 2)
        disposition = blank != -1 and DISPOSITION.search(raw, start, blank)
        named = _parameters(disposition[1].decode()) if disposition else {}
        require("name" in named, "a form field has no name")
        encoded = named.get("filename*")
        filename = unquote(encoded.split("'", 2)[-1]) if encoded else named.get("filename")
        yield Field(named["name"], filename, view[blank + 4 : at])


def _parameters(header: str) -> dict[str, str]:
    return {
        name.lower(): ESCAPE.sub(r"\1", quoted) if "\\" in quoted else quoted or bare
        for name, quoted, bare in PARAMETER.findall(header)
    }
