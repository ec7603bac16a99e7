"""Time and the order of events, decided by the seed alone.

Whatever would wait for the outside world waits here instead. Once every task does, one request is
carried out, or one answer handed back, so that tasks interleave in every way and yet repeatably.
"""

import asyncio
import heapq
import itertools
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.clock import Clock


class FakeClock(Clock):
    """`time` only ever passes. `offset` is by how much the clock has been set."""

    def __init__(self):
        self.time = 1_800_000_000.0
        self.offset = 0.0
        self._sleepers = []
        self._order = itertools.count()

    def now(self):
        return self.time + self.offset

    def stepped(self):
        return self.offset

    async def sleep(self, seconds):
        waking = asyncio.get_running_loop().create_future()
        heapq.heappush(self._sleepers, (self.time + seconds, next(self._order), waking))
        await waking

    def wake_next(self, before):
        """Move on to the next waking and wake all who are due then; failing that, to `before`."""
        woken = 0
        while self._sleepers and self._sleepers[0][0] <= before:
            at, _, waking = heapq.heappop(self._sleepers)
            if not waking.cancelled():
                before = max(self.time, at)
                waking.set_result(None)
                woken += 1
        self.time = before
        return woken


@dataclass(slots=True)
class _Request:
    work: Callable[[], Awaitable[object]] | None
    answer: asyncio.Future
    result: object = None
    error: Exception | None = None


class Scheduler:
    def __init__(self, random):
        self._random = random
        self._waiting = []

    async def call(self, work):
        """Have `work` done at a moment of the scheduler's choosing, and hear of it at another."""
        request = _Request(work, asyncio.get_running_loop().create_future())
        self._waiting.append(request)
        await request.answer
        if request.error:
            raise request.error
        return request.result

    async def settle(self, meanwhile):
        """Run until only the clock is awaited. `meanwhile` may strike between any two events."""
        while True:
            await _quiet()
            if not self._waiting:
                return
            await meanwhile()
            request = self._waiting.pop(self._random.randrange(len(self._waiting)))
            if request.answer.cancelled():
                continue
            if request.work is None:
                request.answer.set_result(None)
                continue
            try:
                request.result = await request.work()
            except Exception as error:
                request.error = error
            request.work = None
            self._waiting.append(request)


async def _quiet():
    # asyncio has no public way to ask whether any other task could run.
    ready = asyncio.get_running_loop()._ready
    while ready:  # noqa: ASYNC110
        await asyncio.sleep(0)
