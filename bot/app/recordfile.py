"""Reads hand records from a file: one a line or in a JSON array, fenced or not."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bot.app.textfile import read_text
from bot.games.contract import Json
from bot.games.verify import Flaw
from bot.locales.refusal import Refused
from bot.locales.text import Text

# White space, and Markdown's fences with the name of their language.
_PADDING = re.compile(r"(?:\s+|(?:`+|~{3,})[A-Za-z]*)*")


class RecordFile:
    """Yields records, and raises `Refused` at anything else. `line` is the line being read."""

    def __init__(self, path: Path) -> None:
        self.line = 1
        self._text = read_text(path)
        self._at = 0
        self._decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_float=_number)

    def __iter__(self) -> Iterator[Json]:
        in_array = False
        while sign := self._next_sign():
            if sign in (",]" if in_array else "["):
                in_array = sign != "]"
                self._move_to(self._at + 1)
            else:
                record, end = self._record()
                yield record
                self._move_to(end)
        if in_array:
            raise _damaged("verify-cut-short")

    def _next_sign(self) -> str:
        if padding := _PADDING.match(self._text, self._at):
            self._move_to(padding.end())
        return self._text[self._at : self._at + 1]

    def _record(self) -> tuple[Json, int]:
        with suppress(ValueError, RecursionError):
            record, end = self._decoder.raw_decode(self._text, self._at)
            if isinstance(record, dict):
                return record, end
        raise _damaged("verify-not-json")

    def _move_to(self, position: int) -> None:
        self.line += self._text.count("\n", self._at, position)
        self._at = position


def _damaged(key: str) -> Refused:
    return Refused(Flaw.RECORD_DAMAGED, cause=Text(key))


def _number(text: str) -> float:
    """Data tools write 1 back as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    """A field given twice could show one card to a person and another to this check."""
    if len(fields := dict(pairs)) < len(pairs):
        raise _damaged("verify-field-twice")
    return fields
