"""A sentence not yet put into any language."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Who:
    """Stands for the name of whoever is in a seat."""

    seat: int


@dataclass(frozen=True, slots=True)
class Typed:
    """Something that a user wrote, such as a nickname. It is escaped wherever it is said."""

    words: str


@dataclass(frozen=True, slots=True)
class Signed:
    """A gain or a loss, always shown with its sign."""

    amount: int


@dataclass(frozen=True, slots=True)
class Dated:
    """A date, in the pattern that the catalogue has under a key."""

    day: Any  # the rules use this module, and may not import datetime
    pattern_key: str


@dataclass(frozen=True, slots=True)
class Fan:
    """Cards shown with their suits' emoji. They must open a line, so that they never wrap."""

    cards: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class InType:
    """Cards with Unicode's signs: a custom emoji cannot go in a label, or be set in bold."""

    cards: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class The:
    """A card, or several, as a sentence names them: "the ace of coins", "la sota de oros"."""

    cards: Any


@dataclass(frozen=True, slots=True)
class Sum:
    """What a gain or a loss is made of, each part with its name: "pot +15, ante −5"."""

    parts: tuple[tuple["Text", int], ...]


@dataclass(frozen=True, slots=True, init=False)
class Text:
    """A catalogue key and its arguments.

    An argument is a number, a string, a `Card`, a `Suit`, a `Who`, a `Typed`, a `Signed`,
    a `Dated`, a `Fan`, an `InType`, a `The`, a `Sum`, another `Text`, or a tuple of those. Cards
    are listed plainly; other tuples become "a, b and c".
    """

    key: str
    args: tuple[tuple[str, object], ...]

    def __init__(self, key: str, /, **args: object) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "args", tuple(args.items()))
