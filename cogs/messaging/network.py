"""The ways in which a request to Discord fails."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import TypeVar

import aiohttp
import discord

from cogs.messaging.rate_limits import observing

log = logging.getLogger(__name__)

T = TypeVar("T")

# Every way for a request to fail. `TimeoutError` is an `OSError`.
UNREACHABLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
# How discord.py fails on a reply of the wrong shape.
MISREAD = (AttributeError, LookupError, TypeError, ValueError)
RECONNECTS = 4


class UnreadableReply(aiohttp.ClientError):
    """Something answered, but not as Discord is known to. The request may have landed."""


class ErrorCode(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    INVALID_TOKEN = 50027
    INVALID_BODY = 50035
    ARCHIVED_THREAD = 50083
    LOCKED_THREAD = 160005
    TOO_MANY_THREADS = 160006


_DEAD_TOKEN = (ErrorCode.UNKNOWN_WEBHOOK, ErrorCode.UNKNOWN_INTERACTION, ErrorCode.INVALID_TOKEN)


def code_of(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def is_refusal(error: BaseException) -> bool:
    """Discord said no, whatever its reason, and so did nothing."""
    return isinstance(error, discord.HTTPException) and error.status < 500


def is_dead_token(error: BaseException) -> bool:
    return code_of(error) in _DEAD_TOKEN


def is_gone(error: BaseException) -> bool:
    """What the request was for does not exist, so a smaller one would fare no better."""
    unknown = (ErrorCode.UNKNOWN_CHANNEL, ErrorCode.UNKNOWN_MESSAGE)
    return is_dead_token(error) or code_of(error) in unknown


@contextmanager
def reading_replies() -> Iterator[None]:
    """discord.py trusts a reply's shape, and fails on another as if the bug were ours."""
    was_answered = False

    def observe(response: aiohttp.ClientResponse) -> None:
        nonlocal was_answered
        was_answered = True
        # A proxy's own page would pass for an edit that has landed.
        if response.status == 200 and response.content_type != "application/json":
            response.close()
            raise UnreadableReply(f"a reply of type {response.content_type}")

    try:
        with observing(observe):
            yield
    except MISREAD as error:
        if not was_answered:
            raise
        raise UnreadableReply(f"{type(error).__name__}: {error}") from error


async def again_if_dropped(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py does not retry a kept-alive connection that the other end has closed.

    An unreadable reply earns one more try only, since each may have posted a message.
    """
    for tried in range(RECONNECTS):
        try:
            with reading_replies():
                return await request()
        except aiohttp.ClientConnectionError:
            continue
        except UnreadableReply:
            if tried:
                raise
    with reading_replies():
        return await request()


@contextmanager
def unless_refused(what: str) -> Iterator[None]:
    """Log a refusal and go on. Any other failure is raised, to be tried again."""
    try:
        yield
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        log.warning("Discord refused %s: %s", what, error)
