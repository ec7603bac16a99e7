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

SAMPLE_SECONDS = 0.1
# The tap that caused a redraw is normally answered within this.
HEAD_START_SECONDS = 0.02
IDLE_LAP_SECONDS = 0.0003
MOST_BUSY_LAPS = 8
OVERDUE_SECONDS = 0.3
# For every table to lose its picture, and to get it back. Slowly, or pictures would blink.
SHEDDING_SECONDS = 5
EASING_SECONDS = 100
# `shed` is the share of tables that have no picture. Beyond this, hands have none either.
HANDS_SHED_FROM = 1.5
MOST_SHED = 1.7


class Strain:
    def __init__(self) -> None:
        self.lag = 0.0
        self.shed = 0.0
        self.painter_is_free = asyncio.Event()
        self.painter_is_free.set()
        self._measuring = False
        self._waiting: list[tuple[float, int, asyncio.Event]] = []
        self._arrivals = itertools.count()
        self._has_arrived = asyncio.Event()

    async def measure(self) -> None:
        """Nothing is held back unless this is running."""
        self._measuring = True
        await asyncio.gather(self._admit(), self._sample())

    async def lull(self, patience: float) -> None:
        """Wait for a quiet moment. For `patience` seconds, more pressing work may go ahead."""
        if not self._measuring:
            return
        await asyncio.sleep(HEAD_START_SECONDS)
        admitted = asyncio.Event()
        heapq.heappush(self._waiting, (time.monotonic() + patience, next(self._arrivals), admitted))
        self._has_arrived.set()
        await admitted.wait()

    def sheds_table_in(self, channel_id: int) -> bool:
        """Channels go in a fixed order, so that a change in `shed` disturbs few of them."""
        return zlib.crc32(channel_id.to_bytes(8)) / 2**32 < self.shed

    @property
    def sheds_hands(self) -> bool:
        return self.shed > HANDS_SHED_FROM

    async def _admit(self) -> None:
        while await self._has_arrived.wait():
            while self._waiting:
                await self.painter_is_free.wait()
                await _until_idle()
                heapq.heappop(self._waiting)[2].set()
            self._has_arrived.clear()

    async def _sample(self) -> None:
        while True:
            wanted = time.monotonic() + SAMPLE_SECONDS
            await asyncio.sleep(SAMPLE_SECONDS)
            now = time.monotonic()
            self.lag += (now - wanted - self.lag) * 0.2
            overdue = self._waiting and now > self._waiting[0][0] + OVERDUE_SECONDS
            change = SAMPLE_SECONDS / (SHEDDING_SECONDS if overdue else -EASING_SECONDS)
            self.shed = min(max(self.shed + change, 0.0), MOST_SHED)


async def _until_idle() -> None:
    """asyncio has no idle callback, but a lap of the loop that takes no time ran nothing."""
    for _ in range(MOST_BUSY_LAPS):
        began = time.perf_counter()
        await asyncio.sleep(0)
        if time.perf_counter() - began < IDLE_LAP_SECONDS:
            return
