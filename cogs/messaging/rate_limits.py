"""Seeing Discord's rate limits, which discord.py sleeps out inside a request, however long."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp
import discord

# A shorter wait is left to discord.py.
LONGEST_WAIT_SECONDS = 2

Observer = Callable[[aiohttp.ClientResponse], None]

_observers: ContextVar[Sequence[Observer]] = ContextVar("observers", default=())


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


def refuse_to_wait(response: aiohttp.ClientResponse) -> None:
    """What a request says would be stale after a long wait, and there may be another way."""
    # Only discord.py can hold all requests back for the global limit.
    if scope_of(response) in (None, "global"):
        return
    seconds = response.headers.get("Retry-After", "")
    if seconds.replace(".", "", 1).isdecimal() and float(seconds) > LONGEST_WAIT_SECONDS:
        response.close()
        raise discord.RateLimited(float(seconds))


async def _tell_observers(
    session: aiohttp.ClientSession, context: object, ended: aiohttp.TraceRequestEndParams
) -> None:
    for observer in _observers.get():
        observer(ended.response)
