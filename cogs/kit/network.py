"""The ways in which a request to Discord fails."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import aiohttp
import discord

T = TypeVar("T")

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
RECONNECTS = 4


async def again_if_dropped(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py does not retry a kept-alive connection that the other end has closed."""
    for _ in range(RECONNECTS):
        with suppress(aiohttp.ClientConnectionError):
            return await request()
    return await request()
