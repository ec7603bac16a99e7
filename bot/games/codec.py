"""Frozen dataclasses to and from JSON. Field names are the stored format: never rename one."""

from typing import Any, TypeVar

import msgspec

from bot.games.cards import Card

T = TypeVar("T")


def _write_card(value: object) -> str:
    if isinstance(value, Card):
        return str(value)
    raise NotImplementedError(type(value))


def _read_card(kind: type, value: Any) -> Card:
    if kind is Card:
        return Card(value)
    raise NotImplementedError(kind)


def to_json(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=_write_card).decode()


def from_json(text: str, kind: type[T]) -> T:
    return msgspec.json.decode(text, type=kind, dec_hook=_read_card)


def from_plain(value: object, kind: type[T]) -> T:
    """The same, from JSON that is already parsed."""
    return msgspec.convert(value, kind, dec_hook=_read_card)
