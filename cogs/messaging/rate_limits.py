"""Seeing Discord's rate limits, which discord.py sleeps out inside a request, however long."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp
import discord

# A shorter wait is left to discord.py.
LONGEST_WAIT_SECONDS = 2

Observer = Callable[[aiohttp.ClientResponse], None]

_observer: ContextVar[Observer | None] = ContextVar("observer", default=None)


def observed(trace: aiohttp.TraceConfig | None) -> aiohttp.TraceConfig:
    """The trace to give the client, for `observing` to work."""
    trace = trace or aiohttp.TraceConfig()
    trace.on_request_end.append(_tell_observer)
    return trace


@contextmanager
def observing(observer: Observer) -> Iterator[None]:
    """Show it each response to this task's requests. What it raises ends the request."""
    earlier = _observer.set(observer)
    try:
        yield
    finally:
        _observer.reset(earlier)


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


async def _tell_observer(
    session: aiohttp.ClientSession, context: object, ended: aiohttp.TraceRequestEndParams
) -> None:
    if observer := _observer.get():
        observer(ended.response)
