"""Reads hand records from a file of any size: one a line or in a JSON array, fenced or not."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from bot.app.textfile import read_chunks
from bot.games.contract import Json
from bot.games.verify import Flaw
from bot.locales.refusal import Refused
from bot.locales.text import Text

LONGEST_RECORD = 1_000_000  # characters; a real one has a few thousand

# White space, and Markdown's fences with the name of their language.
_PADDING = re.compile(r"(?:\s+|(?:`+|~{3,})[A-Za-z]*)*")


class RecordFile:
    """Iterating raises `Refused` at anything but a record. `line` is where the latest one began."""

    def __init__(self, path: Path) -> None:
        self.line = 1
        self._chunks = read_chunks(path)
        self._text = ""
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
        while True:
            self._read_ahead()
            padding = _PADDING.match(self._text, self._at)
            if not padding or not padding[0]:
                return self._text[self._at : self._at + 1]
            self._move_to(padding.end())

    def _record(self) -> tuple[Json, int]:
        limit = self._at + LONGEST_RECORD
        try:
            record, end = self._decoder.raw_decode(self._text, self._at)
        except (ValueError, RecursionError):
            endless = len(self._text) > limit and self._text.find("\n", self._at, limit) < 0
            record, end = None, len(self._text) if endless else self._at
        if end > limit:
            raise _damaged("verify-too-long", most=LONGEST_RECORD)
        if not isinstance(record, dict):
            raise _damaged("verify-not-json")
        return record, end

    def _read_ahead(self) -> None:
        while len(self._text) - self._at <= LONGEST_RECORD:
            if (chunk := next(self._chunks, None)) is None:
                return
            self._text, self._at = self._text[self._at :] + chunk, 0

    def _move_to(self, position: int) -> None:
        self.line += self._text.count("\n", self._at, position)
        self._at = position


def _damaged(key: str, **args: int) -> Refused:
    return Refused(Flaw.RECORD_DAMAGED, cause=Text(key, **args))


def _number(text: str) -> float:
    """Data tools write 1 back as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    """A field given twice could show one card to a person and another to this check."""
    if len(fields := dict(pairs)) < len(pairs):
        raise _damaged("verify-field-twice")
    return fields
