"""The ways in which a request to Discord fails."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import IntEnum
from typing import TypeVar

import aiohttp
import discord

T = TypeVar("T")

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
RECONNECTS = 4


class ErrorCode(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    TOO_MANY_OLD_EDITS = 30046
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    MISSING_PERMISSIONS = 50013
    INVALID_TOKEN = 50027
    INVALID_BODY = 50035
    ARCHIVED_THREAD = 50083
    LOCKED_THREAD = 160005


async def again_if_dropped(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py does not retry a kept-alive connection that the other end has closed."""
    for _ in range(RECONNECTS):
        with suppress(aiohttp.ClientConnectionError):
            return await request()
    return await request()
