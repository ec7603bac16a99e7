"""A step changes a `Draft` or raises `Refused`. Its name is stored in the table's log."""

from collections.abc import Callable
from typing import TypeVar

S = TypeVar("S", bound=Callable[..., None])


def step(name: str) -> Callable[[S], S]:
    """The name is stored data: the function may be renamed, and this may not."""

    def named(function: S) -> S:
        function.__dict__["step_name"] = name
        return function

    return named


def name_of(function: Callable[..., None]) -> str:
    return str(getattr(function, "step_name", function.__name__))
