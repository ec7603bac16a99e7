"""Seeing Discord's rate limits, which discord.py sleeps out inside a request, however long."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from weakref import WeakKeyDictionary

import aiohttp
import discord

# A shorter wait is left to discord.py.
LONGEST_WAIT_SECONDS = 2

Observer = Callable[[aiohttp.ClientResponse], None]

_observers: ContextVar[Sequence[Observer]] = ContextVar("observers", default=())
_exact_waits: WeakKeyDictionary[aiohttp.ClientResponse, float] = WeakKeyDictionary()


def observed(trace: aiohttp.TraceConfig | None) -> aiohttp.TraceConfig:
    """The trace to give the client, for `observing` to work."""
    trace = trace or aiohttp.TraceConfig()
    trace.on_request_end.append(_tell_observers)
    return trace


@contextmanager
def observing(observer: Observer) -> Iterator[None]:
    """Show it each response to this task's requests. What it raises ends the request."""
    earlier = _observers.set(observers := [*_observers.get(), observer])
    try:
        yield
    finally:
        _observers.reset(earlier)
        observers.clear()  # tasks that were started meanwhile have inherited it


def scope_of(response: aiohttp.ClientResponse) -> str | None:
    """Whose limit refused this request: "user", "shared" or "global". None if none did."""
    if response.status != 429:
        return None
    is_global = "X-RateLimit-Global" in response.headers
    return "global" if is_global else response.headers.get("X-RateLimit-Scope", "user")


def wait_of(response: aiohttp.ClientResponse) -> float:
    """The seconds that a 429 asks for. Its header rounds them up, and its body does not."""
    header = response.headers.get("Retry-After", "")
    rounded = float(header) if header.replace(".", "", 1).isdecimal() else 0.0
    return _exact_waits.get(response, rounded)


def refuse_to_wait(response: aiohttp.ClientResponse) -> None:
    """What a request says would be stale after a long wait, and there may be another way."""
    # Only discord.py can hold all requests back for the global limit.
    if scope_of(response) in (None, "global"):
        return
    if (seconds := wait_of(response)) > LONGEST_WAIT_SECONDS:
        response.close()
        raise discord.RateLimited(seconds)


async def _tell_observers(
    session: aiohttp.ClientSession, context: object, ended: aiohttp.TraceRequestEndParams
) -> None:
    if ended.response.status == 429:
        with suppress(aiohttp.ContentTypeError, LookupError, TypeError, ValueError):
            _exact_waits[ended.response] = float((await ended.response.json())["retry_after"])
    for observer in _observers.get():
        observer(ended.response)
