"""Reads a .env file. A line may hold a secret, so no message here ever quotes a value."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream

from bot.app.textfile import read_text


@dataclass(frozen=True, slots=True)
class Line:
    """`value` is None where the line is not `NAME=value`; `name` is then all of it."""

    number: int
    name: str = field(repr=False)
    value: str | None = field(repr=False)


def read_lines(path: Path) -> Iterator[Line]:
    """Every line but blanks and comments, with names in capitals and nothing interpolated."""
    text = re.sub(r"(?m)^[ \t]*;", "#", read_text(path))  # systemd's other kind of comment
    for binding in parse_stream(io.StringIO(text)):
        source, first = binding.original
        # A binding starts with the blank lines before it.
        number = first + source.count("\n", 0, len(source) - len(source.lstrip()))
        if binding.key is not None and binding.value is not None:
            yield Line(number, binding.key.upper(), binding.value)
        elif binding.error or binding.key is not None:
            yield Line(number, source.upper(), None)
