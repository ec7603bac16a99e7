"""Makes a request by an interaction's token or through the channel, and falls back on the other.

A token is exempt from the global rate limit, and the channel needs no tap. If one fails or is slow,
for whatever reason, the next is tried.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import aiohttp
import discord
from cachetools import TLRUCache

from bot.clock import Clock
from cogs.messaging.network import UNREACHABLE, reading_replies
from cogs.messaging.rate_limits import observing, refuse_to_wait, scope_of, wait_of
from cogs.messaging.throttle import Throttle
from cogs.messaging.tokens import Token

log = logging.getLogger(__name__)
T = TypeVar("T")

Credential = Token | None  # None is the bot's own token, through the channel

# How long each is waited for. The channel's own limit can hold a request for 5 seconds.
TOKEN_PATIENCE_SECONDS = 5.0
CHANNEL_PATIENCE_SECONDS = 10.0
# After a shared 429, a channel is crowded for this many times the wait, up to a limit.
CROWDED_WAITS = 20
MOST_CROWDED_SECONDS = 600

_running: set[asyncio.Future[Any]] = set()  # the event loop keeps no hold on a task


async def without_cancelling(request: Awaitable[T], seconds: float | None = None) -> T:
    """Wait for a request, which goes on if `seconds` pass or the caller is cancelled.

    Cancelled, it could still land, and nobody would know. Worse, if discord.py was sleeping out the
    global rate limit in it, no later request would ever be let through.
    """

    def ended(task: asyncio.Future[T]) -> None:
        _running.discard(task)
        if not task.cancelled():
            task.exception()  # or asyncio logs it, when nobody is waiting any more

    _running.add(task := asyncio.ensure_future(request))
    task.add_done_callback(ended)
    await asyncio.wait([task], timeout=seconds)
    if not task.done():
        raise TimeoutError(f"Discord has not answered in {seconds:.0f} s")
    return task.result()


@dataclass(frozen=True, slots=True)
class Request(Generic[T]):
    """`on_late` gets the result, or None, of a try that ended after it had been given up on."""

    channel_id: int
    make: Callable[[Credential], Awaitable[T]]
    on_late: Callable[[T | None], object] = lambda _: None


def _crowded_until(channel_id: int, wait: float, now: float) -> float:
    return now + min(CROWDED_WAITS * wait, MOST_CROWDED_SECONDS)


class FallbackSender:
    def __init__(self, clock: Clock, throttle: Throttle) -> None:
        self._clock = clock
        self._throttle = throttle
        self._under_way: set[asyncio.Task[object]] = set()
        # By channel, the longest recent wait for a limit that its tokens share.
        self.shared_waits = TLRUCache[int, float](math.inf, _crowded_until, clock.steady)

    async def first(self, credentials: list[Credential], request: Request[T]) -> T:
        """The result by the first credential that works, or else the last one's error."""
        for token in credentials[:-1]:
            try:
                return await self._try(token, request)
            except UNREACHABLE as error:
                log.info("A request in channel %s goes another way: %r", request.channel_id, error)
        return await self._try(credentials[-1], request)

    def close(self) -> None:
        for task in self._under_way:
            task.cancel()

    async def _try(self, token: Credential, request: Request[T]) -> T:
        if token is None:
            await self._throttle.wait()
        elif token.is_stuck:
            raise TimeoutError("an earlier request by this token still hangs")
        elif (wait := token.limited_until - self._clock.steady()) > 0:
            raise discord.RateLimited(wait)
        task = asyncio.create_task(self._make(token, request))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        patience = TOKEN_PATIENCE_SECONDS if token else CHANNEL_PATIENCE_SECONDS
        try:
            return await without_cancelling(task, patience)
        finally:
            if not task.done():
                self._leave_running(task, token, request)

    async def _make(self, token: Credential, request: Request[T]) -> T:
        def observe(response: aiohttp.ClientResponse) -> None:
            if token and scope_of(response) == "shared":
                waits, channel_id = self.shared_waits, request.channel_id
                if wait_of(response) >= waits.get(channel_id, 0):
                    waits[channel_id] = wait_of(response)
            refuse_to_wait(response)

        try:
            with observing(observe), reading_replies():
                result = await request.make(token)
        except UNREACHABLE as error:
            if token:
                token.note_failure(error, self._clock.steady())
            raise
        if token:
            token.refusals = 0
        return result

    @staticmethod
    def _leave_running(task: asyncio.Task[T], token: Credential, request: Request[T]) -> None:
        def ended(_: object) -> None:
            if token:
                token.is_stuck = False
            if not task.cancelled():
                request.on_late(None if task.exception() else task.result())

        if token:
            token.is_stuck = True
        task.add_done_callback(ended)
