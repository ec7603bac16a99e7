"""Keeps taps quick however much there is to redraw.

Redraws start only when the event loop has nothing else to do and the uplink has room, the most
pressing first. So on a slow machine or a thin line, waiting players' panels merge their changes.
"""

import asyncio
import heapq
import itertools
import time
from collections.abc import Callable

from bot.tasks import BackgroundTasks
from cogs.messaging.uplink import Uplink

SAMPLE_SECONDS = 0.1
# Redraws wait this long while a tap is being answered, which is usually enough for it.
HEAD_START_SECONDS = 0.02
IDLE_LAP_SECONDS = 0.0003
MOST_BUSY_LAPS = 8
# Redraws cost less one after another, while their code is in the CPU's cache. A tap waits for them.
BATCH = 6
PICTURE_BYTES = 25_000  # what a redraw may turn out to need


class RedrawScheduler:
    def __init__(
        self,
        tasks: BackgroundTasks,
        uplink: Uplink,
        is_answering: Callable[[], bool] = lambda: False,
    ) -> None:
        self.tasks = tasks
        self.lag = 0.0
        self._is_answering = is_answering
        self._uplink = uplink
        self._waiting: list[tuple[float, int, float, asyncio.Event]] = []  # a heap, by due time
        self._arrivals = itertools.count()
        self._admitting: asyncio.Task[None] | None = None

    async def wait_for_slot(self, yield_seconds: float) -> None:
        """Wait for a quiet moment. For `yield_seconds`, more pressing work may go ahead."""
        if self._is_answering():
            await asyncio.sleep(HEAD_START_SECONDS)
        now, admitted = time.monotonic(), asyncio.Event()
        heapq.heappush(self._waiting, (now + yield_seconds, next(self._arrivals), now, admitted))
        if self._admitting is None or self._admitting.done():
            self._admitting = self.tasks.spawn(self._admit(), "admitting redraws")
        await admitted.wait()

    @property
    def longest_wait(self) -> float:
        """How long the oldest queued redraw has waited. Only the metrics read it."""
        now = time.monotonic()
        return max((now - since for _, _, since, _ in self._waiting), default=0.0)

    async def measure_lag(self) -> None:
        """Keep `lag` at how late timers ring, smoothed. Only the metrics read it."""
        while True:
            wanted = time.monotonic() + SAMPLE_SECONDS
            await asyncio.sleep(SAMPLE_SECONDS)
            self.lag += (time.monotonic() - wanted - self.lag) * 0.2

    async def _admit(self) -> None:
        while self._waiting:
            await _until_idle()
            await self._uplink.wait_until_clear()
            fitting = 1 + self._uplink.room // PICTURE_BYTES
            for _ in range(min(len(self._waiting), BATCH, fitting)):
                heapq.heappop(self._waiting)[-1].set()


async def _until_idle() -> None:
    """asyncio has no idle callback. A turn of the loop that took no time had nothing to run."""
    for _ in range(MOST_BUSY_LAPS):
        began = time.perf_counter()
        await asyncio.sleep(0)
        if time.perf_counter() - began < IDLE_LAP_SECONDS:
            return
