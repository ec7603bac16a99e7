"""A sentence not yet put into any language."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Who:
    """Stands for the name of whoever is in a seat."""

    seat: int


@dataclass(frozen=True, slots=True)
class Signed:
    """A gain or a loss, always shown with its sign."""

    amount: int


@dataclass(frozen=True, slots=True, init=False)
class Text:
    """A catalogue key and its arguments.

    An argument is a number, a string, a `Card`, a `Suit`, a `Who`, a `Signed`, another `Text`,
    or a tuple of those. Tuples of cards are set side by side; others become "a, b and c".
    """

    key: str
    args: tuple[tuple[str, object], ...]

    def __init__(self, key: str, /, **args: object) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "args", tuple(args.items()))
