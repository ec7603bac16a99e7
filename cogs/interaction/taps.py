"""Buttons, menus and modals, routed by their id alone so that they outlive the process."""

import functools
import inspect
import re
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, TypeVar, cast

from bot.games.cards import Cards, parse_cards
from bot.games.moves import Move
from bot.locales.refusal import Refused
from cogs.interaction.context import Context
from cogs.interaction.refusals import InteractionRefusal

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


def tap(name: str) -> Callable[[H], H]:
    """Make a cog's method `(self, ctx, ...)` the answer to `tap_id(name, ...)`.

    An argument annotated `int`, `bool` or `Cards` is converted from the id's text. An id that does
    not fit is refused. Posted buttons live for ever, so a name and its arguments never change.
    """

    def decorate(method: H) -> H:
        signature = inspect.signature(method, eval_str=True)
        parameters = list(signature.parameters.values())[2:]
        converters = {p.name: _converter(p) for p in parameters}

        @functools.wraps(method)
        async def converting(*args: Any, **kwargs: Any) -> None:
            try:
                call = signature.bind(*args, **kwargs)
            except TypeError:
                raise Refused(InteractionRefusal.OLD_BUTTON) from None
            for argument, value in call.arguments.items():
                if argument in converters and isinstance(value, str):
                    call.arguments[argument] = converters[argument](value)
            await method(*call.args, **call.kwargs)

        converting.__dict__["answers_tap"] = name
        return cast(H, converting)

    return decorate


def parse_int(argument: str) -> int:
    """A whole number that a database can hold."""
    if not re.fullmatch(r"-?[0-9]{1,19}", argument) or abs(int(argument)) >= 2**63:
        raise Refused(InteractionRefusal.OLD_BUTTON)
    return int(argument)


def parse_move(*arguments: str) -> Move:
    """The end of an id, as `move_args` wrote it."""
    if len(arguments) != 3:
        raise Refused(InteractionRefusal.OLD_BUTTON)
    return Move(arguments[0], _cards(arguments[1]), parse_int(arguments[2]))


def _cards(argument: str) -> Cards:
    try:
        return parse_cards(argument)
    except ValueError:
        raise Refused(InteractionRefusal.OLD_BUTTON) from None


def _flag(argument: str) -> bool:
    if argument not in ("0", "1"):
        raise Refused(InteractionRefusal.OLD_BUTTON)
    return argument == "1"


_CONVERTERS: dict[object, Callable[[str], object]] = {
    inspect.Parameter.empty: str,
    str: str,
    int: parse_int,
    bool: _flag,
    Cards: _cards,
}


def _converter(parameter: inspect.Parameter) -> Callable[[str], object]:
    if parameter.annotation not in _CONVERTERS:
        raise TypeError(f"a tap's argument is a str, an int, a bool or Cards, unlike `{parameter}`")
    return _CONVERTERS[parameter.annotation]


class Taps:
    """The handlers of every loaded cog, by name."""

    def __init__(self) -> None:
        self.handlers: dict[str, Handler] = {}

    def add(self, cog: object) -> None:
        handlers = dict(self.handlers)
        for name, method in _taps_of(cog):
            if handlers.setdefault(name, method) != method:
                raise ValueError(f"two handlers answer the tap {name!r}")
        self.handlers.update(handlers)

    def remove(self, cog: object) -> None:
        for name, _ in _taps_of(cog):
            self.handlers.pop(name, None)

    async def route(self, ctx: Context) -> None:
        name, *args = (ctx.interaction.custom_id or "").split(":")
        if name not in self.handlers:
            raise Refused(InteractionRefusal.OLD_BUTTON)
        await self.handlers[name](ctx, *args)


def _taps_of(cog: object) -> Iterator[tuple[str, Handler]]:
    for _, method in inspect.getmembers(cog, inspect.ismethod):
        if name := getattr(method, "answers_tap", None):
            yield name, method
