"""Draws pictures, the slow ones in a thread, and gives those up when too many wait."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot import incidents
from bot.pictures import Picture
from cogs.messaging.scheduler import RedrawScheduler

# Redraws stop joining the queue at BUSY, so that a tap's picture never waits long.
BUSY = 2
BACKLOG = 32


class Painter:
    def __init__(self, scheduler: RedrawScheduler) -> None:
        self._scheduler = scheduler
        self._pool = ThreadPoolExecutor(1, thread_name_prefix="painter")
        self._waiting = 0

    async def paint(self, picture: Picture) -> bytes | None:
        if self._waiting >= BACKLOG and not picture.is_quick:
            return None
        try:
            return picture.draw() if picture.is_quick else await self._in_thread(picture)
        except Exception as error:
            incidents.report(error, "drawing a picture")
            return None

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    async def _in_thread(self, picture: Picture) -> bytes:
        self._queue(+1)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, picture.draw)
        finally:
            self._queue(-1)

    def _queue(self, change: int) -> None:
        self._waiting += change
        if self._waiting < BUSY:
            self._scheduler.painter_is_free.set()
        else:
            self._scheduler.painter_is_free.clear()
