"""Keeps taps quick however much there is to redraw, and says which pictures must go.

Redraws start only when the event loop has nothing else to do, the most pressing first. So on a
machine that is too slow onlookers' panels wait, and merge their changes. If even the redraws that
cannot wait fall behind, tables lose their picture, a few at a time, and last of all hands do.
"""

import asyncio
import heapq
import itertools
import time
import zlib
from collections.abc import Callable

SAMPLE_SECONDS = 0.1
# The tap that caused a redraw is normally answered within this.
HEAD_START_SECONDS = 0.02
IDLE_LAP_SECONDS = 0.0003
MOST_BUSY_LAPS = 8
# Redraws cost less one after another, while their code is in the CPU's cache. A tap waits for them.
BATCH = 6
OVERDUE_SECONDS = 0.3
# For every table to lose its picture, and to get it back. Slowly, or pictures would blink.
SHEDDING_SECONDS = 5
EASING_SECONDS = 100
# `shed` is the share of tables that have no picture. Beyond this, hands have none either.
HANDS_SHED_FROM = 1.5
MOST_SHED = 1.7


class RedrawScheduler:
    def __init__(self, is_answering: Callable[[], bool] = lambda: False) -> None:
        self.lag = 0.0
        self._is_answering = is_answering
        self.painter_is_free = asyncio.Event()
        self.painter_is_free.set()
        self._shed = 0.0
        self._shed_at = time.monotonic()
        self._waiting: list[tuple[float, int, asyncio.Event]] = []
        self._arrivals = itertools.count()
        self._admitting: asyncio.Task[None] | None = None

    async def wait_for_slot(self, patience: float) -> None:
        """Wait for a quiet moment. For `patience` seconds, more pressing work may go ahead."""
        if self._is_answering():
            await asyncio.sleep(HEAD_START_SECONDS)
        self._update_shed()
        admitted = asyncio.Event()
        heapq.heappush(self._waiting, (time.monotonic() + patience, next(self._arrivals), admitted))
        if self._admitting is None or self._admitting.done():
            self._admitting = asyncio.create_task(self._admit())
        await admitted.wait()

    @property
    def shed(self) -> float:
        self._update_shed()
        return self._shed

    def sheds_table_in(self, channel_id: int) -> bool:
        """Channels go in a fixed order, so that a change in `shed` disturbs few of them."""
        return zlib.crc32(channel_id.to_bytes(8)) / 2**32 < self.shed

    @property
    def sheds_hands(self) -> bool:
        return self.shed > HANDS_SHED_FROM

    async def measure_lag(self) -> None:
        """Keep `lag` at how late timers ring, smoothed. Only the metrics read it."""
        while True:
            wanted = time.monotonic() + SAMPLE_SECONDS
            await asyncio.sleep(SAMPLE_SECONDS)
            self.lag += (time.monotonic() - wanted - self.lag) * 0.2

    def close(self) -> None:
        if self._admitting:
            self._admitting.cancel()

    async def _admit(self) -> None:
        while self._waiting:
            await self.painter_is_free.wait()
            await _until_idle()
            self._update_shed()
            for _ in range(min(len(self._waiting), BATCH)):
                heapq.heappop(self._waiting)[2].set()

    def _update_shed(self) -> None:
        """It grows while the first in the queue is overdue, and shrinks the rest of the time."""
        before, now = self._shed_at, time.monotonic()
        overdue_from = self._waiting[0][0] + OVERDUE_SECONDS if self._waiting else now
        overdue = max(now - max(overdue_from, before), 0.0)
        eased = max(self._shed - max(now - before - overdue, 0.0) / EASING_SECONDS, 0.0)
        self._shed, self._shed_at = min(eased + overdue / SHEDDING_SECONDS, MOST_SHED), now


async def _until_idle() -> None:
    """asyncio has no idle callback, but a lap of the loop that takes no time ran nothing."""
    for _ in range(MOST_BUSY_LAPS):
        began = time.perf_counter()
        await asyncio.sleep(0)
        if time.perf_counter() - began < IDLE_LAP_SECONDS:
            return
